import { expect } from "chai";
import {
  historyRow,
  leaveMatch,
  matchOf,
  openPage,
  seatPlayers,
  startMatch,
} from "./support/matches.js";
import { HOST_RESTARTING } from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";

const barsOf = ({ page }) => page.getByRole("region", { name: "Your matches" });

browserSuite("being away from a live match", (stage) => {
  it("warns before Back, a link or a reload, and shows the match on every other page", async () => {
    const [ann, bo] = await matchOf(stage, "Skill Bingo");
    const invite = ann.page.url();
    await ann.page.goBack();
    await ann.sees("Step away from this match?");
    await ann.expectAccessible();
    await ann.button("Keep playing").click();
    await ann.page.waitForURL(invite);

    await ann.page.goBack();
    await ann.button("Step away").click();
    const bars = barsOf(ann);
    await bars.getByText("Your turn!").waitFor();
    const clock = bars.getByRole("timer");
    const seconds = parseInt(await clock.innerText());
    await clock.getByText(`${seconds - 1}s`).waitFor();
    await ann.expectAccessible();
    await (await historyRow(ann, /In play/)).click();
    await ann.sees("Skill Bingo replay");
    await ann.expectNoScrolling();
    await bars.getByRole("link", { name: "Return" }).click();
    await ann.button("Ready").waitFor();
    expect(await bars.count()).to.equal(0);
    const heard = await bo.page.locator("body").textContent();
    expect(heard).not.to.match(/lost the connection|Away/);

    await openPage(ann, "profile");
    await ann.button("Step away").click();
    const asked = [];
    ann.page.on("dialog", (dialog) => {
      asked.push(dialog.type());
      return dialog.accept();
    });
    await ann.page.reload();
    await bars.getByText("Your match is still on").waitFor();
    await bars.getByRole("link", { name: "Return" }).click();
    await ann.button("Ready").click();
    await ann.page.reload();
    expect(asked).to.deep.equal(["beforeunload", "beforeunload"]);

    await ann.button("Menu").waitFor();
    await openPage(ann, "history");
    await ann.button("Step away").click();
    await bo.room.resign();
    await bars.getByText("You win!").waitFor();
    await historyRow(ann, /Won/);
    await ann.button("Dismiss").click();
    await openPage(bo, "profile");
    await bo.sees("0 won · 1 lost");
  });

  it("raises no alarm through 140 s of outage, then comes back unaided with nobody the loser", async () => {
    stage.tolerate(HOST_RESTARTING);
    const table = await seatPlayers(stage, "Dogfight");
    const [ann, bo] = table;
    const cy = await stage.visitor({ name: "Cy" });
    const everyone = [ann, bo, cy];
    await cy.home.open();
    await ann.page.clock.install();
    await bo.page.clock.install();
    await cy.page.clock.install();
    for (const { page } of everyone) await page.reload();
    await startMatch(table);
    await stage.host.halt("SIGTERM");
    await cy.page.goto(ann.page.url());
    await cy.sees("The host is away");
    const clockOf = ({ room }) =>
      room.table.getByRole("timer", { name: "Seconds" }).ariaSnapshot();
    for (const visitor of table) await visitor.sees("the clocks have stopped");
    const stopped = await clockOf(bo);

    for (const { page } of everyone) await page.clock.fastForward(140_000);
    for (const visitor of table) {
      await visitor.sees("This page keeps trying while it is open.");
      const heard = await visitor.page.getByRole("log").last().textContent();
      expect(heard).not.to.include("seconds left");
    }
    expect(await clockOf(bo)).to.equal(stopped);
    await bo.expectAccessible();

    await stage.host.resume();
    for (const visitor of table) await visitor.sees("Direct");
    await cy.button("Watch").waitFor();
    await bo.room.resign();
    expect(await ann.room.verifiedResult()).to.include("Bo resigned.");
  });

  it("calms a clock that is nearly out while the host is away, and while a rival is waited for", async () => {
    stage.tolerate(HOST_RESTARTING);
    const ann = await stage.visitor({ name: "Ann", size: "phone" });
    const bo = await stage.visitor({ name: "Bo" });
    await ann.home.open();
    const shortTurns = (dialog) =>
      dialog.getByRole("radio", { name: "10 s" }).check();
    await bo.room.join(await ann.home.createRoom("Band Chain", shortTurns));
    await startMatch([ann, bo]);
    const alarm = ann.room.table.locator("[role=timer].urgent");
    await alarm.waitFor();
    await stage.host.halt("SIGTERM");
    await ann.sees("Reconnecting.");
    expect(await alarm.count()).to.equal(0);

    await bo.page.close();
    await stage.host.resume();
    await ann.sees(
      "The clocks stand still for a while, so that Bo can get back.",
    );
    expect(await alarm.count()).to.equal(0);
    await ann.expectAccessible();
  });

  it("says that the host has not been told of a Leave, and tells it when it is back", async () => {
    stage.tolerate(HOST_RESTARTING);
    const [ann, bo] = await matchOf(stage, "Band Chain");
    await stage.host.halt("SIGTERM");
    await ann.sees("Reconnecting.");
    await leaveMatch(ann);
    await ann.sees("The host has not been told yet");
    await ann.expectAccessible();
    await ann.button("Stay after all").click();
    await ann.room.table.waitFor();

    await leaveMatch(ann);
    await ann.page.getByRole("link", { name: "Back to the games" }).click();
    await barsOf(ann)
      .getByText("has not been told yet that you left")
      .waitFor();
    await stage.host.resume();
    expect(await bo.room.verifiedResult()).to.include("Ann left the room.");
    await barsOf(ann).waitFor({ state: "detached" });
    await historyRow(ann, /You left.*Lost/);
  });
});
