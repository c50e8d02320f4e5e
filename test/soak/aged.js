// A host with a year behind it: how soon it serves after a start, and what grows while it is idle.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ageChain } from "../support/aged-chain.js";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { ageJournal } from "./aged-journal.js";
import { watchedHost } from "./watched-host.js";

/** As often as the page of an uncollected stake has asked. */
const POLL_MS = 1500;
const SETTLED_MS = 1000;

/** Undefined while the chain is starting. */
async function newestBlock(url) {
  const response = await fetch(`${url}rpc`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      ...{ jsonrpc: "2.0", id: 1 },
      ...{ method: "eth_getBlockByNumber", params: ["latest", false] },
    }),
  });
  return response.ok ? (await response.json()).result : undefined;
}

async function chainIsUp(url) {
  for (; ; await pause(100)) {
    const block = await newestBlock(url);
    if (block) return block;
  }
}

async function startMatch(url, via) {
  const pair = await Promise.all([connect(url, via), connect(url, via)]);
  await seatPair(...pair);
  await Promise.all(pair.map((one) => one.ready()));
  await pair[0].until(({ match }) => match);
  return pair;
}

/** Waits until the journal is no longer written to. Gives the longest that a request waited meanwhile. */
async function pruningIsOver(client, wal) {
  let longestMs = 0;
  while (Date.now() - statSync(wal).mtimeMs < SETTLED_MS) {
    const sent = performance.now();
    await client.request("list", {});
    longestMs = Math.max(longestMs, performance.now() - sent);
    await pause(60);
  }
  return Math.round(longestMs);
}

async function reading(served, data) {
  const { total, text } = await served.collectedMetrics();
  const bytes = (name) => statSync(join(data, name)).size;
  return {
    heapKiB: Math.round(total("nodejs_heap_size_used_bytes") / 1024),
    journalBytes: bytes("journal.sqlite") + bytes("journal.sqlite-wal"),
    chainBytes: bytes("practice-chain/blocks.jsonl"),
    logBytes: served.output.stderr.length,
    series: text.match(/^parlour_/gm).length,
    rooms: total("parlour_rooms"),
  };
}

async function idleGrowth(served, data, idleMs) {
  const before = await reading(served, data);
  for (let idled = 0; idled < idleMs; idled += POLL_MS) {
    assert.ok(await newestBlock(served.url));
    await pause(POLL_MS);
  }
  const after = await reading(served, data);
  return Object.fromEntries(
    Object.keys(before).map((key) => [key, after[key] - before[key]]),
  );
}

/** `pages` pairs of guests finish a match and stay, for `idleMs`. */
export async function agedHost({ transactions, pages, idleMs, ...past }) {
  const data = scratchFolder();
  const [newest] = await Promise.all([
    ageChain(data, transactions),
    ageJournal(data, past),
  ]);

  const began = performance.now();
  const sinceStart = () => Math.round(performance.now() - began);
  const served = await watchedHost(["--data", data]);
  const clients = [];
  try {
    clients.push(...(await startMatch(served.url, "websocket")));
    const casualMs = sinceStart();
    const playing = playOut(clients);
    const { number } = await chainIsUp(served.url);
    const chainMs = sinceStart();
    assert.ok(Number(number) >= newest.number, "The chain has lost blocks");
    assert.ok((await playing)[0].verified);

    const wal = join(data, "journal.sqlite-wal");
    const longestWaitWhilePruningMs = await pruningIsOver(clients[0], wal);
    for (let page = 1; page < pages; page++) {
      const pair = await startMatch(
        served.url,
        page % 2 ? "webrtc" : "websocket",
      );
      clients.push(...pair);
      assert.ok((await playOut(pair))[0].verified);
    }
    const { rooms } = await reading(served, data);
    assert.ok(rooms >= past.rooms + pages, "Stored rooms did not open");
    const grownWhileIdle = await idleGrowth(served, data, idleMs);
    return { casualMs, chainMs, longestWaitWhilePruningMs, grownWhileIdle };
  } finally {
    for (const client of clients) client.close();
    await served.kill();
  }
}
