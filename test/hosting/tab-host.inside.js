import { expect } from "chai";
import { LoadoutPanel } from "../browser/loadout-panel.js";
import { filterPackets } from "../support/namespace.js";
import { peerServer, publicChain, staticSite } from "./servers.js";
import { callSome, finishBingo, hostingSuite, sitDown } from "./table.js";

const cardOf = ({ page }) =>
  page
    .getByRole("grid", { name: "Your card" })
    .getByRole("button")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Runs in the page: `hideTab()` does what a browser does to a tab that has long been hidden. */
function hideable() {
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  const { setTimeout: wait } = window;
  window.setTimeout = (task, ms, ...rest) =>
    wait(task, hidden ? Math.max(ms ?? 0, 60_000) : ms, ...rest);
  window.hideTab = () => {
    hidden = true;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Runs in the page: counts the screen wake locks that are asked for. */
function countWakeLocks() {
  window.wakeLocks = 0;
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = function (kind) {
    window.wakeLocks++;
    return request.call(this, kind);
  };
}

hostingSuite("a tab as host", ({ keep, pair }) => {
  let signalling;
  let site;
  before(async () => {
    signalling = await peerServer();
    site = await staticSite(["--signalling", signalling.url]);
  });
  after(() => [site, signalling].forEach((server) => server.stop()));

  it("plays tab to tab on plain http, and resumes under the same link after a reload", async () => {
    const [ann, bo] = await pair([site.url, signalling.url]);
    await ann.home.open();
    const invite = await ann.home.createRoom("Skill Bingo");
    await bo.page.goto(invite);
    await bo.sees(/holds every hand/);
    await bo.button("Take a seat").click();
    for (const { room } of [ann, bo]) await room.ready();
    await callSome(ann, bo, 3);
    const cards = [await cardOf(ann), await cardOf(bo)];

    const warnings = [];
    ann.page.on(
      "dialog",
      (dialog) => (warnings.push(dialog.type()), dialog.accept()),
    );
    await ann.page.reload();
    await ann.room.table.getByRole("grid").waitFor();
    expect(warnings).to.deep.equal(["beforeunload"]);
    expect([await cardOf(ann), await cardOf(bo)]).to.deep.equal(cards);
    await finishBingo(ann, bo);
    expect(await bo.page.getByRole("banner").innerText()).to.include("Direct");
  });

  it("hosts in one tab only, and in another of that browser once the first closes", async () => {
    const [ann, bo] = await pair([site.local, signalling.url]);
    await ann.page.addInitScript(countWakeLocks);
    const invite = await sitDown(ann, bo);
    await callSome(ann, bo, 2);
    await ann.page.waitForFunction(() => window.wakeLocks > 0);

    const again = await ann.newTab();
    await again.page.goto(invite);
    await again.page.getByRole("button", { name: /return/i }).click();
    await again.room.table.waitFor();
    await ann.sees(/another tab/);
    const { held } = await again.page.evaluate(() => navigator.locks.query());
    expect(
      held.filter(({ name }) => name.startsWith("parlour-host")),
    ).to.have.length(1);
    await ann.page.close();
    await finishBingo(again, bo);
  });

  it("holds a Nullify window's deadline while hidden, in a Standard room on a deployed chain", async () => {
    const chain = await keep(publicChain());
    const standard = await keep(
      staticSite(["--signalling", signalling.url, ...chain.flags]),
    );
    const [ann, bo] = await pair([standard.local, signalling.url, chain.url]);
    await ann.page.addInitScript(hideable);
    for (const visitor of [ann, bo]) await chain.giveWallet(visitor);
    await ann.home.open();
    await bo.room.join(
      await ann.home.createRoom("Skill Bingo", (dialog) =>
        dialog.getByLabel("Standard").check(),
      ),
    );
    for (const [visitor, skill] of [
      [ann, "Nullify"],
      [bo, "Wild Daub"],
    ]) {
      const loadout = new LoadoutPanel(visitor);
      await loadout.link("Amber");
      await loadout.equip(skill);
    }
    for (const { room } of [ann, bo]) await room.ready();
    const [first] = await callSome(ann, bo, 0);
    const openCell = ({ page }) =>
      page.getByRole("grid").getByRole("button", { name: /^\d+$/ }).first();
    if (first === ann) await openCell(ann).click();
    await bo.page.getByRole("heading", { name: "Your turn" }).waitFor();

    await ann.page.evaluate(() => window.hideTab());
    await bo.page.getByRole("button", { name: /^Wild Daub/ }).click();
    await openCell(bo).click();
    // Within the step's 30 s, though the hosting page's own timers now wait a minute.
    await bo.page
      .getByRole("grid")
      .getByRole("button", { name: /daubed/ })
      .waitFor();
  });

  it("says what to try when no connection can be made, and when the host is away", async () => {
    const [ann, bo] = await pair([site.url, signalling.url]);
    await ann.home.open();
    const invite = await ann.home.createRoom("Skill Bingo");
    filterPackets(["meta l4proto udp drop"]);
    await bo.page.goto(invite);
    await bo.sees(/try another network/);
    await ann.page.close();
    await bo.page.reload();
    await bo.sees(/host is away/i);
  });
});
