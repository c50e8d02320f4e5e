import { expect } from "chai";
import { startMatch } from "./bands-page.js";
import { browserSuite } from "./support/suite.js";

/** Runs in the page. Lets a test hold the host's answers and deliver them in any order. */
function installSlowLink() {
  const link = (window.slowLink = {
    holding: false,
    held: [],
    sendLate: false,
  });
  const tap = (channel) => {
    channel.addEventListener("message", (event) => {
      if (
        !link.holding ||
        !event.isTrusted ||
        !/^(\[|\{"type":"refused")/.test(event.data)
      )
        return;
      event.stopImmediatePropagation();
      link.held.push(event.data);
      link.deliver = (data) =>
        channel.dispatchEvent(new MessageEvent("message", { data }));
    });
    const send = channel.send.bind(channel);
    // To the host, a move for an earlier turn is one that arrived after its deadline.
    channel.send = (frame) =>
      send(link.sendLate ? frame.replace(/"turn":\d+/, '"turn":1') : frame);
    return channel;
  };
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    return tap(createDataChannel.apply(this, options));
  };
  window.WebSocket = new Proxy(WebSocket, {
    construct: (Socket, options) => tap(new Socket(...options)),
  });
}

const setLink = (page, changes) =>
  page.evaluate((to) => void Object.assign(window.slowLink, to), changes);

async function heldFrame(page, index) {
  const frame = await page.waitForFunction(
    (at) => window.slowLink.held[at],
    index,
  );
  return frame.jsonValue();
}

/** Resolves once the page has drawn what the frame brought. */
const deliver = (page, frame) =>
  page.evaluate((data) => {
    window.slowLink.deliver(data);
    return new Promise((drawn) => requestAnimationFrame(drawn));
  }, frame);

browserSuite("Band Chain's Add Time in a browser", (stage) => {
  async function secondTurn() {
    const [opener, player] = await startMatch(stage, {
      turn: "45 s",
      prepare: (page) => page.addInitScript(installSlowLink),
    });
    await opener.play("ABBA");
    return { opener, player, page: player.page };
  }

  it("shows at once, and outlasts a stale timer before and after the host's late answer", async () => {
    const { opener, player, page } = await secondTurn();
    await player.button("Reveal").waitFor();
    await setLink(page, { holding: true });
    await player.askToReveal();
    await player.press("Add Time");
    expect(await player.fullBarSeconds()).to.equal(55);
    expect(await player.secondsLeft()).to.equal(55);

    const stale = await heldFrame(page, 0);
    const answer = await heldFrame(page, 1);
    expect(stale).to.include("timerStarted").and.include('"maxMs":45000');
    expect(answer).to.include("timerStarted").and.not.include("timerCleared");
    for (const frame of [stale, answer]) {
      await deliver(page, frame);
      expect(await player.fullBarSeconds()).to.equal(55);
    }

    const [at, , events] = JSON.parse(stale);
    const started = events.find(({ type }) => type === "timerStarted");
    await deliver(
      page,
      JSON.stringify([at, { timer: started.timer }, [started]]),
    );
    expect(await player.fullBarSeconds()).to.equal(55);
    expect(await player.secondsLeft()).to.be.above(45);
    await opener.table.getByRole("timer", { name: "of 55 seconds" }).waitFor();

    await setLink(page, { holding: false });
    await player.play("AC/DC");
    expect(await player.fullBarSeconds()).to.equal(45);
  });

  it("grows the bar without filling it, and rolls back unspent when the host refuses", async () => {
    const { player, page } = await secondTurn();
    await player.reveal();
    await player.timer.getByText(/^(4[0-3]|[1-3]\d)s$/).waitFor();
    await setLink(page, { holding: true, sendLate: true });
    await player.press("Add Time");
    expect(await player.fullBarSeconds()).to.equal(55);
    const filled = await player.timer
      .locator(".track span")
      .evaluate(({ style }) => parseFloat(style.scale));
    expect(filled).to.be.within(0.5, 53 / 55);

    const refusal = await heldFrame(page, 0);
    await deliver(page, refusal);
    await player.visitor.sees(JSON.parse(refusal).message);
    expect(await player.fullBarSeconds()).to.equal(45);
    expect(await player.secondsLeft()).to.be.at.most(43);

    await setLink(page, { holding: false, sendLate: false });
    await player.press("Add Time");
    await player.table
      .getByText("Add Time, used")
      .waitFor({ state: "attached" });
    expect(await player.fullBarSeconds()).to.equal(55);
  });
});
