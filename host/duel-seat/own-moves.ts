// Everything that a seat signs. Each gives a new record, which must be stored before any of it leaves.
import { concatHex } from "../duel/hex.ts";
import { type Position, replay } from "../duel/replay.ts";
import { signConcession } from "../duel/signatures.ts";
import { linesOn, sealStep, type Step } from "../duel/steps.ts";
import { signStep, withSignature } from "../duel/transcript.ts";
import type { Refusal } from "../engine/refusal.ts";
import { check } from "../engine/schema.ts";
import { isBeaten } from "../games/bingo-duel/moves.ts";
import { inputSchema } from "../games/bingo/inputs.ts";
import { NUMBERS } from "../games/bingo/public.ts";
import { refuse as refuseMove } from "../games/bingo/refusals.ts";
import { missesLeft } from "./misses.ts";
import { freshRng, type SeatRecord } from "./record.ts";
import { refuse } from "./refusals.ts";

export const positionOf = ({ terms, transcript }: SeatRecord): Position =>
  replay(terms, transcript.steps);

/** From here on, giving up can cost the stake: the rival needs nothing more to finish the draft. */
export const hasSealed = (record: SeatRecord): boolean =>
  positionOf(record).seals.length > record.seat;

/** The player wants out, and the draft is not over. */
export const isBackingOut = (record: SeatRecord): boolean =>
  record.quitting && !record.concession && positionOf(record).next === "seal";

const signsNoMore = ({ done, fork, concession }: SeatRecord): boolean =>
  done || fork !== null || concession !== null;

function withStep(record: SeatRecord, step: Step): SeatRecord {
  const { terms, transcript, seat, key } = record;
  const signed = signStep(terms, transcript, step, key);
  const steps = concatHex(transcript.steps, signed.step);
  const signatures = withSignature(transcript, seat, signed.signature);
  return { ...record, transcript: { steps, signatures } };
}

function withCall(record: SeatRecord, number: number): SeatRecord {
  const count = linesOn(record.card, [...positionOf(record).calls, number]);
  return withStep(record, { kind: "call", number, count });
}

function withConcession(record: SeatRecord, opens: boolean): SeatRecord {
  const { terms, seat, key, secret, card } = record;
  const signature = signConcession(terms, seat, key);
  const opening = opens ? { secret, card } : null;
  return { ...record, concession: { loser: seat, signature, opening } };
}

/** The step that needs no choice, if one is due. */
function forcedStep(record: SeatRecord, position: Position): Step | null {
  const { terms, seat, secret, card, coin } = record;
  if (position.due !== seat) return null;
  switch (position.next) {
    case "seal":
      return record.ready && !record.quitting
        ? sealStep(terms, seat, { secret, card }, coin)
        : null;
    case "coin":
      return { kind: "coin", coin };
    case "count":
      return { kind: "count", count: linesOn(card, position.calls) };
    case "opening":
      return { kind: "opening", secret, card };
    case "call":
    case "over":
      return null;
  }
}

/** Seals, counts, opens and concedes, for as long as the rules leave no choice. */
export function withForcedMoves(record: SeatRecord): SeatRecord {
  if (signsNoMore(record) || !record.funded) return record;
  const position = positionOf(record);
  const { seat, quitting, missed } = record;
  if (isBeaten(position, seat)) return withConcession(record, true);
  // Before both seals a stake comes back by a time-out, which a concession would throw away.
  const canLose = position.next !== "seal" || record.offer === null;
  const givesUp = quitting || missesLeft(position, missed, seat) === 0;
  if (givesUp && canLose && position.claimant !== seat)
    return withConcession(record, false);
  const step = forcedStep(record, position);
  return step ? withForcedMoves(withStep(record, step)) : record;
}

/** When the seat's own timer ends: the card stands as it is, or a number is called at random. */
export function withTimeUp(record: SeatRecord): SeatRecord {
  if (signsNoMore(record)) return record;
  const { next, due, calls } = positionOf(record);
  if (next === "seal" && !record.ready) return { ...record, ready: true };
  if (next !== "call" || due !== record.seat) return record;
  const open = NUMBERS.filter((number) => !calls.includes(number));
  // Misses on chain are not counted. There a rival can stall for an hour, until this
  // player has stepped away, and three misses would make this seat concede.
  const missed = record.onChain
    ? record.missed
    : [...record.missed, calls.length];
  return withCall({ ...record, missed }, freshRng().pick(open));
}

/** Takes what the table sends in an ordinary match, and refuses it in the same words. */
export function withInput(
  record: SeatRecord,
  sent: unknown,
): SeatRecord | Refusal {
  const checked = check(inputSchema, sent);
  if (!checked.ok) return { code: "bad-input", message: checked.problem };
  const input = checked.value;
  const { next, due, calls } = positionOf(record);
  if (signsNoMore(record) || record.quitting || next === "over")
    return refuse("duel-over");
  if (!record.funded) return refuse("duel-not-funded");
  switch (input.type) {
    case "arrange":
    case "ready": {
      if (next !== "seal") return refuseMove("draft-over");
      if (record.ready) return refuseMove("already-ready");
      const card = input.board ?? record.card;
      return { ...record, card, ready: input.type === "ready" };
    }
    case "call":
      if (next === "seal" || next === "coin")
        return refuseMove("still-drafting");
      if (next !== "call" || due !== record.seat)
        return refuseMove("not-your-turn");
      if (calls.includes(input.number)) return refuseMove("already-called");
      return withCall(record, input.number);
    case "skill":
      return refuseMove("skill-not-held");
    case "nullify:respond":
      return refuseMove("nothing-to-nullify");
  }
}
