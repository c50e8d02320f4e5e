import { bingo } from "../../host/games/bingo/game.ts";
import { bands } from "../../host/games/bands/game.ts";
import { expect } from "chai";
import { realHost } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { lobbyOfTwo } from "./support/matches.js";
import { buildPage, HOST_RESTARTING } from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";

const KEPT_OUT = "You cannot come back to this room";

browserSuite("getting into a room", (stage) => {
  async function keepOut(owner, name) {
    await owner.button(`Remove ${name}`).click();
    await owner.page.getByLabel("Keep them out").check();
    await owner.button("Yes, remove").click();
    await owner.room.seatOf(name).waitFor({ state: "detached" });
  }

  it("asks before removing a spectator, and can keep them out", async () => {
    const { ann, invite } = await lobbyOfTwo(stage);
    const sue = await stage.visitor({ name: "Sue" });
    await sue.room.watch(invite);
    await ann.button("Menu").click();
    await keepOut(ann, "Sue");
    await sue.sees(KEPT_OUT);
  });

  it("asks before removing, and keeps a player out of every tab", async () => {
    const { ann, bo, invite } = await lobbyOfTwo(stage);
    await ann.button("Remove Bo").click();
    await ann.expectAccessible();
    await ann.button("Cancel").click();
    await keepOut(ann, "Bo");
    await bo.sees(KEPT_OUT);
    await bo.page.reload();
    await bo.sees(KEPT_OUT);
    const second = await bo.newTab();
    await second.page.goto(invite);
    await second.sees(KEPT_OUT);

    // Removed with no tab open, so this browser has not heard.
    const cy = await stage.visitor({ name: "Cy" });
    await cy.room.join(invite);
    const later = await cy.newTab();
    await cy.page.close();
    await ann.room.seatOf("Cy").getByText("Away").waitFor();
    await keepOut(ann, "Cy");
    await later.page.goto(invite);
    await later.button("Take a second seat").click();
    await later.sees(KEPT_OUT);
    expect(await ann.room.seatOf("Cy").count()).to.equal(0);
  });

  it("keeps an open invite current as the room locks, fills, starts and closes", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    const invite = await ann.home.createRoom("Dogfight");
    await ann.button("Lock the room").click();
    await ann.sees("The invite lets nobody new in");
    const bo = await stage.visitor({ size: "phone" });
    await bo.page.goto(invite);
    await bo.sees("This room is locked.");
    expect(await bo.button("Watch").count()).to.equal(0);
    await bo.expectAccessible();

    await ann.room.addBot();
    await ann.button("Unlock the room").click();
    await bo.sees("This room is full.");
    await bo.page.getByLabel("Your name").fill("Half typ");
    await ann.button("Remove Easy bot").click();
    await ann.button("Yes, remove").click();
    await bo.button("Take a seat").waitFor();
    expect(await bo.page.getByLabel("Your name").inputValue()).to.equal(
      "Half typ",
    );
    await ann.room.addBot();
    await ann.room.ready();
    await bo.sees("A match is under way.");
    await ann.room.resign();
    await ann.room.result.waitFor();
    await ann.room.leave();
    await bo.sees("This room has closed.");
    const profile = await bo.page.evaluate('localStorage["parlour:profile"]');
    expect(profile).to.not.include("Half typ");
  });

  it("lets a mistyped code be corrected, on the home page and from a link", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    const invite = await ann.home.createRoom("Skill Bingo");
    const code = invite.slice(-6);
    const typo = (code[0] === "A" ? "B" : "A") + code.slice(1);

    const bo = await stage.visitor({ size: "phone" });
    const field = bo.page.getByLabel("Room code or link");
    await bo.home.open();
    await bo.home.enterCode(typo.toLowerCase());
    await bo.sees(`No room has the code ${typo}.`);
    expect(await field.inputValue()).to.equal(typo.toLowerCase());

    await bo.page.goto(invite.replace(code, typo));
    await bo.page.getByRole("heading", { name: /No room has/ }).waitFor();
    expect(await field.inputValue()).to.equal(typo);
    await bo.expectAccessible();
    await bo.home.enterCode(code);
    await bo.button("Take a seat").waitFor();
  });
});

browserSuite(
  "a room whose rules the page or the host lacks",
  (stage) => {
    let host;
    after(() => host?.stop());

    it("says which, and keeps the seat", async () => {
      stage.tolerate(HOST_RESTARTING);
      await buildPage();
      const data = scratchFolder();
      host = await realHost({ data });
      const { href, port } = new URL(host.localUrl);
      const ann = await stage.visitor({ name: "Ann", origins: [href] });
      const restartWith = async (games) => {
        await host.stop();
        host = await realHost({ data, port: Number(port) }, { games });
      };
      await ann.home.open();
      await ann.home.createRoom("Skill Bingo");

      await restartWith([{ ...bingo, oldestClient: () => 1000 }]);
      await ann.sees("This table needs a newer page");
      await ann.sees("Your seat is kept.");
      await restartWith([bands]);
      await ann.button("Reload").click();
      await ann.sees("This room is waiting for its rules");
      await restartWith([bingo]);
      await ann.button("Try again").click();
      await ann.room.seatOf("Ann").getByText("you").waitFor();
    });
  },
  { serve: null },
);
