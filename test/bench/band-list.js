// Times look-ups in the well-known list. Given a file, it also times its import and the look-ups
// after it, and counts how much of the file was well-known.
// Usage: node test/bench/band-list.js [FILE [COLUMN]]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { systemClock } from "../../host/engine/clock.ts";
import { shippedBands } from "../../host/games/bands/list/index.ts";
import { importBands } from "../../host/node/bands/import.ts";
import { bandService } from "../../host/node/bands/service.ts";

const LOOK_UPS = 2000;

function sampleOf(names, count) {
  return Array.from(
    { length: count },
    (_, at) => names[Math.floor((at * names.length) / count)],
  );
}

const WELL_KNOWN = shippedBands().map(({ name }) => name);
const ALLOWED = ["Velvet Teapots", "Marmalade Moths", "Aardvark Polka"];
/** The longest chain that there can be, since every look-up is compared with it. */
const CHAIN = {
  letter: "S",
  opening: false,
  played: [...ALLOWED, ...sampleOf(WELL_KNOWN, 196)],
  allowed: ALLOWED,
  zapped: [],
};

async function timed(task) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const result = await task();
  const { user, system } = process.cpuUsage(cpu);
  return {
    result,
    ms: performance.now() - start,
    cpuMs: (user + system) / 1000,
  };
}

function withSlip(name, turn) {
  const at = turn % name.length;
  return `${name.slice(0, at)}${"qxzj"[turn % 4]}${name.slice(at + 1)}`;
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(times.length * share) - 1].toFixed(2);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

/** A name's best of three runs is its own cost, less the pauses that other work puts in. */
async function timeLookUps(label, ask, list, names) {
  const runs = [[], [], []];
  for (const times of runs) {
    for (const typed of names) {
      const start = performance.now();
      await ask({ typed, list, chain: CHAIN });
      times.push(performance.now() - start);
    }
  }
  const best = names.map((_, at) => Math.min(...runs.map((run) => run[at])));
  console.log(`${label}, first run: ${spread(runs[0])}`);
  console.log(`${label}, best of three: ${spread(best)}`);
}

async function timeList(ask, list, names) {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  await setTimeout(5);
  const load = await timed(() => ask({ typed: names[0], list }));
  // The monitor sees a stall only at its next tick.
  await setTimeout(5);
  stalls.disable();
  console.log(
    `First look-up, which builds the index: ${load.ms.toFixed(0)} ms, CPU ${load.cpuMs.toFixed(0)} ms, ` +
      `longest stall ${(stalls.max / 1e6).toFixed(0)} ms`,
  );
  const sample = sampleOf(names, LOOK_UPS);
  await timeLookUps("As listed", ask, list, sample);
  await timeLookUps("With one letter wrong", ask, list, sample.map(withSlip));
}

async function timeImport(file, column, dataDir) {
  const { result, ms, cpuMs } = await timed(() =>
    importBands(file, dataDir, { column }),
  );
  const { added, skipped } = result;
  const read = [...skipped.values()].reduce(
    (sum, { count }) => sum + count,
    added.length,
  );
  const wellKnown = skipped.get("already well-known")?.count ?? 0;
  console.log(
    `Read ${read} names: ${wellKnown} well-known, ${added.length} added`,
  );
  console.log(`Import: ${ms.toFixed(0)} ms, CPU ${cpuMs.toFixed(0)} ms`);
  return added;
}

const [file, column] = process.argv.slice(2);
const dataDir = await mkdtemp(join(tmpdir(), "parlour-bench-"));
try {
  const ask = bandService({ dataDir, clock: systemClock });
  console.log(`The well-known list: ${WELL_KNOWN.length} names`);
  await timeList(ask, "well-known", WELL_KNOWN);
  const added = file ? await timeImport(file, column, dataDir) : [];
  if (added.length > 0) await timeList(ask, "everything", added);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await rm(dataDir, { recursive: true });
}
