import { expect } from "chai";
import { lobbyOfTwo, matchOfTwo } from "./support/matches.js";
import { HOST_RESTARTING } from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";

browserSuite("holding a seat", (stage) => {
  const cardOf = ({ room }) =>
    room.table
      .getByRole("grid")
      .getByRole("button")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  it("returns to the same card after a reload, with no click", async () => {
    const { bo } = await matchOfTwo(stage);
    const card = await cardOf(bo);
    expect(card).to.have.length(25);
    await bo.page.reload();
    await bo.room.table.waitFor();
    expect(await cardOf(bo)).to.deep.equal(card);
  });

  it("gives the seat to a duplicated tab, and tells the older one", async () => {
    const { ann, bo, invite } = await lobbyOfTwo(stage);
    // A window opened by a page starts with a copy of its session, as a duplicated tab does.
    const [twin] = await Promise.all([
      bo.page.waitForEvent("popup"),
      bo.page.evaluate((link) => void window.open(link), invite),
    ]);
    await twin.getByRole("list", { name: "Seats" }).waitFor();
    await bo.sees("You are playing somewhere else");
    expect(await ann.room.seatOf("Bo").count()).to.equal(1);
    await bo.button("Play here instead").click();
    await bo.room.seats.waitFor();
    await twin.getByText("You are playing somewhere else").waitFor();
  });

  it("offers a second tab a second seat, or the seat of a closed tab", async () => {
    const { ann, bo, invite } = await lobbyOfTwo(stage);
    const second = await bo.newTab();
    await second.page.goto(invite);
    await second.page.getByLabel("Your name").fill("Twin");
    await second.expectAccessible();
    await second.button("Take a second seat").click();
    await ann.room.seatOf("Twin").waitFor();

    await bo.page.close();
    const third = await second.newTab();
    await third.page.goto(invite);
    await third.button("Return to your seat as Bo").click();
    await third.room.seatOf("Bo").getByText("you").waitFor();
    expect(await ann.room.seatOf("Bo").count()).to.equal(1);
  });

  it("says whether a room is full, gone, or its host away", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    const invite = await ann.home.createRoom("Dogfight");
    await ann.room.addBot();
    await ann.room.seatOf("Easy bot").waitFor();

    const bo = await stage.visitor({ size: "phone" });
    await bo.page.goto(invite);
    await bo.sees("This room is full.");
    await ann.room.leave();
    await bo.page.reload();
    await bo.sees(`No room has the code ${invite.slice(-6)}`);
    await bo.expectAccessible();
    await bo.page.goto(invite.slice(0, -10));
    await bo.sees("This link leads nowhere");
    await bo.page.goto(invite.replace(/[\da-f]{32}/, "0".repeat(32)));
    await bo.sees("This page keeps trying while it is open.");
    await bo.expectAccessible();
  });

  it("shows that the host is gone, and carries on unaided when it is back", async () => {
    // Chromium itself logs each connection that a dead port refuses.
    stage.tolerate(HOST_RESTARTING);
    const { ann, bo } = await matchOfTwo(stage);
    await stage.host.halt("SIGTERM");
    await bo.sees("Reconnecting.");
    await stage.host.resume();
    for (const visitor of [ann, bo]) await visitor.sees("Direct");
    await bo.room.resign();
    expect(await ann.room.verifiedResult()).to.include("You win!");
    await ann.sees("Bo resigned.");
  });

  it("says that the match is paused after a restart, until the other player is back", async () => {
    stage.tolerate(HOST_RESTARTING);
    const { ann, bo } = await matchOfTwo(stage);
    const link = bo.page.url();
    await stage.host.halt();
    await bo.page.goto("about:blank");
    await stage.host.resume();
    await ann.sees("Paused.");
    await ann.sees("Away · 3 turns");
    await ann.expectAccessible();
    await bo.page.goto(link);
    await bo.room.table.waitFor();
    await ann.page.getByText("Paused.").waitFor({ state: "detached" });
  });
});
