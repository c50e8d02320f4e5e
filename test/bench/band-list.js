// Times an import and the look-ups after it, and counts how much of the file was well-known.
// Usage: node test/bench/band-list.js FILE [COLUMN]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { systemClock } from "../../host/engine/clock.ts";
import { importBands } from "../../host/node/bands/import.ts";
import { bandService } from "../../host/node/bands/service.ts";

const LOOK_UPS = 2000;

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

async function timeLookUps(label, ask, names) {
  const times = [];
  let suggested = 0;
  const { cpuMs } = await timed(async () => {
    for (const typed of names) {
      const start = performance.now();
      if ((await ask({ typed, list: "everything" })).suggestion) suggested++;
      times.push(performance.now() - start);
    }
  });
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(times.length * share) - 1].toFixed(2);
  console.log(
    `${label}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms, ` +
      `mean CPU ${(cpuMs / names.length).toFixed(2)} ms; ${suggested} of ${names.length} got a suggestion`,
  );
}

async function measure(file, column, dataDir) {
  const { result, ms, cpuMs } = await timed(() =>
    importBands(file, dataDir, { column }),
  );
  const { added, skipped } = result;
  const read = [...skipped.values()].flat().length + added.length;
  const wellKnown = skipped.get("already well-known")?.length ?? 0;
  console.log(
    `Read ${read} names: ${wellKnown} well-known, ${added.length} added`,
  );
  console.log(`Import: ${ms.toFixed(0)} ms, CPU ${cpuMs.toFixed(0)} ms`);
  if (added.length === 0) return;

  const ask = bandService({ dataDir, clock: systemClock });
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const load = await timed(() => ask({ typed: added[0], list: "everything" }));
  stalls.disable();
  console.log(
    `First look-up, which loads the imports: ${load.ms.toFixed(0)} ms, CPU ${load.cpuMs.toFixed(0)} ms, ` +
      `longest stall ${(stalls.max / 1e6).toFixed(0)} ms`,
  );

  const names = Array.from(
    { length: LOOK_UPS },
    (_, turn) => added[Math.floor((turn * added.length) / LOOK_UPS)],
  );
  await timeLookUps("Imported names", ask, names);
  await timeLookUps("With one letter wrong", ask, names.map(withSlip));
}

const [file, column] = process.argv.slice(2);
const dataDir = await mkdtemp(join(tmpdir(), "parlour-bench-"));
try {
  if (!file)
    throw new Error("Usage: node test/bench/band-list.js FILE [COLUMN]");
  await measure(file, column, dataDir);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await rm(dataDir, { recursive: true });
}
