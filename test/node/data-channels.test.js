import { once } from "node:events";
import { expect } from "chai";
import { Client } from "../../host/client/client.ts";
import { bingo } from "../../host/games/bingo/game.ts";
import { GAMES } from "../../host/games/index.ts";
import { IceUfrags } from "../../host/node/webrtc/ice-ufrags.ts";
import { loadNodePeer } from "../../host/node/webrtc/node-peer.ts";
import { fetchPageConfig } from "../../host/protocol/page-config.ts";
import { dialler } from "../../host/transport/dial.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect, dialTo, realHost } from "../support/real-host.js";
import { malformedSignals, signallingSocket } from "../support/malformed.js";

const limit = { requestsPerSecond: 10_000 };

describe("a Node host", function () {
  this.timeout(60_000);
  let running;
  let clients;
  const open = async (options, extras) =>
    (running = await realHost({ limit, ...options }, extras));
  const client = async (via) => {
    clients.push(await connect(running.localUrl, via));
    return clients.at(-1);
  };
  beforeEach(() => (clients = []));
  afterEach(async () => {
    for (const one of clients) one.close();
    await running.stop();
  });

  for (const game of GAMES) {
    it(`plays ${game.title} to a verified end, over a data channel against a WebSocket`, async () => {
      await open();
      const [ann, bo] = [await client("webrtc"), await client("websocket")];
      await seatPair(ann, bo, game.id);
      // A bot that cannot think of a name waits for its clock, which this test need not.
      let steps = 0;
      ann.onStep(
        () =>
          ++steps === 20 &&
          game.id === "bands" &&
          void ann.request("resign", {}),
      );
      if (game.id === "bands")
        await ann.request("configure", { settings: { turnSeconds: 10 } });
      const [first, second] = await playOut([ann, bo], { game });
      expect([ann.state.route, bo.state.route]).to.deep.equal([
        "direct",
        "websocket",
      ]);
      expect(first).to.include({ verified: true }).and.to.deep.equal(second);
    });
  }

  it("seats twenty guests at once, and holds nothing of them once they go", async () => {
    await open();
    await Promise.all(Array.from({ length: 20 }, () => client("webrtc")));
    expect(running.host.guests.size).to.equal(20);
    const gone = [...running.host.guests].map(({ channel }) => {
      const { promise, resolve } = Promise.withResolvers();
      const { onClose } = channel;
      channel.onClose = () => resolve(onClose());
      return promise;
    });
    for (const one of clients) one.close();
    await Promise.all(gone);
    expect(running.host.guests.size).to.equal(0);
  });

  it("carries a 300 KB catch-up whole over a data channel", async () => {
    const padding = "🎲é".repeat(50_000);
    const view = (state, viewer) => ({ ...bingo.view(state, viewer), padding });
    await open({}, { games: [{ ...bingo, view }] });
    const ann = await client("webrtc");
    await ann.create({ game: "bingo", name: "Ann", bots: ["easy"] });
    await ann.ready();
    expect((await ann.until(({ match }) => match)).match.view.padding).to.equal(
      padding,
    );
  });

  it("answers an oversized frame on a data channel with a refusal", async () => {
    await open();
    const { hostId, dial } = await dialTo(running.localUrl);
    const channel = await dial(hostId, new AbortController().signal);
    const answer = new Promise((resolve) => (channel.onMessage = resolve));
    channel.send(
      JSON.stringify({ id: 1, type: "chat", text: "x".repeat(60_000) }),
    );
    expect(JSON.parse(await answer)).to.include({
      id: 1,
      code: "frame-too-large",
    });
    channel.close();
  });

  it("is reached by WebSocket when WebRTC cannot connect", async () => {
    await open();
    const config = await fetchPageConfig(running.localUrl);
    config.signalling.key = "not this server's key";
    const dial = dialler({ config: () => config, loadPeer: loadNodePeer });
    clients.push(new Client({ hostId: config.hostId, dial }));
    const { route } = await clients[0].until(({ link }) => link === "online");
    expect(route).to.equal("websocket");
  });

  for (const tunnel of [false, true]) {
    it(`is reached by WebRTC when it comes up just after a guest tried signalling${tunnel ? ", behind a tunnel" : ""}`, async () => {
      await open();
      const config = { ...(await fetchPageConfig(running.localUrl)), tunnel };
      const Peer = await loadNodePeer();
      let tries = 0;
      class LatePeer extends Peer {
        constructor(id, options) {
          super(id, tries++ ? options : { ...options, path: "/not-yet/" });
        }
      }
      const dial = dialler({
        config: () => config,
        loadPeer: async () => LatePeer,
        rtc: { bindAddress: "127.0.0.1" },
      });
      clients.push(new Client({ hostId: config.hostId, dial }));
      await clients[0].until(({ route }) => route === "direct");
      expect(tries).to.equal(2);
    });
  }

  it("answers on a new connection when the first one's ICE name is in use", async () => {
    await open();
    const { claim } = IceUfrags.prototype;
    const tried = [];
    // A real clash takes thousands of connections, so the first clashes with itself.
    IceUfrags.prototype.claim = function (connection) {
      if (tried.push(connection) === 1) claim.call(this, connection);
      return claim.call(this, connection);
    };
    const ann = await client("webrtc").finally(
      () => (IceUfrags.prototype.claim = claim),
    );
    expect(ann.state.route).to.equal("direct");
    expect(tried.map((one) => one.connectionState)).to.deep.equal([
      "closed",
      "connected",
    ]);
  });

  it("lets nobody else register its peer id", async () => {
    await open();
    const socket = signallingSocket(
      running.localUrl,
      running.host.wiring.key.id,
    );
    await once(socket, "error");
    expect((await client("webrtc")).state.route).to.equal("direct");
  });

  it("shrugs off malformed signalling, and takes new guests after it", async () => {
    await open();
    const hostId = running.host.wiring.key.id;
    const signals = malformedSignals(hostId, 1);
    for (let caller = 0; caller < 10; caller++) {
      const socket = signallingSocket(running.localUrl, `caller${caller}`);
      await once(socket, "message");
      for (let count = 0; count < 150; count++) socket.send(signals());
      socket.close();
      await once(socket, "close");
    }
    const [ann, bo] = [await client("webrtc"), await client("webrtc")];
    await seatPair(ann, bo);
    expect((await playOut([ann, bo]))[0].verified).to.equal(true);
  });
});
