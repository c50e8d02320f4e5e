import { expect } from "chai";
import {
  cockpitOf,
  deal,
  riggedDogfight,
  whenChanged,
} from "./support/dogfight.js";
import { historyRow, hostGames } from "./support/matches.js";
import { browserSuite } from "./support/suite.js";
import { settled } from "./support/visitor.js";

/** What a card or a status has too little room for, and any aircraft too small to see. */
function misfits() {
  const table = document.querySelector('[aria-label="Game table"]');
  const edge = table.getBoundingClientRect();
  const outside = [...table.querySelectorAll("button")].filter((button) => {
    const { left, right, bottom } = button.getBoundingClientRect();
    return left < 0 || right > edge.right + 1 || bottom > edge.bottom + 1;
  });
  const spilling = [...table.querySelectorAll(".card, .card .text")].filter(
    (part) =>
      part.scrollHeight > part.clientHeight + 1 ||
      part.scrollWidth > part.clientWidth,
  );
  const specks = [...table.querySelectorAll(".plane img")].filter(
    (plane) => plane.clientWidth < 60,
  );
  return [...outside, ...spilling, ...specks].map(
    (part) => part.innerText || "an aircraft",
  );
}

/** Each status that is cut short, scrolled away, or lies over an intent or the middle of an aircraft. */
function hiddenStatuses() {
  const boxesOf = (parts) =>
    [...document.querySelectorAll(parts)].map((part) =>
      part.getBoundingClientRect(),
    );
  const needed = [
    ...boxesOf(".pill"),
    ...boxesOf(".plane img").map(
      ({ x, y, width, height }) =>
        new DOMRect(x, y + height / 4, width, height / 2),
    ),
  ];
  const statuses = [...document.querySelectorAll('[aria-label="Statuses"] li')];
  return statuses
    .filter((status) => {
      const { left, right, top, bottom } = status.getBoundingClientRect();
      const parts = [status.parentElement, status.querySelector("b")];
      return (
        parts.some(
          (part) =>
            part.scrollWidth > part.clientWidth ||
            part.scrollHeight > part.clientHeight + 2,
        ) ||
        needed.some(
          (box) =>
            left < box.right &&
            right > box.left &&
            top < box.bottom - 1 &&
            bottom > box.top,
        )
      );
    })
    .map((status) => status.innerText);
}

browserSuite(
  "Dogfight in a browser",
  (stage) => {
    let rig;
    let isOutOfTime = false;
    function runOutTheClock(fight, { now }) {
      if (isOutOfTime) fight.timer = { ...fight.timer, endsAt: now + 50 };
      isOutOfTime = false;
    }
    before(() =>
      hostGames(
        stage,
        [riggedDogfight((fight) => rig(fight), runOutTheClock)],
        {
          limit: { requestsPerSecond: 500 },
        },
      ),
    );
    beforeEach(() => (rig = () => {}));

    it("teaches a first fight against the house, flown to the end by keyboard alone, and replays it", async () => {
      rig = (fight) => {
        fight.fighters[1].hull = 70;
        deal(fight, 0, "sting", "jink", "strafing-run", "snap-shot", "climb");
        deal(fight, 1, "cannon-burst");
      };
      const ann = await stage.visitor({
        name: "Ann",
        size: "phone",
        newcomer: true,
      });
      const cockpit = cockpitOf(ann);
      const lesson = ann.page.getByRole("region", { name: "Lesson" });
      const taught = (text) => lesson.getByText(text).waitFor();
      await ann.home.open();
      await ann.pressByKeyboard(ann.home.button("Dogfight", "Play a bot"));
      await ann.page.getByRole("radio", { name: /Hornet/ }).press("Space");
      await ann.pressByKeyboard(ann.button("Start"));
      await cockpit.nextTurn();
      await taught("bring their hull to 0. It is at 70");
      await taught("It costs its brass number");
      await ann.page.getByRole("timer", { name: /No hurry/ }).waitFor();
      await ann.page
        .getByRole("group", { name: "Your aircraft" })
        .getByRole("button", { name: "About the Hornet" })
        .waitFor();
      const house = ann.page.getByRole("group", { name: /'s aircraft/ });
      expect(await house.textContent()).to.include("Intent");
      await ann.expectNoScrolling();
      await ann.expectAccessible();
      await ann.pressByKeyboard(
        house.getByRole("button", { name: /Flying second/ }),
      );
      await ann.sees("halved in round one");

      await cockpit.press("1");
      await taught("takes half damage in round one");
      await cockpit.press("2");
      await taught("Bleed 3: the aircraft loses 3 hull");
      await cockpit.press("3");
      await taught("End your turn");
      await cockpit.press("e");
      await taught("An intent shows a pilot's next cards");
      await ann.sees(/^Easy bot played/);

      while (await cockpit.nextTurn()) await cockpit.flyTurn();
      expect(await ann.room.verifiedResult()).to.match(
        /went down|share of hull/,
      );
      await ann.expectNoScrolling();
      await ann.expectAccessible();

      // Steps taken in one go queue seconds of effects, which a seek must drop.
      const hulls = () =>
        ann.page
          .getByRole("meter")
          .evaluateAll((all) => all.map((one) => one.ariaValueNow));
      await ann.room.leave();
      await (await historyRow(ann, /against Easy bot/)).click();
      await ann.button("Step forward").waitFor();
      const atFirst = await hulls();
      for (let step = 0; step < 12; step++)
        await ann.page.keyboard.press("ArrowRight");
      const told = await ann.page
        .getByRole("group", { name: "Combat log", includeHidden: true })
        .textContent();
      const [, hull] = [
        ...told.matchAll(/bot (?:took|lost \d).*?Hull (\d+)/gs),
      ].at(-1);
      expect((await hulls())[1]).to.equal(hull);
      expect(await hulls()).to.not.deep.equal(atFirst);
      await ann.button("First step").click();
      expect(await hulls()).to.deep.equal(atFirst);
    });

    it("shows six statuses, the intent and the aircraft above a lesson on small phones", async () => {
      rig = (fight) => {
        deal(fight, 1, "cannon-burst");
        for (const fighter of fight.fighters) {
          fighter.statuses = Object.entries({
            bleed: 12,
            regen: 5,
            counter: 6,
            vulnerable: 50,
            evade: 50,
            weak: 30,
          }).map(([id, potency]) => ({ id, potency, stacks: 1, duration: 3 }));
        }
        // "Flying second" is the house's sixth.
        fight.fighters[1].statuses.splice(3, 1);
      };
      const ann = await stage.visitor({
        name: "Ann",
        size: "phone",
        newcomer: true,
      });
      const { page } = ann;
      await ann.home.open();
      await ann.home.playBot("Dogfight");
      await cockpitOf(ann).nextTurn();
      await page.getByRole("region", { name: "Lesson" }).waitFor();
      const statuses = page.getByRole("list", { name: "Statuses" });
      expect(await statuses.getByRole("listitem").count()).to.equal(12);
      for (const [width, height] of [
        [360, 640],
        [667, 320],
        [320, 520],
      ]) {
        await page.setViewportSize({ width, height });
        expect(
          await page.evaluate(hiddenStatuses),
          `${width}×${height}`,
        ).to.deep.equal([]);
      }
      await ann.expectAccessible();
    });

    it("warns of a dead intent, promises only what is given, and fits small phones", async () => {
      rig = (fight) => {
        deal(
          fight,
          0,
          "bomb-run",
          "strafing-run",
          "climb",
          "break-turn",
          "incendiary",
        );
        deal(fight, 1, "cannon-burst");
        fight.turnMs = 120_000;
        fight.fighters[0].statuses = [
          { id: "shield", potency: 1, stacks: 33, duration: 3 },
        ];
        fight.fighters[1].statuses = [
          "regen",
          "counter",
          "amplify",
          "weak",
        ].map((id) => ({ id, potency: 4, stacks: 1, duration: 3 }));
      };
      const ann = await stage.visitor({
        name: "Ann",
        size: "phone",
        hasTouch: true,
      });
      const { page } = ann;
      const cockpit = cockpitOf(ann);
      await ann.home.open();
      await ann.home.playBot("Dogfight");
      await cockpit.nextTurn();
      for (const [width, height] of [
        [667, 320],
        [320, 520],
      ]) {
        await page.setViewportSize({ width, height });
        expect(
          await page.evaluate(misfits),
          `${width}×${height}`,
        ).to.deep.equal([]);
        await ann.expectNoScrolling();
      }
      // As much sky as a lesson leaves on that phone.
      await page.setViewportSize({ width: 320, height: 464 });
      const foe = page.getByRole("group", { name: /'s aircraft/ });
      const [intent, statuses] = await Promise.all(
        [".pill", ".strip"].map((part) => foe.locator(part).boundingBox()),
      );
      expect(statuses.y, "five statuses").to.be.at.least(
        intent.y + intent.height,
      );
      await page.setViewportSize({ width: 320, height: 520 });
      const shield = page.getByRole("button", {
        name: /^Shield 33 1×33 2 turns left/,
      });
      await shield.tap();
      await ann.sees("Absorbs the next 33 attack damage.");
      await page.keyboard.press("Escape");

      await page.keyboard.press("s");
      expect(await cockpit.endTurn.innerText()).to.include("no bonus");
      await ann.button("Declare now").tap();
      await ann.sees("You cannot play a status card until round 2.");
      await ann.button("Clear it").tap();
      for (const key of "aaae") await page.keyboard.press(key);
      await ann.sees("cost 9, and you will have 5 to spend");
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      expect(await cockpit.endTurn.innerText()).to.include("+10%");

      await cockpit.hand.getByRole("button", { name: /^Incendiary/ }).tap();
      await ann.sees("Bleed 3: the aircraft loses 3 hull");
      await ann.button("Use Incendiary").tap();
      await ann.sees("Your hand no longer meets the intent that you picked");

      await page.keyboard.press("s");
      isOutOfTime = true;
      await cockpit.press("4");
      await ann.sees("Your turn ended before you declared the intent");

      await ann.sees("Round 2/16");
      await cockpit.nextTurn();
      await settled(page);
      await page.keyboard.press("s");
      await cockpit.press("e");
      const mine = page.getByRole("group", { name: "Your aircraft" });
      await mine.getByRole("img", { name: "status" }).waitFor();
      expect(await mine.textContent()).to.not.include("+10%");
    });

    it("flies a whole versus fight, with an intent, a dropped connection and a spectator", async () => {
      rig = (fight) => {
        for (const fighter of fight.fighters) fighter.hull = 70;
        deal(fight, 0, "snap-shot", "jink", "climb", "sting", "ram");
      };
      const [ann, bo, sue] = [
        await stage.visitor({ name: "Ann" }),
        await stage.visitor({ name: "Bo", size: "phone" }),
        await stage.visitor({ name: "Sue", size: "phone" }),
      ];
      await ann.home.open();
      const invite = await ann.home.createRoom("Dogfight", (dialog) =>
        dialog.getByRole("radio", { name: "30 s" }).click(),
      );
      await bo.room.join(invite);
      await bo.sees("30 s turns");
      await bo.page.getByRole("radio", { name: /Hornet/ }).click();
      await ann.room.seatOf("Bo").getByText("Hornet").waitFor();
      await sue.room.watch(invite);
      await ann.room.ready();
      await bo.room.ready();
      const [anns, bos] = [ann, bo].map(cockpitOf);

      await anns.nextTurn();
      // The typing starts before the chat's own script has come.
      const typed = Promise.withResolvers();
      await ann.page.route(/ChatPanel.*\.js/, async (route) => {
        await typed.promise;
        await route.continue();
      });
      await ann.page.getByRole("button", { name: /^Chat/ }).click();
      await ann.page.keyboard.type("1 sec");
      typed.resolve();
      await ann.page.keyboard.type(" please");
      await ann.page.getByLabel("Message", { exact: true }).press("Enter");
      await ann.sees("1 sec please");
      await ann.page.keyboard.press("Escape");

      // Two taps declare an intent and carry it.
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

      // Another aircraft, and back.
      await ann.page.getByRole("radio", { name: /Hornet/ }).click();
      await ann.sees("Raider");
      await ann.page.getByRole("radio", { name: /Ironside/ }).click();
      await saved.and(ann.page.locator(":checked")).waitFor();

      // A draft outlasts its dialog and a reload, and says what is wrong with it.
      await ann.button("Edit <b>Guns</b>").click();
      await ann.button("Add Climb").click();
      await ann.sees("Remove 1 card to fly it.");
      await ann.page.reload();
      await ann.button("Go on with the draft <b>Guns</b>").click();
      await ann.button("Save for later").click();
      await ann.page
        .getByRole("radio", {
          name: "The deck that you last chose",
          checked: true,
        })
        .waitFor();

      // Another tab saves a deck under the name that this one was offered.
      await ann.button("Build a deck").click();
      await ann.page.evaluate(() => {
        const key = "parlour:game:dogfight:decks";
        const theirs = {
          name: "My deck 1",
          aircraft: "ironside",
          deck: ["ram"],
        };
        localStorage[key] = JSON.stringify([
          ...JSON.parse(localStorage[key]),
          theirs,
        ]);
      });
      await ann.button("Save and fly").click();
      await ann.page
        .getByRole("radio", { name: "My deck 2", checked: true })
        .waitFor();
      await ann.page
        .getByRole("radio", { name: "My deck 1 1 of 20" })
        .waitFor();
      await ann.button("Build a deck").click();
      await ann.button("Empty it").click();
      await ann.page.keyboard.press("Escape");
      await ann.button("Discard the draft My deck 3").click();
      await ann.page
        .getByText("Draft", { exact: true })
        .waitFor({ state: "detached" });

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
  { serve: null },
);
