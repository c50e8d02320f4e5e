import { expect } from "chai";
import { lobbyOfTwo, matchOfTwo } from "./support/matches.js";
import { browserSuite } from "./support/suite.js";

const MARKUP = "<img src=x onerror=x()>";

browserSuite("a room", (stage) => {
  it("goes from invite to rematch by keyboard alone, accessible at each step", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    await ann.home.open();
    await ann.pressByKeyboard(ann.home.button("Skill Bingo", "Create a room"));
    await ann.pressByKeyboard(ann.button("Open the room"));
    const invite = await ann.room.invite();
    await ann.sees("This link opens only on this computer.");
    await ann.pressByKeyboard(ann.button("QR"));
    await ann.page.getByRole("img", { name: /QR code/ }).waitFor();
    await ann.expectAccessible();

    const bo = await stage.visitor({ name: "Bo", size: "phone" });
    await bo.page.goto(invite);
    await bo.sees("Ann invites you");
    await bo.expectAccessible();
    await bo.pressByKeyboard(bo.button("Take a seat"));
    await bo.pressByKeyboard(bo.button("I'm ready"));
    await bo.sees("Waiting for Ann.");
    await bo.expectAccessible();
    await ann.pressByKeyboard(ann.button("I'm ready"));

    await bo.room.table.waitFor();
    expect(await bo.page.title()).to.include("Your turn");
    await bo.expectNoScrolling();
    await bo.pressByKeyboard(bo.button("Menu"));
    await bo.sees("over a WebRTC data channel");
    await bo.expectAccessible();
    await bo.pressByKeyboard(bo.button("Resign"));
    await bo.pressByKeyboard(bo.button("Yes, resign"));

    expect(await ann.room.verifiedResult()).to.match(
      /You win![^]*0x[\da-f]{8}/,
    );
    expect(await bo.room.verifiedResult()).to.match(/Ann:\s+1\s+Bo:\s+0/);
    expect(await bo.page.title()).to.not.include("Your turn");
    await bo.expectAccessible();
    await bo.expectNoScrolling();
    const table = await bo.room.table.boundingBox();
    const result = await bo.room.result.boundingBox();
    expect(result.y).to.be.at.least(table.y + table.height - 1);

    await bo.pressByKeyboard(bo.button("Rematch"));
    await ann.pressByKeyboard(ann.button("Accept rematch"));
    await ann.room.result.waitFor({ state: "hidden" });
    await ann.room.table.waitFor();
  });

  it("lets only the owner change settings, add bots and remove players", async () => {
    const { ann, bo } = await lobbyOfTwo(stage);
    await bo.room.ready();
    await bo.button("Not yet").waitFor();
    const powers = /^(Room settings|Add a bot|Remove)/;
    expect(
      await bo.page.getByRole("button", { name: powers }).count(),
    ).to.equal(0);

    await ann.button("Room settings").click();
    await ann.page.getByRole("radio", { name: "60 s" }).check();
    await ann.expectAccessible();
    await ann.button("Save").click();
    await bo.sees("60 s turns");
    await bo.button("I'm ready").waitFor();
    await ann.room.addBot("Hard");
    await bo.room.seatOf("Hard bot").waitFor();

    await ann.button("Remove Bo").click();
    await ann.button("Yes, remove").click();
    await bo.sees("The room's owner removed you.");
    await bo.expectAccessible();
  });

  it("passes to another player when its owner leaves", async () => {
    const { ann, bo } = await lobbyOfTwo(stage);
    await ann.room.leave();
    await bo.sees("This room is now yours.");
    await bo.button("Add a bot").waitFor();
  });

  it("holds a practice loadout to the most that may be brought", async () => {
    const ann = await stage.visitor({ size: "phone" });
    await ann.home.open();
    await ann.home.createRoom("Skill Bingo", (dialog) =>
      dialog.getByRole("radio", { name: "Practice" }).check(),
    );
    for (const skill of [/^Wild Daub/, /^Nullify/, /^Ghost Call/]) {
      await ann.page.getByRole("button", { name: skill }).click();
    }
    await ann.sees("You can bring 2. Put one back first.");
    await ann.sees("has a loadout");
    await ann.expectAccessible();
    await ann.page.reload();
    await ann.sees("2 of 2");
  });

  it("shows chat as text, refuses a long line without losing it, and can be muted", async () => {
    const { ann, bo } = await lobbyOfTwo(stage, { guest: MARKUP });
    await ann.room.seatOf(MARKUP).waitFor();
    await bo.button("Chat").click();
    const message = bo.page.getByRole("textbox", { name: "Message" });
    const say = (text) => message.fill(text).then(() => message.press("Enter"));
    await say("x".repeat(10_000));
    await bo.sees("A chat line can be at most 280 characters.");
    expect(await message.inputValue()).to.have.length(10_000);

    const lines = ["<b>bold</b>", "\u202eשלום", "__proto__"];
    for (const line of lines) await say(line);
    await bo.button("Good luck!").click();
    await ann.button("Chat, 4 unread").click();
    const log = ann.page.getByRole("group", { name: "Messages" });
    const shown = await log.innerText();
    for (const line of [...lines, "Good luck!"]) expect(shown).to.include(line);
    await ann.expectAccessible();

    await ann.page.getByLabel("Mute", { exact: true }).check();
    await ann.button("Close chat").click();
    await say("Anyone there?");
    await bo.room.ready();
    await ann.sees("Everyone is waiting for you.");
    expect(await ann.page.content()).to.not.include("Anyone there?");
  });

  it("lets a latecomer watch, and sit down after the match", async () => {
    const { ann, bo, invite } = await matchOfTwo(stage);
    const cy = await stage.visitor({ name: "Cy", size: "phone" });
    await cy.page.goto(invite);
    await cy.sees("A match is under way.");
    await cy.button("Watch").click();
    await cy.room.table.waitFor();
    await ann.sees("1 watching");
    await cy.expectAccessible();
    await bo.room.resign();
    expect(await cy.room.verifiedResult()).to.include("Ann wins");
    await cy.button("Back to the lobby").click();
    await cy.button("Take a seat").click();
    await cy.room.seatOf("Cy").waitFor();
  });
});
