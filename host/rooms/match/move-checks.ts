// What a room checks of a move before the game's rules see it.
import type { Entry } from "../../engine/log.ts";
import type { Match } from "../../engine/match.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Seat } from "../../engine/set-up.ts";
import { isSignedBySeat } from "../../engine/signed-move.ts";
import type { BaseView } from "../../engine/view.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Uses } from "../dependencies.ts";
import type { MatchHeader } from "../record/record.ts";

export interface SentMove {
  input: unknown;
  /** The turn that the sender saw, so that a late move cannot land in a later one. */
  turn?: number | undefined;
  signature?: string | undefined;
}

export function movesBy({ log }: Match, seat: Seat): number {
  return log.filter((it) => it.kind === "input" && it.seat === seat).length;
}

export function hasForfeited({ log }: Match, seat: Seat): boolean {
  return log.some((it) => it.kind === "forfeit" && it.seat === seat);
}

/** The member ids of the people who have not given the match up. */
export function peopleIn(
  match: Match,
  { players, setUp }: MatchHeader,
): string[] {
  return players.flatMap(({ id }, seat) =>
    setUp.seats[seat]?.bot || hasForfeited(match, seat) ? [] : id,
  );
}

/** Each seat has an equal share of the log, as has the host, so none can use up another's moves. */
export function hasFilledShare(
  { log, setUp }: Match,
  seat: Seat,
  logEntries: number,
): boolean {
  const share = logEntries / (setUp.seats.length + 1);
  if (log.length < share) return false;
  const own = log.filter((entry) => "seat" in entry && entry.seat === seat);
  return own.length >= share || log.length >= logEntries;
}

/** The log entry for a move, unless it is stale, unsigned or one too many. */
export function entryForMove(
  match: Match,
  { input, turn, signature }: SentMove,
  { seat, at, view }: { seat: Seat; at: number; view: BaseView },
  { signing }: MatchHeader,
  { limits, signatureCheck }: Uses<"limits" | "signatureCheck">,
): Entry | Refusal {
  const { logEntries } = limits;
  if (hasFilledShare(match, seat, logEntries)) {
    const message = `A match holds at most ${logEntries} moves, and you have made your share.`;
    return refuse("log-full", message);
  }
  const entry = { at, kind: "input", seat, input } as const;
  if (turn !== undefined && turn !== view.turn) return refuse("stale-move");
  if (!signing) return entry;
  const move = { count: movesBy(match, seat), turn: view.turn, input };
  return signature &&
    isSignedBySeat(signing, seat, move, signature, signatureCheck)
    ? { ...entry, signature }
    : refuse("move-unsigned");
}
