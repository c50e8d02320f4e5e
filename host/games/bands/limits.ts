export const LIMITS = {
  nameLength: 100,
  turnSeconds: { least: 10, usual: 30, most: 60 },
  longestTurnMs: 60_000,
  addTimeMs: 10_000,
  revealMs: 10_000,
  askMs: 10_000,
  asksPerMatch: 3,
  awayMsPerMatch: 45_000,
  /** How long the clock is held for one look-up, and for all of a turn's. */
  lookUpMs: 6_000,
  lookUpMsPerTurn: 15_000,
  /** A try is two log entries, so this keeps the longest match under 15,000. */
  triesPerTurn: 30,
  bandsToDraw: 200,
} as const;
