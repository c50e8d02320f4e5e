// Malformed frames and signalling, and one client flooding, beside matches that must go on.
import assert from "node:assert/strict";
import { once } from "node:events";
import { Client } from "../../host/client/client.ts";
import { GAMES } from "../../host/games/index.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import {
  malformedFrames,
  malformedSignals,
  signallingSocket,
} from "../support/malformed.js";
import { connect, dialTo, serveProcess } from "../support/real-host.js";

/** Under the rate limits, so that each message is read and not merely counted. */
const FRAMES_PER_CONNECTION = 500;
const SIGNALS_PER_SOCKET = 150;
const FLOOD_FRAMES = 5000;

/** From a seat in a live match of its own, waiting for the host to catch up after each batch. */
async function sendFrames(url, round) {
  const { hostId, dial } = await dialTo(
    url,
    round % 4 === 0 ? "webrtc" : "websocket",
  );
  let channel;
  let connections = 0;
  const keepChannel = async (...args) => (
    connections++,
    (channel = await dial(...args))
  );
  const client = new Client({ hostId, dial: keepChannel });
  const game = GAMES[round % GAMES.length].id;
  const { result } = await client.create({ game, name: "Mal", bots: ["easy"] });
  if (round % 2 === 0) await client.ready();
  const next = malformedFrames(result.code, round);
  for (let sent = 1; sent <= FRAMES_PER_CONNECTION; sent++) {
    channel.send(next());
    if (sent % 50 === 0) assert.ok((await client.request("list", {})).ok);
  }
  assert.equal(connections, 1);
  client.close();
  return FRAMES_PER_CONNECTION;
}

async function sendSignals(url, hostId, round) {
  const socket = signallingSocket(url, `caller${round}`);
  const next = malformedSignals(hostId, round);
  await once(socket, "message");
  for (let sent = 0; sent < SIGNALS_PER_SOCKET; sent++) socket.send(next());
  socket.close();
  await once(socket, "close");
  return SIGNALS_PER_SOCKET;
}

/** The PeerServer's timer has by now been through every message queued for nobody, and still runs. */
async function expiredCall(url) {
  const socket = signallingSocket(url, "last");
  await once(socket, "message");
  const candidate = {
    candidate: "candidate:1 1 UDP 1 127.0.0.1 9 typ host",
    sdpMid: "0",
  };
  const payload = { type: "data", connectionId: "dc_0", candidate };
  socket.send(JSON.stringify({ type: "CANDIDATE", dst: "nobody", payload }));
  assert.match(String(await once(socket, "message")), /EXPIRE/);
  socket.close();
}

async function flood(url) {
  const { hostId, dial } = await dialTo(url, "websocket");
  const channel = await dial(hostId, new AbortController().signal);
  const dropped = new Promise((resolve) => (channel.onClose = resolve));
  for (let id = 0; id < FLOOD_FRAMES; id++)
    channel.send(`{"id":${id},"type":"list"}`);
  await dropped;
}

export async function garbageBesideMatches({ messages }) {
  const served = await serveProcess([
    "--no-chain",
    "--limit",
    "requestBurst=600",
  ]);
  const { url } = served;
  const pair = [await connect(url), await connect(url)];
  const report = { frames: 0, signals: 0, floods: 0, matchesBeside: 0 };
  const isSending = () => report.frames + report.signals < messages;
  const send = async () => {
    for (let round = 0; isSending(); round++) {
      report.frames += await sendFrames(url, round);
      for (const part of [0, 1, 2]) {
        report.signals += await sendSignals(
          url,
          pair[0].hostId,
          round * 3 + part,
        );
      }
      await flood(url);
      report.floods++;
    }
  };
  const play = async () => {
    do {
      assert.ok((await playOut(pair, { thinkMs: 30 }))[0].verified);
      report.matchesBeside++;
    } while (isSending());
  };
  try {
    await seatPair(...pair);
    pair[0].subscribe(({ link }) => assert.notEqual(link, "reconnecting"));
    await Promise.all([send(), play()]);
    pair.push(await connect(url));
    await expiredCall(url);
    assert.doesNotMatch(served.output.stderr, /"level":50/);
    return report;
  } finally {
    for (const client of pair) client.close();
    assert.equal((await served.kill()).code, 0, served.output.stderr);
  }
}
