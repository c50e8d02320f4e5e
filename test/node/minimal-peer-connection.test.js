import { setImmediate } from "node:timers/promises";
import { expect } from "chai";
import { PeerConnection } from "node-datachannel";
import { MinimalPeerConnection } from "../../host/node/webrtc/minimal-peer-connection.ts";
import { NodeConnection } from "../../host/node/webrtc/node-connection.ts";

const LOOPBACK = { iceServers: [], bindAddress: "127.0.0.1" };
/** What differs between any two connections. */
const RANDOM =
  /^(o=|a=fingerprint:|a=ice-ufrag:|a=ice-pwd:).*|\d+(?= typ host)/gm;

/** What a connection tells its listeners, in order, up to its one candidate. */
function announced(connection, begin) {
  const heard = [];
  return new Promise((resolve) => {
    connection.onLocalDescription((sdp, type) => heard.push(type, sdp));
    connection.onLocalCandidate((...found) => resolve([...heard, ...found]));
    begin(connection);
  }).finally(() => connection.close());
}

function asyncHandles() {
  process.report.excludeNetwork = true;
  const { libuv } = process.report.getReport();
  return libuv.flatMap(({ type, address }) =>
    type === "async" ? address : [],
  );
}

const offer = (connection) => connection.createDataChannel("game", {});
const alike = (heard) => heard.map((text) => text.replace(RANDOM, ""));

describe("the host's native connection", () => {
  it("announces an offer and an answer as node-datachannel's own callbacks do", async () => {
    const [, sdp] = await announced(new PeerConnection("own", LOOPBACK), offer);
    const answer = (one) => one.setRemoteDescription(sdp, "offer");
    for (const begin of [offer, answer]) {
      const own = await announced(new PeerConnection("own", LOOPBACK), begin);
      const ours = await announced(new MinimalPeerConnection(LOOPBACK), begin);
      expect(own).to.have.length(4);
      expect(alike(ours)).to.deep.equal(alike(own));
    }
  });

  it("takes two libuv handles, besides its data channel's", async () => {
    const before = new Set(asyncHandles());
    const connections = Array.from(
      { length: 20 },
      () => new NodeConnection(LOOPBACK),
    );
    // The native constructor's own callback, which the polyfill replaces, is closed on later turns.
    for (let turn = 0; turn < 5; turn++) await setImmediate();
    const taken = asyncHandles().filter((handle) => !before.has(handle));
    for (const connection of connections) connection.close();
    expect(taken.length / connections.length).to.be.within(1, 2.5);
  });
});
