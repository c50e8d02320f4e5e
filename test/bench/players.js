// The clients' process. It plays the same matches on whichever host it is pointed at, a step at a time.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./median.js";
import { hasBingo, NUMBERS, shuffled } from "./peers/bingo-rules.js";

/** The usual length of a match. With all alike, the load is even from first call to last. */
const CALLS = 17;
const AT_ONCE = 8;

const TABLES = {
  websocket: "./parlour-table.js",
  webrtc: "./parlour-table.js",
  boardgame: "./peers/boardgame-table.js",
  colyseus: "./peers/colyseus-table.js",
};

const [via, url] = process.argv.slice(2);
const seating = import(TABLES[via]).then(({ tablesAt }) => tablesAt(url, via));
let tables = [];

async function inTurns(items, work) {
  const waiting = items.values();
  const worker = async () => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Random calls, of which the last is the first to give a bingo. */
function callsFor(boards) {
  const isWon = (calls) => boards.some((board) => hasBingo(board, calls));
  for (;;) {
    const calls = shuffled(NUMBERS).slice(0, CALLS);
    if (isWon(calls) && !isWon(calls.slice(0, -1))) return calls;
  }
}

async function playTable(table, { paceMs, most }, latencies) {
  const began = performance.now() + (paceMs ? randomInt(paceMs) : 0);
  for (const [index, number] of table.calls.slice(0, most).entries()) {
    const seat = (table.opener + index) % 2;
    if (paceMs)
      await sleep(Math.max(0, began + index * paceMs - performance.now()));
    await table.seen(seat, index);
    const sent = performance.now();
    await table.call(seat, number);
    latencies.push(performance.now() - sent);
  }
  if (most === CALLS) await table.ended();
}

const STEPS = {
  async seat({ matches }) {
    const seatTable = await seating;
    let failedJoins = 0;
    await inTurns(Array(matches).fill(), async () => {
      tables.push(await seatTable(() => failedJoins++));
    });
    return { failedJoins };
  },
  start: () =>
    inTurns(tables, async (table) => {
      const { opener, boards } = await table.start();
      Object.assign(table, { opener, calls: callsFor(boards) });
    }),
  async play({ paceMs = 0, most = CALLS } = {}) {
    const latencies = [];
    await Promise.all(
      tables.map((table) => playTable(table, { paceMs, most }, latencies)),
    );
    return {
      moves: latencies.length,
      updateBytes: tables.reduce(
        (sum, table) => sum + (table.updateBytes?.() ?? 0),
        0,
      ),
      p50Ms: percentile(latencies, 0.5),
      p99Ms: percentile(latencies, 0.99),
    };
  },
  /** Gets ready for another match each. The peers' games take a new room for it. */
  async again() {
    const matches = tables.length;
    if (tables[0].canRematch) return;
    await STEPS.leave();
    await STEPS.seat({ matches });
  },
  async leave() {
    await inTurns(tables, (table) => table.close());
    tables = [];
  },
};

process.on("message", async ({ step, details }) => {
  process.send((await STEPS[step](details)) ?? {});
});
process.on("disconnect", () => process.exit());
