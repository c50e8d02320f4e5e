import type { Game } from "../../engine/game.ts";
import { botMove } from "./bot/bot.ts";
import { answerFrom } from "./names/answer.ts";
import { bandsReplay, factRules } from "./replay.ts";
import type { BandsTypes } from "./rules/state.ts";
import { study } from "./study.ts";
import { wellKnownIndex } from "./well-known.ts";

export const bands: Game<BandsTypes> = {
  ...bandsReplay,
  facts: {
    ...factRules,
    lookUp: (question) => answerFrom(wellKnownIndex(), question),
  },
  bot: botMove,
  study,
};
