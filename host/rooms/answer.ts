import type { Refusal } from "../engine/refusal.ts";

/** The update that a move caused has already carried its acceptance. */
export const ALREADY_TOLD = { told: true } as const;

/** Undefined accepts a request that has no result. */
export type Answer =
  undefined | Refusal | { result: unknown } | typeof ALREADY_TOLD;
