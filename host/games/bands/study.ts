import type { Study } from "../../engine/game.ts";
import type { BandsTypes } from "./rules/state.ts";
import { requiredLetter } from "./rules/state.ts";

function count(tally: Record<string, number>, key: string): void {
  tally[key] = (tally[key] ?? 0) + 1;
}

/** The opener's edge, how long chains get, which letters end them and which powerups are used. */
export function study(): Study<BandsTypes> {
  const lengths: number[] = [];
  const lostOnLetter: Record<string, number> = {};
  const powerupsUsed: Record<string, number> = {};
  let openerWins = 0;
  return {
    record(_setUp, match) {
      lengths.push(match.chain.length);
      if (match.outcome?.winner === match.opener) openerWins++;
      if (match.outcome?.reason === "out-of-time")
        count(lostOnLetter, requiredLetter(match) ?? "any");
      for (const type of match.players.flatMap((player) => player.powerupsUsed))
        count(powerupsUsed, type);
    },
    report() {
      const sorted = lengths.toSorted((a, b) => a - b);
      const chainLength = {
        least: sorted.at(0) ?? null,
        median: sorted[sorted.length >> 1] ?? null,
        most: sorted.at(-1) ?? null,
      };
      return { openerWins, chainLength, powerupsUsed, lostOnLetter };
    },
  };
}
