// Matches between two network namespaces that lose packets, and are cut apart for a while.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { GAMES } from "../../host/games/index.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import { farSide, filterPackets } from "../support/namespace.js";
import { connect, serveProcess } from "../support/real-host.js";

const LOSS_PERCENT = 10;

export async function overBadNetwork({ matches, partitionMs, games = GAMES }) {
  const far = await farSide();
  const losing = (percent) => {
    const rule =
      percent === 100
        ? "iifname far drop"
        : `iifname far numgen random mod 100 < ${percent} drop`;
    for (const side of [[], far.prefix]) filterPackets([rule], side);
  };
  const served = await serveProcess(["--no-chain", "--lan"], far);
  const clients = [];
  try {
    losing(LOSS_PERCENT);
    const tables = await Promise.all(
      Array.from({ length: matches }, async (_, table) => {
        const pair = await Promise.all([
          connect(served.url),
          connect(served.url),
        ]);
        const game = games[table % games.length];
        clients.push(...pair);
        await seatPair(...pair, game.id, { turnSeconds: 60 });
        return { pair, game };
      }),
    );
    const playing = Promise.all(
      tables.map(({ pair, game }) => playOut(pair, { game, thinkMs: 200 })),
    );
    await Promise.all(
      clients.map((client) =>
        client.until(({ match }) => match?.view.turn > 0),
      ),
    );

    const lost = new Set();
    for (const client of clients)
      client.subscribe(
        ({ link }) => link === "reconnecting" && lost.add(client),
      );
    losing(100);
    await pause(partitionMs);
    losing(LOSS_PERCENT);

    const results = await playing;
    for (const [first, second] of results) {
      assert.ok(first.verified);
      assert.deepEqual(first, second);
    }
    assert.ok(
      lost.size > 0 &&
        clients.every(({ state }) => state.route !== "websocket"),
    );
    const endings = results.map(
      ([{ outcome }], at) => `${tables[at].game.id}: ${outcome.reason}`,
    );
    return {
      lossPercent: LOSS_PERCENT,
      partitionMs,
      reconnected: lost.size,
      endings,
    };
  } finally {
    for (const client of clients) client.close();
    await served.kill();
    filterPackets([]);
    far.close();
  }
}
