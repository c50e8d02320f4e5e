import { expect } from "chai";
import { browserSuite } from "./support/suite.js";

const OPEN = '[aria-disabled="false"]';

/** One person's controls at the table. */
function cockpitOf({ page, room }) {
  const hand = page.getByRole("group", { name: "Your hand" });
  const endTurn = page.getByRole("button", { name: /^End turn/ });
  const myTurn = endTurn.and(page.locator(OPEN));
  const playable = hand.locator(OPEN);
  const intentKeys = page
    .getByRole("group", { name: "Add to your intent" })
    .locator(OPEN);

  return {
    hand,
    endTurn,
    myTurn,
    playable,
    intentKeys,

    /** Waits for this seat's turn. False if the fight ends first. */
    async nextTurn() {
      await myTurn.or(room.result).first().waitFor();
      return !(await room.result.isVisible());
    },

    /** Plays cards until none can be played, attacks first, and ends the turn: all by its keys. */
    async flyTurn() {
      for (;;) {
        const cards = await playable.evaluateAll((buttons) =>
          buttons.map((button) => ({
            key: button.ariaKeyShortcuts,
            text: button.innerText,
          })),
        );
        const card =
          cards.find(({ text }) => text.includes("Deal")) ?? cards[0];
        if (!card) break;
        await whenChanged(page, () => page.keyboard.press(card.key));
      }
      if (await myTurn.isVisible())
        await whenChanged(page, () => page.keyboard.press("e"));
    },
  };
}

/** Does something, and waits for the host's answer to reach the combat log. */
async function whenChanged(page, act) {
  const log = page.locator('[aria-label="Combat log"]').first();
  const before = await log.textContent();
  await act();
  await page.waitForFunction(
    (text) =>
      document.querySelector('[aria-label="Combat log"]').textContent !== text,
    before,
  );
}

browserSuite(
  "Dogfight in a browser",
  (stage) => {
    it("teaches a first fight against the house, flown to the end by keyboard alone", async () => {
      const ann = await stage.visitor({ name: "Ann", size: "phone" });
      const cockpit = cockpitOf(ann);
      await ann.home.open();
      await ann.pressByKeyboard(ann.home.button("Dogfight", "Play a bot"));
      await cockpit.nextTurn();
      await ann.sees("The brass number is its cost");
      const house = ann.page.getByRole("group", { name: /'s aircraft/ });
      expect(await house.innerText()).to.include("Intent");
      await ann.pressByKeyboard(
        house.getByRole("button", { name: /Flying second/ }),
      );
      await ann.sees("halved in round one");
      await ann.expectNoScrolling();
      await ann.expectAccessible();

      while (await cockpit.nextTurn()) await cockpit.flyTurn();
      expect(await ann.room.verifiedResult()).to.match(
        /went down|share of hull/,
      );
      await ann.expectNoScrolling();
      await ann.expectAccessible();
    });

    it("flies a whole versus fight, with an intent, a dropped connection and a spectator", async () => {
      const [ann, bo, sue] = [
        await stage.visitor({ name: "Ann" }),
        await stage.visitor({ name: "Bo", size: "phone" }),
        await stage.visitor({ name: "Sue", size: "phone" }),
      ];
      await ann.home.open();
      const invite = await ann.home.createRoom("Dogfight");
      await bo.room.join(invite);
      await bo.page.getByRole("radio", { name: /Hornet/ }).click();
      await ann.room.seatOf("Bo").getByText("Hornet").waitFor();
      await sue.room.watch(invite);
      await ann.room.ready();
      await bo.room.ready();
      const [anns, bos] = [ann, bo].map(cockpitOf);

      // Two taps declare an intent and carry it.
      await anns.nextTurn();
      const kind = (await anns.intentKeys.first().innerText()).trim();
      await anns.intentKeys.first().click();
      await anns.endTurn.click();
      for (const { page } of [bo, sue]) {
        await page
          .getByRole("group", { name: "Ann's aircraft" })
          .getByRole("img", { name: kind.toLowerCase() })
          .waitFor();
      }
      expect(await cockpitOf(sue).hand.count()).to.equal(0);
      await sue.page
        .getByRole("img", { name: "Bo holds 6 hidden cards" })
        .waitFor();

      await bos.nextTurn();
      await whenChanged(bo.page, () => bos.playable.first().dblclick());
      await bo.page.keyboard.press("e");
      await anns.nextTurn();
      const log = ann.page.getByRole("group", { name: "Combat log" });
      expect((await log.innerText()).match(/Bo played/g)).to.have.length(1);
      // Each card either is of that kind, or says that that kind is next.
      for (const card of await anns.hand
        .getByRole("button", { name: /costs/ })
        .allInnerTexts()) {
        expect(card).to.include(kind);
      }

      const cards = await bos.hand
        .getByRole("button", { name: /costs/ })
        .count();
      const address = bo.page.url();
      await bo.page.goto("about:blank");
      await ann.sees(/Away: forfeits in \d+ s/);
      await bo.page.goto(address);
      await bos.hand.waitFor();
      expect(
        await bos.hand.getByRole("button", { name: /costs/ }).count(),
      ).to.be.at.least(cards);
      await bo.button("Open the combat log").click();
      await bo.sees(`Ann declared ${kind.toLowerCase()}.`);
      await bo.page.keyboard.press("Escape");
      await ann.expectAccessible();
      await sue.expectAccessible();

      await Promise.all(
        [anns, bos].map(async (cockpit) => {
          while (await cockpit.nextTurn()) await cockpit.flyTurn();
        }),
      );
      const results = await Promise.all(
        [ann, bo, sue].map(({ room }) => room.verifiedResult()),
      );
      const [ending] =
        /(Ann|Bo) went down in round \d+|Both went down|share of hull/.exec(
          results[0],
        );
      for (const result of results) expect(result).to.include(ending);
      await ann.expectNoScrolling();
    });

    it("builds a deck, keeps it across a reload, and flies it", async () => {
      const ann = await stage.visitor({ name: "Ann" });
      await ann.home.open();
      await ann.home.createRoom("Dogfight");
      await ann.page.getByRole("radio", { name: /Ironside/ }).click();
      await ann.sees("Heavy fighter");
      await ann.button("Build a deck").click();
      await ann.page.getByLabel("Deck name").fill("<b>Guns</b>");
      await ann.button("Empty it").click();
      const attacks = [
        "Ram",
        "Covering Fire",
        "Snap Shot",
        "Cannon Burst",
        "Strafing Run",
        "Head-on Pass",
        "Lead the Target",
        "Steel Core",
      ];
      const cards = [...attacks, "Jink", "Patch Up"];
      for (const card of cards) await ann.button(`Add ${card}`).click();
      await ann.expectAccessible();
      await ann.button("Save for later").click();
      const saved = ann.page.getByRole("radio", { name: "<b>Guns</b>" });
      expect(await saved.isDisabled()).to.equal(true);

      await ann.page.reload();
      await ann.button("Edit <b>Guns</b>").click();
      for (const card of cards) await ann.button(`Add ${card}`).click();
      await ann.button("Save and fly").click();
      await saved.and(ann.page.locator(":checked")).waitFor();
      await ann.room.addBot();
      await ann.room.ready();
      const { hand } = cockpitOf(ann);
      await hand.waitFor();
      const held = await hand
        .getByRole("button", { name: /costs/ })
        .allInnerTexts();
      expect(held).to.have.length(5);
      for (const card of held) expect(cards).to.include(card.split("\n")[0]);
    });
  },
  { serve: ["--no-chain", "--limit", "requestsPerSecond=500"] },
);
