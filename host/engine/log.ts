import type { Seat } from "./set-up.ts";

/** One step of a match, stamped with match time. Refusals are never logged. */
export type Entry =
  | {
      at: number;
      kind: "input";
      seat: Seat;
      input: unknown;
      /** The seat's signature over this move, in a match with an arbiter. */
      signature?: string;
    }
  | { at: number; kind: "timeout" }
  | { at: number; kind: "forfeit"; seat: Seat }
  | { at: number; kind: "presence"; seat: Seat; online: boolean }
  | { at: number; kind: "fact"; fact: unknown };
