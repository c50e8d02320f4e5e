// `npm run soak [-- NAME…]`: the long runs, in a network of their own. `npm test` has short versions.
import "../support/compile-cache.js";
import {
  isInsideNamespace,
  missingPrograms,
  nodeInNamespace,
} from "../support/namespace.js";
import { agedHost } from "./aged.js";
import { overBadNetwork } from "./bad-network.js";
import { joinPlayLeave } from "./cycles.js";
import { garbageBesideMatches } from "./garbage.js";
import { idleHours } from "./idle-hours.js";
import { killsUnderLoad } from "./kills.js";
import { watchedHost } from "./watched-host.js";

/** The last reading against the first, taken once the host has warmed up. */
const FLAT = 1.1;

const AGED_TARGETS = { casualMs: 2000, chainMs: 10_000 };
/** In two idle minutes, V8's own caches move the heap by less than this. */
const HEAP_NOISE_KIB = 1024;

const RUNS = {
  kills: () => killsUnderLoad({ kills: 100, matches: 50 }),
  network: () => overBadNetwork({ matches: 9, partitionMs: 20_000 }),
  garbage: () => garbageBesideMatches({ messages: 100_000 }),
  async memory() {
    const { readings } = await joinPlayLeave({ cycles: 10_000 });
    const growth = (key) =>
      Number((readings.at(-1)[key] / readings[0][key]).toFixed(2));
    const [heapGrowth, residentGrowth] = [
      growth("heapMiB"),
      growth("residentMiB"),
    ];
    if (Math.max(heapGrowth, residentGrowth) > FLAT) process.exitCode = 1;
    return { heapGrowth, residentGrowth, readings };
  },
  async aged() {
    // An aged host has run before, so its code is in the compile cache, which Node keeps by V8's flags.
    await (await watchedHost([])).kill();
    const report = await agedHost({
      ...{ matches: 100_000, transactions: 10_000 },
      ...{ rooms: 100, parties: 500, damaged: 20 },
      ...{ pages: 10, idleMs: 120_000 },
    });
    const grownInAWeek = await idleHours({ settleHours: 9, hours: 7 * 24 });
    const { heapKiB, ...stored } = report.grownWhileIdle;
    const missed = [
      ...Object.keys(AGED_TARGETS).filter(
        (it) => report[it] > AGED_TARGETS[it],
      ),
      ...(heapKiB > HEAP_NOISE_KIB ? ["heapKiB"] : []),
      ...[stored, grownInAWeek].flatMap((grown) =>
        Object.keys(grown).filter((it) => grown[it] > 0),
      ),
    ];
    if (missed.length > 0) process.exitCode = 1;
    return { ...report, grownInAWeek, missed };
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(RUNS, name));
if (unknown) throw new Error(`Choose from: ${Object.keys(RUNS).join(", ")}.`);

if (isInsideNamespace) {
  for (const name of asked.length > 0 ? asked : Object.keys(RUNS)) {
    console.log(name, JSON.stringify(await RUNS[name]()));
  }
} else {
  const missing = missingPrograms([]);
  if (missing.length > 0)
    throw new Error(`This needs Linux and: ${missing.join(", ")}.`);
  process.exitCode = await nodeInNamespace(process.argv.slice(1));
}
process.exit();
