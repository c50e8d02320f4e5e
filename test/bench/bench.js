// `npm run bench`: Parlour against boardgame.io and Colyseus. See docs/performance.md.
import { cpus, loadavg, totalmem } from "node:os";
import { resolve } from "node:path";
import { program } from "commander";
import { commaList, wholeNumberFrom } from "../../host/node/cli/arguments.ts";
import { installPeers } from "./install-peers.js";
import { median } from "./median.js";
import { FIGURES, SIZES, trialsFor } from "./plan.js";

/** On a busier machine messages queue up and share their wake-ups, which flatters `growth`. */
const FULL_MACHINE = 0.8;

const options = program
  .name("npm run bench --")
  .option("--json", "print JSON")
  .option(
    "--only <names>",
    "figures (cpuWs), groups (heap) or trials (heap.parlour)",
    commaList,
  )
  .option("--small", "a few matches, to try it out; its figures mean little")
  .option(
    "--rounds <n>",
    "how many rounds to take medians of",
    wholeNumberFrom(1, 99),
    3,
  )
  .option(
    "--profiles <dir>",
    "write a CPU profile of each paced host there",
    (path) => resolve(path),
  )
  .parse()
  .opts();

const size = options.small ? SIZES.small : SIZES.full;
const trials = trialsFor(size, options);
const groupOf = (name) => name.split(".")[0];
const rounded = (value) => Number(value.toPrecision(4));

function inWords(readings) {
  return Object.entries(readings)
    .map(([reading, value]) => `${reading} ${rounded(value)}`)
    .join(", ");
}

function trialsNamed(wanted) {
  const found = Object.keys(trials).filter(
    (name) =>
      wanted === name ||
      wanted === groupOf(name) ||
      FIGURES[wanted]?.from?.includes(name),
  );
  if (found.length > 0) return found;
  const known = [...Object.keys(FIGURES), ...Object.keys(trials)].join(", ");
  return program.error(
    `error: nothing is named "${wanted}". Choose from ${known}.`,
  );
}

/** Every reading of every round, by trial. A trial may give several rounds at once. */
async function run(names) {
  const rounds = {};
  const unread = Object.fromEntries(names.map((name) => [name, []]));
  for (const group of Map.groupBy(names, groupOf).values()) {
    for (let round = 1; round <= options.rounds; round++) {
      for (const name of group) {
        if (unread[name].length === 0)
          unread[name] = [await trials[name]()].flat();
        const readings = unread[name].shift();
        console.error(`${name}, round ${round}: ${inWords(readings)}`);
        for (const [reading, value] of Object.entries(readings)) {
          ((rounds[name] ??= {})[reading] ??= []).push(rounded(value));
        }
      }
    }
  }
  return rounds;
}

function summarise(rounds) {
  const [medians, figures, missed] = [{}, {}, []];
  for (const [name, readings] of Object.entries(rounds)) {
    medians[name] = Object.fromEntries(
      Object.entries(readings).map(([reading, values]) => [
        reading,
        median(values),
      ]),
    );
  }
  const failedJoins = Object.values(rounds)
    .flatMap((readings) => readings.failedJoins ?? [])
    .reduce((sum, count) => sum + count, 0);
  for (const [
    key,
    { from, reading, of, least, most = Infinity },
  ] of Object.entries(FIGURES)) {
    if (!from.every((name) => medians[name])) continue;
    const figure = rounded(of(...from.map((name) => medians[name][reading])));
    const isReached = least ? figure >= least : figure <= most;
    figures[key] = figure;
    const isSpoiled =
      key === "growth" &&
      (failedJoins > 0 || medians["growth.many"].machineBusy > FULL_MACHINE);
    if (!isReached || isSpoiled) missed.push(key);
  }
  const { "growth.few": few, "growth.many": many } = medians;
  if (few && many) {
    const extraKib = (many.rssMib - few.rssMib) * 1024;
    many.rssKibPerExtraMatch = rounded(extraKib / (size.many - size.paced));
  }
  return { figures, missed, failedJoins, medians };
}

function print({ figures, missed, failedJoins, medians }) {
  for (const [name, readings] of Object.entries(medians)) {
    console.log(name.padEnd(24) + inWords(readings));
  }
  console.log(`\nFailed joins: ${failedJoins}`);
  for (const [key, figure] of Object.entries(figures)) {
    const { least, most } = FIGURES[key];
    const target = least ? `at least ${least}` : `at most ${most}`;
    const verdict = missed.includes(key) ? "MISSED" : "reached";
    const judged = (least ?? most) ? target.padEnd(14) + verdict : "no target";
    console.log(key.padEnd(18) + String(figure).padEnd(10) + judged);
  }
}

const names = options.only
  ? [...new Set(options.only.flatMap(trialsNamed))]
  : Object.keys(trials);
const peers = installPeers();
const machine = {
  cpu: cpus()[0]?.model,
  cores: cpus().length,
  memoryGib: Math.round(totalmem() / 2 ** 30),
  loadAtStart: loadavg()[0],
  node: process.version,
};
const rounds = await run(names);
const summary = summarise(rounds);
if (options.json)
  console.log(
    JSON.stringify({ ...summary, rounds, size, peers, machine }, null, 2),
  );
else print(summary);
