import { nth } from "../../engine/indexed.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Seat } from "../../engine/set-up.ts";
import { CARDS } from "./cards.ts";
import { foeOf, refusalOf } from "./checks.ts";
import { resolveCard } from "./combat.ts";
import type { Kind } from "./effects.ts";
import {
  type Fight,
  type FightTable,
  refereeFor,
  tell,
  waitingOn,
} from "./state.ts";
import { endIfFallen, endTurn } from "./turns.ts";
import type { DogfightInput } from "./types.ts";

export function act(
  fight: Fight,
  seat: Seat,
  input: DogfightInput,
  table: FightTable,
): Refusal | undefined {
  const { phase, points, house, fighters } = fight;
  const { hand } = nth(fight.piles, seat);
  const position = {
    waitingOn: waitingOn(fight),
    phase,
    points,
    house,
    fighters,
    hand,
  };
  const refusal = refusalOf(position, seat, input);
  if (refusal) return refusal;
  switch (input.type) {
    case "declareIntent":
      declareIntent(fight, seat, input.kinds, table);
      break;
    case "playCard":
      playCard(fight, seat, input.id, table);
      break;
    case "endTurn":
      endTurn(fight, "chosen", table);
      break;
  }
  return undefined;
}

function declareIntent(
  fight: Fight,
  seat: Seat,
  kinds: Kind[],
  table: FightTable,
): void {
  nth(fight.fighters, seat).intent = {
    kinds: [...kinds],
    done: 0,
    carried: false,
  };
  tell(fight, table, { type: "declared", seat, kinds: [...kinds] });
  if (fight.phase === "planning") endTurn(fight, "chosen", table);
}

function playCard(
  fight: Fight,
  seat: Seat,
  id: number,
  table: FightTable,
): void {
  const piles = nth(fight.piles, seat);
  const index = piles.hand.findIndex((held) => held.id === id);
  const { card } = nth(piles.hand.splice(index, 1), 0);
  fight.points -= CARDS[card].cost;
  const [me, foe] = [
    nth(fight.fighters, seat),
    nth(fight.fighters, foeOf(seat)),
  ];
  resolveCard(me, foe, card, refereeFor(fight, table));
  piles.discards.push(card);
  piles.plays.push(card);
  endIfFallen(fight, table);
}
