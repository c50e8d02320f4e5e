import { expect } from "chai";
import { lobbyOfTwo } from "./support/matches.js";
import { HOST_RESTARTING } from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";

browserSuite("the chat", (stage) => {
  const box = ({ page }) => page.getByRole("textbox", { name: "Message" });
  const log = ({ page }) => page.getByRole("group", { name: "Messages" });
  const lineOf = (visitor, text) =>
    log(visitor).getByText(text, { exact: true });

  async function say(visitor, text) {
    await box(visitor).fill(text);
    await box(visitor).press("Enter");
  }

  async function chatOfTwo() {
    const { ann, bo } = await lobbyOfTwo(stage);
    for (const visitor of [ann, bo]) await visitor.button("Chat").click();
    return { ann, bo };
  }

  it("keeps your place, and gives back a line that is refused", async () => {
    const { ann, bo } = await chatOfTwo();
    const scroll = () =>
      log(bo).evaluate((list) => ({
        top: list.scrollTop,
        below: list.scrollHeight - list.scrollTop - list.clientHeight,
      }));
    for (let line = 1; line <= 10; line++) await say(ann, `Line ${line}`);
    await lineOf(bo, "Line 10").waitFor();
    expect((await scroll()).below).to.be.below(2);

    await log(bo).evaluate((list) => (list.scrollTop = 40));
    await say(ann, "One more");
    await bo.button("New message").waitFor();
    expect((await scroll()).top).to.equal(40);
    await bo.expectAccessible();
    await bo.button("New message").click();
    expect((await scroll()).below).to.be.below(2);

    // Reactions use up the same allowance, and are quicker to send.
    await ann.button("Wow!").evaluate((button) => {
      for (let tap = 0; tap < 20; tap++) button.click();
    });
    await ann.sees("chat lines a minute");
    let text;
    // The allowance refills as time passes, so a first try may get through.
    for (
      let tries = 1;
      !text || (await box(ann).inputValue()) === "";
      tries++
    ) {
      text = `Too much ${tries}`;
      await say(ann, text);
      await log(ann).getByText("Sending…").waitFor({ state: "detached" });
    }
    expect(await box(ann).inputValue()).to.equal(text);
    await ann.sees("Your message was not sent.");
  });

  it("keeps its lines through a restart, and sends a waiting line once", async () => {
    stage.tolerate(HOST_RESTARTING);
    const { ann, bo } = await chatOfTwo();
    await say(ann, "Before");
    await lineOf(bo, "Before").waitFor();
    await stage.host.halt("SIGTERM");
    await bo.sees("Reconnecting");
    await say(bo, "During");
    await bo.sees("Waiting for the connection…");
    await stage.host.resume();
    await lineOf(ann, "During").waitFor();
    await say(ann, "After");
    for (const visitor of [ann, bo]) {
      await log(visitor).getByText("Sending…").waitFor({ state: "detached" });
      await lineOf(visitor, "After").waitFor();
      const said = (await log(visitor).innerText()).split(/\n+/).join(" ");
      expect(said).to.equal("Ann Before Bo During Ann After");
    }

    await box(bo).fill("Half a thought");
    await bo.button("Close chat").click();
    await ann.button("Close chat").click();
    for (const { room } of [ann, bo]) await room.ready();
    await bo.room.table.waitFor();
    await bo.button("Chat").click();
    expect(await box(bo).inputValue()).to.equal("Half a thought");
    await bo.page.reload();
    await bo.button("Chat").click();
    expect(await box(bo).inputValue()).to.equal("Half a thought");
  });
});
