import { expect } from "chai";
import { LoadoutPanel } from "./loadout-panel.js";
import { browserSuite } from "./support/suite.js";

/** Text that only one part of the app holds. */
const MARKS = {
  ethers: "could not coalesce error",
  bingo: "Silence lets it through.",
  bands: "Well-known",
};

/** Runs in the page: keeps what it sends by each route. */
function recordFrames() {
  window.sent = { channel: [], socket: [] };
  for (const [route, { prototype }] of Object.entries({
    channel: RTCDataChannel,
    socket: WebSocket,
  })) {
    const { send } = prototype;
    prototype.send = function (frame) {
      window.sent[route].push(
        typeof frame === "string" ? frame : new TextDecoder().decode(frame),
      );
      return send.call(this, frame);
    };
  }
}

/** Runs in the page: takes away what a page on plain http lacks. */
function plainHttp() {
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.clipboard;
}

async function player(stage, options) {
  const visitor = await stage.visitor(options);
  const { page } = visitor;
  const scripts = [];
  await page.addInitScript(recordFrames);
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.text());
  });
  const card = page.getByRole("grid", { name: /^Your card/ });
  return Object.assign(visitor, {
    loadout: new LoadoutPanel(visitor),
    card,
    cell: (name) => card.getByRole("button", { name, exact: true }),
    openCells: card.getByRole("button", { name: /^\d+$/ }),
    myTurn: page.getByRole("heading", { name: "Your turn" }),
    async loadedParts() {
      const code = (await Promise.all(scripts)).join();
      return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
    },
  });
}

/** The player to move and the other one, or nobody once the match is over. */
async function mover(ann, bo) {
  await ann.myTurn
    .or(ann.page.getByText("Bo is calling"))
    .or(ann.room.result)
    .first()
    .waitFor();
  if (await ann.room.result.isVisible()) return [];
  return (await ann.myTurn.isVisible()) ? [ann, bo] : [bo, ann];
}

async function callNumber(caller, other) {
  await caller.myTurn.waitFor();
  const number = await caller.openCells.first().getAttribute("aria-label");
  await caller.cell(number).click();
  for (const { cell } of [caller, other])
    await cell(number).waitFor({ state: "detached" });
}

browserSuite(
  "Standard bingo on the practice chain",
  (stage) => {
    it("takes two strangers from the first page to a verified BINGO, with a nullified Wild Daub", async () => {
      const ann = await player(stage);
      const bo = await player(stage, { name: "Bo", size: "phone" });
      await bo.page.addInitScript(plainHttp);

      await ann.home.open();
      expect(await ann.loadedParts()).to.deep.equal([]);
      const invite = await ann.home.createRoom(
        "Skill Bingo",
        async (dialog) => {
          await dialog.getByLabel("Your name").fill("Ann");
          await dialog.getByLabel("Standard").check();
          expect(await ann.loadedParts()).to.deep.equal(["bingo"]);
        },
      );
      await bo.room.join(invite);
      await bo.room.seatOf("Ann").waitFor();

      for (const each of [ann, bo]) {
        await each.loadout.link();
        await each.sees("Play money");
        await each.loadout.drawFromFaucet();
        await each.loadout.equip("Wild Daub", "Nullify");
      }
      expect(await ann.loadedParts()).to.deep.equal(["ethers", "bingo"]);
      await bo.expectAccessible();
      await bo.expectNoScrolling();
      for (const each of [ann, bo]) await each.room.ready();

      for (const each of [ann, bo]) {
        const last = await each.openCells.last().getAttribute("aria-label");
        await each.openCells.first().click();
        await each.openCells.last().click();
        await each.openCells.first().and(each.cell(last)).waitFor();
        await each.button("Ready").click();
      }

      const [caster, rival] = await mover(ann, bo);
      await caster.myTurn.waitFor();
      await caster.page
        .getByRole("group", { name: "Your skills" })
        .getByRole("button", { name: /^Wild Daub/ })
        .click();
      await caster.openCells.nth(12).click();
      await rival.button("Nullify").click();
      await caster.sees("Nullified. You still call a number.");
      expect(await caster.openCells.count()).to.equal(25);
      for (const spent of ["Wild Daub, spent", "Nullify, spent"]) {
        await ann.page
          .getByRole("img", { name: spent, includeHidden: true })
          .first()
          .waitFor({ state: "attached" });
      }

      let calls = 0;
      for (
        let turn = [caster, rival];
        turn.length > 0;
        turn = await mover(ann, bo)
      ) {
        await callNumber(...turn);
        calls++;
      }
      const results = await Promise.all(
        [ann, bo].map(({ room }) => room.verifiedResult()),
      );
      const [annsHash, bosHash] = results.map(
        (text) => /0x[0-9a-f]{8}/.exec(text)[0],
      );
      expect(annsHash).to.equal(bosHash);
      expect(results.filter((text) => /You w[io]n/.test(text))).to.have.length(
        1,
      );
      expect(results[0]).to.match(/BINGO|five lines/i);

      const sent = await Promise.all(
        [ann, bo].map(({ page }) => page.evaluate(() => window.sent)),
      );
      const count = (route, text) =>
        sent
          .flatMap((frames) => frames[route])
          .filter((frame) => frame.includes(text)).length;
      expect(count("channel", '"type":"call"')).to.equal(calls);
      expect(count("channel", "nullify:respond")).to.equal(1);
      expect(count("socket", '"act"')).to.equal(0);
    });
  },
  { serve: [] },
);
