// Hours pass on an injected clock, with pages left open everywhere that a page can be.
import { startParty } from "../../host/node/testing/memory-party.ts";
import { bingoUnderWay } from "../support/bingo-play.js";
import { memoryHost } from "../support/memory-host.js";

const HOUR = 60 * 60_000;
const TABLES = ["rooms", "parties", "entries", "inbox", "proofs"];

function countTimers(clock) {
  const pending = new Set();
  const after = clock.after.bind(clock);
  clock.after = (ms, task) => {
    const cancel = after(ms, () => (pending.delete(cancel), task()));
    pending.add(cancel);
    return () => (pending.delete(cancel), cancel());
  };
  return pending;
}

async function leavePagesOpen(parlour) {
  await parlour.openRoom("bands", { listed: true });
  await parlour.spectator((await bingoUnderWay(parlour)).code);
  const party = await startParty(parlour, 2);
  await party.deal("dogfight");
  const searcher = await parlour.person("Di", "203.0.113.7");
  await searcher.join("222222");
  await searcher.client.quickMatch({ game: "bingo", name: "Di" });
}

/** What grew between the end of the first `settleHours`, in which matches time out, and `hours` later. */
export async function idleHours({ settleHours, hours }) {
  let logLines = 0;
  const note = () => void logLines++;
  const parlour = await memoryHost({ log: { info: note, error: note } });
  const timers = countTimers(parlour.clock);
  // Again, so that the host's own timers are counted.
  await parlour.restart();
  const one = (sql) => Object.values(parlour.database.prepare(sql).get())[0];
  const reading = async () => ({
    timers: timers.size,
    rows: one(
      `SELECT ${TABLES.map((it) => `(SELECT count(*) FROM ${it})`).join(" + ")}`,
    ),
    pages: one("PRAGMA page_count"),
    logLines,
    listed: (await parlour.host.services.directory.listed()).length,
    connections: parlour.host.connections.size,
  });
  try {
    await leavePagesOpen(parlour);
    await parlour.advance(settleHours * HOUR);
    const before = await reading();
    await parlour.advance(hours * HOUR);
    const after = await reading();
    return Object.fromEntries(
      Object.keys(before).map((key) => [key, after[key] - before[key]]),
    );
  } finally {
    await parlour.stop();
  }
}
