// `npm run soak [-- NAME…]`: the long runs, in a network of their own. `npm test` has short versions.
import {
  isInsideNamespace,
  missingPrograms,
  nodeInNamespace,
} from "../support/namespace.js";
import { overBadNetwork } from "./bad-network.js";
import { joinPlayLeave } from "./cycles.js";
import { garbageBesideMatches } from "./garbage.js";
import { killsUnderLoad } from "./kills.js";

/** The last reading against the first, taken once the host has warmed up. */
const FLAT = 1.1;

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
