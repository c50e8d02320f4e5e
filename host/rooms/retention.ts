/** A finished match's proof is kept this long. One with a stake is kept for good. */
export const PROOF_KEPT_MS = 30 * 24 * 60 * 60 * 1000;
