import type { Referral } from "../protocol/messages.ts";

/** The update that a move caused has already carried its acceptance. */
export const ALREADY_TOLD = { told: true } as const;

/** Undefined accepts a request that has no result. */
export type Answer =
  undefined | Referral | { result: unknown } | typeof ALREADY_TOLD;

export type Reply = (answer: Answer) => void;
