import { expect } from "chai";
import { lobbyOfTwo } from "./support/matches.js";
import { browserSuite } from "./support/suite.js";

browserSuite("a table that changes", (stage) => {
  const ASKED = "Ready again if you still agree.";

  /** The one place that asks for Ready again, which a screen reader hears. */
  async function reasonShown({ page }) {
    const status = page.getByRole("status").filter({ hasText: ASKED });
    const words = await status.innerText();
    expect(await page.getByText(ASKED).count()).to.equal(1);
    return words.replace(/[\u2068\u2069]/g, "").trim();
  }

  async function setTurns(owner, label) {
    await owner.button("Room settings").click();
    await owner.page.getByRole("radio", { name: label }).check();
    await owner.button("Save").click();
  }

  it("names the new setting that took your Ready back, on a rematch too", async () => {
    const { ann, bo } = await lobbyOfTwo(stage);
    await bo.room.ready();
    await bo.button("Not yet").waitFor();
    await setTurns(ann, "60 s");
    expect(await reasonShown(bo)).to.equal(
      `Ann changed the settings. Now: 60 s turns. ${ASKED}`,
    );
    await bo.expectAccessible();
    await bo.page.reload();
    expect(await reasonShown(bo)).to.include("60 s turns");

    for (const { room } of [ann, bo]) await room.ready();
    await bo.room.table.waitFor();
    await bo.room.resign();
    await bo.room.rematch();
    await bo.button("Cancel rematch").waitFor();
    await ann.button("Lobby").click();
    await setTurns(ann, "20 s");
    await bo.room.result.getByText(ASKED).waitFor();
    expect(await reasonShown(bo)).to.include("Now: 20 s turns.");
  });

  it("names a rival's new aircraft", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    const bo = await stage.visitor({ name: "Bo", size: "phone" });
    await bo.room.join(await ann.home.createRoom("Dogfight"));
    await bo.room.ready();
    await bo.button("Not yet").waitFor();
    await ann.page.getByRole("radio", { name: /Hornet/ }).click();
    expect(await reasonShown(bo)).to.include("Now: Ann brings the Hornet.");
  });

  it("offers no fewer seats than are taken, and says why", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    await ann.home.createRoom("Skill Bingo");
    for (const strength of ["Easy", "Hard"]) await ann.room.addBot(strength);
    await ann.button("Room settings").click();
    await ann.sees("3 seats are taken. To have fewer, remove a player first.");
    const seats = (name) => ann.page.getByRole("radio", { name, exact: true });
    expect(await seats("2").isDisabled()).to.equal(true);
    await seats("3").check();
    await ann.button("Save").click();
    await ann.button("Add a bot").waitFor({ state: "detached" });
  });
});
