import { playBotMatch } from "../../engine/bot-match.ts";
import type { Game, Study } from "../../engine/game.ts";
import { nth } from "../../engine/indexed.ts";
import { seedNamed } from "../../engine/seed.ts";
import type { Item, Seat, SetUp } from "../../engine/set-up.ts";
import { SKILL_EFFECTS, SKILLS } from "./skills.ts";
import type { BingoState, BingoTypes } from "./state.ts";
import type { BingoSettings } from "./types.ts";

interface Score {
  matches: number;
  wins: number;
}

type Rivals = "againstOthers" | "againstNone";

function loadoutName(items: readonly Item[]): string {
  return SKILL_EFFECTS.filter((skill) =>
    items.some(({ effect }) => effect === skill),
  )
    .map((skill) => SKILLS[skill].name)
    .join(" + ");
}

function withRate({
  matches,
  wins,
}: Score): Score & { winRate: number | null } {
  const winRate = matches ? Math.round((wins / matches) * 1000) / 1000 : null;
  return { matches, wins, winRate };
}

/** Whether `seat` wins a fresh match at the same table once its rivals' skills are taken away. */
function winsAgainstNone(
  game: Game<BingoTypes>,
  setUp: SetUp<BingoSettings, null>,
  seat: Seat,
  seed: string,
): boolean {
  const seats = setUp.seats.map((entrant, index) =>
    index === seat ? entrant : { ...entrant, items: [] },
  );
  const strengths = seats.map(({ bot }) => bot ?? "hard");
  const match = playBotMatch(game, seed, { ...setUp, seats }, strengths);
  return match.outcome?.winner === seat;
}

/**
 * What each loadout is worth. Every bot in a simulation brings as many skills as the next, so
 * for each match with skills the study plays one more in which only one seat keeps them.
 */
export function studyLoadouts(game: Game<BingoTypes>): Study<BingoTypes> {
  const scores = new Map<string, Record<Rivals, Score>>();
  const totals = { openerWins: 0, simultaneousFinishes: 0 };
  let matches = 0;

  function score(loadout: string, rivals: Rivals, won: boolean): void {
    const record = scores.get(loadout) ?? {
      againstOthers: { matches: 0, wins: 0 },
      againstNone: { matches: 0, wins: 0 },
    };
    scores.set(loadout, record);
    record[rivals].matches++;
    if (won) record[rivals].wins++;
  }

  return {
    record(setUp, end: BingoState) {
      const winner = end.outcome?.winner;
      if (winner === end.opener) totals.openerWins++;
      if (end.outcome?.reason.startsWith("tie")) totals.simultaneousFinishes++;

      const loadouts = setUp.seats.map(({ items }) => loadoutName(items));
      loadouts.forEach((loadout, seat) => {
        if (loadout && loadouts.some((other) => other && other !== loadout)) {
          score(loadout, "againstOthers", seat === winner);
        }
      });
      const seat = matches++ % loadouts.length;
      const loadout = nth(loadouts, seat);
      if (!loadout) return;
      const seed = seedNamed(JSON.stringify(end));
      score(loadout, "againstNone", winsAgainstNone(game, setUp, seat, seed));
    },
    report() {
      const loadouts = [...scores]
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([loadout, { againstOthers, againstNone }]) => ({
          loadout,
          againstOthers: withRate(againstOthers),
          againstNone: withRate(againstNone),
        }));
      return { ...totals, loadouts };
    },
  };
}
