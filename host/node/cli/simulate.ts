import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import type { Game } from "../../engine/game.ts";
import type { Proof } from "../../engine/proof.ts";
import { check } from "../../engine/schema.ts";
import { STRENGTHS, type Strength } from "../../engine/set-up.ts";
import { simulate, type Tally } from "../../engine/simulate.ts";
import type { OwnBot, OwnBotReport } from "../own-bot.ts";
import { print } from "../terminal.ts";
import { commaList, json, wholeNumberFrom } from "./arguments.ts";
import {
  gameNamed,
  type GameOptions,
  loadCatalog,
  withGameOption,
} from "./games.ts";

interface SimulateOptions extends GameOptions {
  matches: number;
  seed: string;
  bots?: Strength[];
  myBot?: string;
  thinkMs: number;
  settings?: unknown;
  items?: number;
  json?: boolean;
  proofs?: string;
}

function strengths(text: string): Strength[] {
  return commaList(text).map((name) => {
    const strength = STRENGTHS.find((known) => known === name);
    if (strength) return strength;
    throw new InvalidArgumentError(`Each bot is ${STRENGTHS.join(", ")}.`);
  });
}

function proofWriter(folder: string): (proof: Proof) => void {
  mkdirSync(folder, { recursive: true });
  return (proof) =>
    writeFileSync(
      join(folder, `${proof.record.matchId}.json`),
      `${JSON.stringify(proof)}\n`,
    );
}

/** A strength for each seat. A bot of one's own comes first, and is told that it is hard. */
function lineUp({ title, seats }: Game, options: SimulateOptions): Strength[] {
  const own: Strength[] = options.myBot ? ["hard"] : [];
  const [least, most] = [seats.least - own.length, seats.most - own.length];
  const bots = options.bots ?? Array<Strength>(least).fill("hard");
  if (bots.length >= least && bots.length <= most) return [...own, ...bots];
  const range = least === most ? least : `${least} to ${most}`;
  const noun = most === 1 ? "bot" : "bots";
  throw new Error(
    `${title} takes ${range} ${noun}${options.myBot ? " beside yours" : ""}.`,
  );
}

async function ownBotFor(
  game: Game,
  seats: number,
  { myBot, thinkMs }: SimulateOptions,
): Promise<OwnBot | undefined> {
  if (!myBot) return undefined;
  const { importBot, OwnBot } = await import("../own-bot.ts");
  return new OwnBot(await importBot(myBot, game), { seats, thinkMs });
}

function printStanding(
  { wins, winsBySeat, timeOuts, firstTimeOut }: OwnBotReport,
  { matches, draws }: Tally,
): void {
  const percent = (count: number): string =>
    `${((100 * count) / matches).toFixed(1)}%`;
  const evenShare = (matches - draws) / winsBySeat.length;
  print(
    `Your bot won ${wins} of ${matches} (${percent(wins)}), where an even share is ${percent(evenShare)}. By seat: ${winsBySeat.join(", ")}.`,
  );
  if (firstTimeOut)
    print(
      `Clocks that ran out on it: ${timeOuts}. The first was in ${firstTimeOut}.`,
    );
}

async function run(gameId: string, options: SimulateOptions): Promise<void> {
  const game = gameNamed(await loadCatalog(options), gameId);
  const bots = lineUp(game, options);
  const settings = check(game.settings, options.settings ?? {});
  if (!settings.ok) throw new Error(`Bad --settings: ${settings.problem}`);
  const source = game.items?.source(settings.value) ?? "none";
  const mostItems = source === "none" ? 0 : (game.items?.most ?? 0);
  const itemCount = options.items ?? mostItems;
  if (itemCount > mostItems) {
    throw new Error(`With these settings --items can be at most ${mostItems}.`);
  }
  const challenger = await ownBotFor(game, bots.length, options);

  const startedAt = performance.now();
  const tally = simulate(game, {
    matches: options.matches,
    seed: options.seed,
    strengths: bots,
    settings: settings.value,
    itemCount,
    challenger,
    ...(options.proofs ? { onProof: proofWriter(options.proofs) } : {}),
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const movesPerSecond = Math.round(tally.moves / seconds);
  const report = { game: game.id, bots, ...tally, movesPerSecond };
  if (options.json)
    print(JSON.stringify({ ...report, myBot: challenger?.report }, null, 2));
  else {
    for (const [name, value] of Object.entries(report)) {
      print(`${name}: ${JSON.stringify(value)}`);
    }
    if (challenger) printStanding(challenger.report, tally);
  }
  if (tally.verified < tally.matches) {
    throw new Error(
      `${tally.matches - tally.verified} matches did not verify. A replay differs if the rules use Math.random, Date or a variable outside the state.`,
    );
  }
}

export function simulateCommand(): Command {
  return withGameOption(new Command("simulate"))
    .description("have bots play with no network, and count the results")
    .argument("<game>", "the game's id, such as bingo")
    .option("--matches <n>", "how many", wholeNumberFrom(1, 10_000_000), 100)
    .option("--seed <text>", "the same seed gives the same matches", "1")
    .option(
      "--bots <list>",
      "a strength for each seat, such as hard,easy",
      strengths,
    )
    .option(
      "--my-bot <file>",
      "seat your own bot; --bots then lists its rivals",
    )
    .option(
      "--think-ms <n>",
      "how long your bot may take over one answer",
      wholeNumberFrom(1, 3_600_000),
      5000,
    )
    .option("--settings <json>", "the room's settings", json)
    .option(
      "--items <n>",
      "how many items each bot brings",
      wholeNumberFrom(0, 64),
    )
    .option("--json", "print JSON")
    .option("--proofs <dir>", "write each match's proof here")
    .action(run);
}
