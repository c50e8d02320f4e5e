// kill -9 at random moments under live matches of every game. Each seat's acknowledged moves must be
// exactly its moves in the match's proof: none lost, none doubled.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { Rng } from "../../host/engine/rng.ts";
import { check } from "../../host/engine/schema.ts";
import { seedNamed } from "../../host/engine/seed.ts";
import { verifyProof } from "../../host/engine/verify.ts";
import { GAMES } from "../../host/games/index.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect, serveProcess } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";

const SECRET = "soak";
/** One table in this many is on data channels, whose clients take seconds to notice a kill. */
const WEBRTC_EVERY = 5;
const THINK_MS = 100;

/**
 * Gives a map from match id to this client's moves and their answers, in the order sent. Answers can
 * come in another order: after a restart, that of a repeat may follow that of the next move.
 */
function noteMoves(client) {
  const byMatch = new Map();
  const request = client.request.bind(client);
  client.request = (type, fields) => {
    const reply = request(type, fields);
    if (type !== "act") return reply;
    const { id } = client.state.match;
    byMatch.set(id, [
      ...(byMatch.get(id) ?? []),
      { input: fields.input, reply },
    ]);
    return reply;
  };
  return byMatch;
}

/** Once each has had an answer from the host that is running now. */
const allBack = (clients) =>
  Promise.all(clients.map((client) => client.request("list", {})));

async function checkMatch(url, { id, game, sentBySeat }) {
  const headers = { authorization: `Bearer ${SECRET}` };
  const proof = await (await fetch(`${url}proof/${id}`, { headers })).json();
  assert.equal(verifyProof(proof, GAMES).problem, undefined);
  let moves = 0;
  for (const [seat, byMatch] of sentBySeat.entries()) {
    const logged = proof.record.log.filter(
      (entry) => entry.kind === "input" && entry.seat === seat,
    );
    const acknowledged = [];
    for (const { input, reply } of byMatch.get(id) ?? []) {
      if ((await reply).ok) acknowledged.push(check(game.input, input).value);
    }
    assert.deepEqual(
      logged.map(({ input }) => input),
      acknowledged,
    );
    moves += acknowledged.length;
  }
  return moves;
}

export async function killsUnderLoad({ kills, matches, seed = 1 }) {
  const rng = new Rng(seedNamed(`kills:${seed}`));
  const flags = ["--no-chain", "--data", scratchFolder(), "--secret", SECRET];
  let served = await serveProcess(flags);
  const { url, port } = served;
  const clients = [];
  const onSockets = [];
  const finished = [];
  let killing = true;
  let thinkMs = THINK_MS;

  async function keepPlaying(pair, game) {
    const sentBySeat = pair.map(noteMoves);
    do {
      const results = await playOut(pair, { game, thinkMs: () => thinkMs });
      assert.ok(results.every(({ verified }) => verified));
      finished.push({ id: pair[0].state.room.match.id, game, sentBySeat });
    } while (killing);
  }

  try {
    const tables = [];
    for (let table = 0; table < matches; table++) {
      const via = table % WEBRTC_EVERY === 0 ? "webrtc" : "websocket";
      const pair = [await connect(url, via), await connect(url, via)];
      const game = GAMES[table % GAMES.length];
      clients.push(...pair);
      if (via === "websocket") onSockets.push(...pair);
      await seatPair(...pair, game.id, { turnSeconds: 10 });
      tables.push([pair, game]);
    }
    const playing = Promise.all(tables.map((table) => keepPlaying(...table)));
    const killer = async () => {
      for (let kill = 0; kill < kills; kill++) {
        // Most kills fall in full play. The rest fall while clients are still coming back.
        if (kill % 4 !== 3) await allBack(kill % 4 === 0 ? clients : onSockets);
        await pause(rng.between(0, 1500));
        const { stderr } = await served.kill("SIGKILL");
        assert.doesNotMatch(stderr, /"level":50/);
        served = await serveProcess([...flags, "--port", port]);
      }
      killing = false;
      thinkMs = 60;
    };
    await Promise.all([playing, killer()]);

    let moves = 0;
    for (const match of finished) moves += await checkMatch(url, match);
    return {
      kills,
      liveMatches: matches,
      matchesVerified: finished.length,
      movesChecked: moves,
    };
  } finally {
    for (const client of clients) client.close();
    await served.kill();
  }
}
