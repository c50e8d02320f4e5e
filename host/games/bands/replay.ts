import type { FactRules, Game } from "../../engine/game.ts";
import { factSchema } from "./facts.ts";
import { inputSchema, kitSchema, settingsSchema } from "./inputs.ts";
import { LIMITS } from "./limits.ts";
import { POWERUPS } from "./powerups.ts";
import {
  apply,
  deadline,
  forfeit,
  presence,
  setUp,
  timeOut,
} from "./rules/flow.ts";
import type { BandsTypes } from "./rules/state.ts";
import { judge } from "./rules/tries.ts";
import { viewFor } from "./rules/view-for.ts";

const EFFECTS = Object.fromEntries(
  Object.values(POWERUPS).map(({ effect, name }) => [
    effect,
    { name, charges: 1 },
  ]),
);

const LONGEST_TURN_MS =
  LIMITS.revealMs + LIMITS.longestTurnMs + LIMITS.lookUpMsPerTurn;
const PAUSES_MS = LIMITS.awayMsPerMatch + LIMITS.asksPerMatch * LIMITS.askMs;

function needsTheList(): never {
  throw new Error("This form of Band Chain only replays logs");
}

export const factRules: FactRules<BandsTypes> = {
  schema: factSchema,
  asked: ({ turn, list }) => turn.lookUp && { typed: turn.lookUp.typed, list },
  learn: judge,
  lookUp: needsTheList,
};

/**
 * Band Chain without its list and its bots. A log holds every fact, so this is all that a guest's
 * browser loads to check a proof.
 */
export const bandsReplay: Game<BandsTypes> = {
  id: "bands",
  title: "Band Chain",
  rulesVersion: 1,
  seats: { least: 2, most: 2 },
  longestMs: LIMITS.bandsToDraw * LONGEST_TURN_MS + 2 * PAUSES_MS,
  proof: "open",
  settings: settingsSchema,
  kit: kitSchema,
  input: inputSchema,
  items: {
    kind: "consumable",
    effects: EFFECTS,
    most: Object.keys(EFFECTS).length,
    source: ({ powerups }) => (powerups === "owned" ? "owned" : "none"),
  },
  facts: factRules,
  setUp,
  apply,
  deadline,
  timeOut,
  forfeit,
  presence,
  view: viewFor,
  outcome: ({ outcome }) => outcome && { ...outcome },
  bot: needsTheList,
  equipBot: ({ powerups }, itemCount, { rng }) => ({
    kit: null,
    effects:
      powerups === "owned"
        ? rng.shuffled(Object.keys(EFFECTS)).slice(0, itemCount)
        : [],
  }),
};
