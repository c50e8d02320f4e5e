import { nth } from "../../engine/indexed.ts";
import { appraise } from "./appraisal.ts";
import { type CardId, CARDS } from "./cards.ts";
import { tooEarlyFor } from "./checks.ts";
import { resolveCard, type Referee } from "./combat.ts";
import { LONGEST_INTENT } from "./numbers.ts";
import type { Fighter, HeldCard } from "./types.ts";

export interface Situation {
  me: Fighter;
  foe: Fighter;
  hand: HeldCard[];
  points: number;
  attacksExpected: number;
  /** The house: it plays nothing beyond its intent, and keeps its word if it can. */
  bound: boolean;
  /** Added to each line's worth, to make a weaker pilot. */
  misjudge(): number;
}

export interface Line {
  cards: HeldCard[];
  worth: number;
}

/** A played card is replaced by a fresh one, which is worth a little. */
const CYCLE_WORTH = 1;
const BROKEN_WORD = 200;

const AVERAGES: Referee = {
  pastEvade: (percent) => 1 - percent / 100,
  draw: () => undefined,
  tell: () => undefined,
};

/** Set-ups go first and attacks that count earlier cards last; among the rest, cheap before dear. */
function rank(card: CardId): number {
  const { kind, cost, effects } = CARDS[card];
  if (kind !== "attack")
    return effects.some(({ does }) => does === "draw") ? 0 : 1;
  const counts = effects.some(
    (effect) => effect.does === "strike" && effect.bonus,
  );
  return (counts ? 20 : 2) + cost;
}

function copy(fighter: Fighter): Fighter {
  const {
    seat,
    aircraft,
    hull,
    statuses,
    bank,
    intent,
    played,
    stunImmune,
    sheltered,
  } = fighter;
  return {
    seat,
    aircraft,
    hull,
    statuses,
    bank,
    intent,
    played,
    stunImmune,
    sheltered,
  };
}

/**
 * The best run of cards for the rest of a turn, found by playing them on copies of the fighters.
 * Any card may open a run; free play after it goes in rank order, which keeps the search small.
 */
export function bestLine(situation: Situation): Line {
  const hand = situation.hand.toSorted((a, b) => rank(a.card) - rank(b.card));
  const cards: HeldCard[] = [];
  let best: Line = { cards: [], worth: -Infinity };

  function explore(
    me: Fighter,
    foe: Fighter,
    points: number,
    from: number,
  ): void {
    const next = me.intent?.kinds[me.intent.done];
    const worth =
      appraise(me, foe, situation.attacksExpected) +
      cards.length * CYCLE_WORTH +
      situation.misjudge() -
      (situation.bound && next ? BROKEN_WORD : 0);
    if (worth > best.worth) best = { cards: [...cards], worth };
    if (me.hull === 0 || foe.hull === 0 || cards.length === LONGEST_INTENT)
      return;
    if (situation.bound && !next) return;

    let tried: CardId | undefined;
    for (let index = from; index < hand.length; index++) {
      const held = nth(hand, index);
      const { kind, cost } = CARDS[held.card];
      if (cost > points || (next && next !== kind)) continue;
      if (held.card === tried || cards.includes(held)) continue;
      if (tooEarlyFor(held.card, foe)) continue;
      tried = held.card;
      const [meAfter, foeAfter] = [copy(me), copy(foe)];
      resolveCard(meAfter, foeAfter, held.card, AVERAGES);
      cards.push(held);
      explore(
        meAfter,
        foeAfter,
        points - cost,
        next || cards.length === 1 ? 0 : index + 1,
      );
      cards.pop();
    }
  }

  explore(copy(situation.me), copy(situation.foe), situation.points, 0);
  return best;
}
