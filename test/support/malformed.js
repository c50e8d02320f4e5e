// Seeded makers of broken messages. Every address in them is this machine's loopback.
import { WebSocket } from "ws";
import { Rng } from "../../host/engine/rng.ts";
import { seedNamed } from "../../host/engine/seed.ts";

const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e308,
  2 ** 53,
  "",
  "__proto__",
  "x\ud83c",
  "\0",
  "y".repeat(3000),
  [],
  [[[[[[[[[[]]]]]]]]]],
  {},
  JSON.parse('{"__proto__":{"type":"act"}}'),
  { toString: 1, length: 1e9 },
];

const SDP = [
  "v=0",
  "o=- 1 1 IN IP4 127.0.0.1",
  "s=-",
  "t=0 0",
  "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
  "c=IN IP4 127.0.0.1",
  "a=mid:0",
  "a=setup:actpass",
  "a=sctp-port:5000",
  "a=max-message-size:262144",
  "a=ice-ufrag:abcd",
  "a=ice-pwd:abcdefghijklmnopqrstuv",
  `a=fingerprint:sha-256 ${Array(32).fill("AB").join(":")}`,
];

/** Replaces or drops one part of a good message, at any depth. */
function damaged(value, rng) {
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || rng.chance(10)) return rng.pick(ODD_VALUES);
  const key = rng.pick(keys);
  const copy = structuredClone(value);
  copy[key] = rng.chance(20) ? undefined : damaged(value[key], rng);
  return copy;
}

function written(message, rng) {
  const text = JSON.stringify(damaged(message, rng));
  const roll = rng.below(100);
  if (roll < 5) return text.slice(0, rng.below(text.length));
  if (roll < 8) return Buffer.from([0, rng.below(256), rng.below(256)]);
  if (roll < 9)
    return text.replace(
      /}$/,
      `,"payload":${"[".repeat(5000)}${"]".repeat(5000)}}`,
    );
  return text;
}

/** Near misses of each request. `code` is a room of the sender's own. */
export function malformedFrames(code, seed) {
  const rng = new Rng(seedNamed(`frames:${seed}`));
  const hex = "ab".repeat(32);
  const person = { token: hex, name: "Mal", avatar: "fox" };
  const requests = [
    { type: "act", turn: 1, input: { type: "call", number: 3 } },
    { type: "act", input: { type: "ready", board: [1, 2, 3] } },
    {
      type: "act",
      input: { type: "skill", effect: "CELL_SWAP", from: 1, to: 2 },
    },
    { type: "act", input: { type: "playBand", bandName: "Blur" } },
    {
      type: "act",
      input: {
        type: "usePowerup",
        powerupType: "zapper",
        targetBandName: "Blur",
      },
    },
    { type: "act", input: { type: "declareIntent", kinds: ["attack"] } },
    { type: "act", input: { type: "playCard", id: 1 } },
    { type: "hello", protocol: 1, challenge: hex },
    {
      type: "create",
      game: "bingo",
      settings: { mode: "casual" },
      bots: ["easy"],
      ...person,
    },
    { type: "join", code, watch: true, ...person },
    { type: "resume", code, token: hex },
    { type: "configure", settings: { turnSeconds: 20 }, capacity: 2 },
    { type: "kit", kit: { aircraft: "a", deck: ["b"] } },
    { type: "ready", commitment: hex, entropy: hex },
    { type: "chat", text: "hello" },
    { type: "link", message: "hello", signature: "0x00" },
    { type: "equip", tokenIds: ["1"] },
    { type: "choose", effects: ["NULLIFY"] },
    { type: "remove", member: "abc" },
  ];
  let id = 1000;
  return () => written({ id: id++, ...rng.pick(requests) }, rng);
}

/** Near misses of each signalling message, addressed to a host. */
export function malformedSignals(hostId, seed) {
  const rng = new Rng(seedNamed(`signals:${seed}`));
  return () => {
    const lines = SDP.map((line) =>
      rng.chance(8) ? line.slice(0, rng.below(line.length)) : line,
    );
    const sdp = { type: "offer", sdp: `${lines.join("\r\n")}\r\n` };
    const serialization = rng.pick([
      "raw",
      "raw",
      "json",
      "binary",
      "constructor",
    ]);
    const candidate = {
      candidate: `candidate:1 1 UDP ${rng.pick([1, "x", -1])} 127.0.0.1 9 typ host`,
      sdpMid: "0",
    };
    const type = rng.pick([
      "OFFER",
      "OFFER",
      "ANSWER",
      "CANDIDATE",
      "CANDIDATE",
      "EXPIRE",
      "ERROR",
      "OPEN",
      "ID-TAKEN",
    ]);
    const payload = {
      type: rng.pick(["data", "data", "media"]),
      connectionId: `dc_${rng.below(2)}`,
      sdp,
      serialization,
      candidate,
    };
    return written({ type, dst: hostId, payload }, rng);
  };
}

export function signallingSocket(url, id) {
  return new WebSocket(
    new URL(`signal/peerjs?key=peerjs&id=${id}&token=t`, url),
  );
}
