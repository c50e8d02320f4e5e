import type { Study } from "../../engine/game.ts";
import { nth } from "../../engine/indexed.ts";
import { AIRCRAFT_IDS } from "./aircraft.ts";
import { CARD_IDS } from "./cards.ts";
import { LAST_ROUND } from "./numbers.ts";
import type { DogfightTypes } from "./state.ts";

function byKey<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<
    Key,
    Value
  >;
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 10_000) / 10_000;
}

/** Win rates are shares of decided fights. Mirror fights say nothing of an aircraft, so its rate leaves them out. */
export function study(): Study<DogfightTypes> {
  const rounds: number[] = [];
  const cardPlays = byKey(CARD_IDS, () => 0);
  const beat = byKey(AIRCRAFT_IDS, () => byKey(AIRCRAFT_IDS, () => 0));
  let decided = 0;
  let firstSeatWins = 0;

  return {
    record(_setUp, fight) {
      rounds.push(fight.round);
      for (const { plays } of fight.piles)
        for (const card of plays) cardPlays[card]++;
      const winner = fight.outcome?.winner ?? null;
      if (winner === null) return;
      decided++;
      if (winner === fight.opener) firstSeatWins++;
      beat[nth(fight.fighters, winner).aircraft][
        nth(fight.fighters, 1 - winner).aircraft
      ]++;
    },
    report: () => ({
      firstSeatWinRate: share(firstSeatWins, decided),
      aircraftWinRates: byKey(AIRCRAFT_IDS, (id) => {
        const others = AIRCRAFT_IDS.filter((other) => other !== id);
        const wins = others.reduce((sum, other) => sum + beat[id][other], 0);
        const losses = others.reduce((sum, other) => sum + beat[other][id], 0);
        return share(wins, wins + losses);
      }),
      matchups: byKey(AIRCRAFT_IDS, (id) =>
        byKey(AIRCRAFT_IDS, (other) =>
          share(beat[id][other], beat[id][other] + beat[other][id]),
        ),
      ),
      medianRounds:
        rounds.toSorted((a, b) => a - b)[rounds.length >> 1] ?? null,
      reachedLastRound: share(
        rounds.filter((round) => round === LAST_ROUND).length,
        rounds.length,
      ),
      cardPlays,
      cardsNeverPlayed: CARD_IDS.filter((card) => cardPlays[card] === 0),
    }),
  };
}
