import type { Refusal } from "../../../engine/refusal.ts";
import { LIMITS } from "../limits.ts";
import { refuse } from "../refusals.ts";
import { playFitting, reveal } from "./chain.ts";
import {
  type BandsState,
  type BandsTable,
  moverOf,
  opponentOf,
} from "./state.ts";
import { forgetRefusal, refuseName } from "./tries.ts";
import { settleClock } from "./turn-clock.ts";

export function askRefusal(match: BandsState): Refusal | undefined {
  if (match.staked) return refuse("no-asking");
  if (match.turn.asked) return refuse("asked-this-turn");
  if (moverOf(match).asksLeft === 0) return refuse("no-asks-left");
  return undefined;
}

export function askToAllow(
  match: BandsState,
  table: BandsTable,
): Refusal | undefined {
  const { turn } = match;
  const { mover: seat, askable: band } = turn;
  const refusal = askRefusal(match);
  if (refusal) return refusal;
  if (!band) return refuse("nothing-to-ask");
  moverOf(match).asksLeft--;
  turn.asked = true;
  turn.ask = { band, endsAt: table.now + LIMITS.askMs };
  forgetRefusal(match);
  table.confide(
    opponentOf(seat),
    { type: "allowAsked", seat, name: band.name },
    { type: "allowAsked", seat, name: null },
  );
  settleClock(match, table);
  return undefined;
}

export function answerAsk(
  match: BandsState,
  allowed: boolean,
  table: BandsTable,
): Refusal | undefined {
  const { turn } = match;
  if (!turn.ask) return refuse("not-asked");
  const { band } = turn.ask;
  turn.ask = null;
  table.announce({
    type: "askAnswered",
    seat: opponentOf(turn.mover),
    allowed,
  });
  if (allowed) {
    playFitting(match, band, true, table);
    // The opponent has read the name already, so there is nothing left to hide.
    reveal(match, table);
  } else {
    refuseName(
      match,
      band.name,
      refuse("not-allowed", `Your opponent did not allow “${band.name}”.`),
      table,
    );
    settleClock(match, table);
  }
  return undefined;
}
