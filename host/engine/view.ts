import type { Seat } from "./set-up.ts";

/** A countdown in match time. `revision` rises with every change, so a stale one can be told. */
export interface Timer {
  endsAt: number;
  /** What a full bar stands for. */
  maxMs: number;
  revision: number;
  /** The time left while the countdown is held, else null. */
  heldMs: number | null;
}

export function timeLeft(timer: Timer, now: number): number {
  return timer.heldMs ?? Math.max(0, timer.endsAt - now);
}

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  /** One of the game's own codes. */
  reason: string;
}

/** What every game's view holds, so that rooms, bots and the page can follow any game. */
export interface BaseView {
  /** Rises with each turn. A move sent for an earlier turn is refused. */
  turn: number;
  opener: Seat;
  /** The seats that may act now. */
  waitingOn: Seat[];
  timer: Timer | null;
  outcome: Outcome | null;
}
