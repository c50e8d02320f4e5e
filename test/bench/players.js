// A process of clients. It plays the same matches on whichever host it is pointed at, a step at a time.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MOVES, scripted } from "./bingo-script.js";

const AT_ONCE = 8;

const BINGO_TABLES = {
  parlour: "./parlour-table.js",
  boardgame: "./peers/boardgame-table.js",
  colyseus: "./peers/colyseus-table.js",
};
const OTHER_TABLES = { bands: "./bands-table.js", echo: "./echo-table.js" };

const [url, clients] = process.argv.slice(2);
const { table: kind, ...options } = JSON.parse(clients);
const seating = import(BINGO_TABLES[kind] ?? OTHER_TABLES[kind]).then(
  ({ tablesAt }) => tablesAt(url, options),
);
let tables = [];

async function inTurns(items, work) {
  const waiting = items.values();
  const worker = async () => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

async function playTable(table, { paceMs, most }, latencies) {
  const began = performance.now() + (paceMs ? randomInt(paceMs) : 0);
  for (let index = 0; index < most; index++) {
    if (paceMs)
      await sleep(Math.max(0, began + index * paceMs - performance.now()));
    await table.turnOf(index);
    const sent = performance.now();
    await table.move(index);
    latencies.push(performance.now() - sent);
  }
  if (most === MOVES) await table.ended();
}

const STEPS = {
  async seat({ matches, processes = 1 }) {
    const seatTable = await seating;
    let failedJoins = 0;
    await inTurns(Array(matches / processes).fill(), async () => {
      const table = await seatTable(() => failedJoins++);
      tables.push(kind in BINGO_TABLES ? scripted(table) : table);
    });
    return { failedJoins };
  },
  start: () => inTurns(tables, (table) => table.start()),
  exchanges: () => tables[0].exchanges(),
  async play({ paceMs = 0, most = MOVES } = {}) {
    const latencies = [];
    await Promise.all(
      tables.map((table) => playTable(table, { paceMs, most }, latencies)),
    );
    return {
      latencies,
      updateBytes: tables.reduce(
        (sum, table) => sum + (table.updateBytes?.() ?? 0),
        0,
      ),
    };
  },
  /** Gets ready for another match each. The peers' games take a new room for it. */
  async again({ reseats } = {}) {
    const matches = tables.length;
    if (tables[0].canRematch && !reseats) return;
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
