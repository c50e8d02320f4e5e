/** A chain that is ahead of the wall clock runs at this rate, so an hour's lead is gone in four days. */
const RATE_WHILE_AHEAD = 0.99;

/**
 * The practice chain's time, in seconds. It is the wall clock's, unless that has been put back behind
 * the newest block. Blocks cannot go back, so time then runs on from that block.
 */
export class ChainClock {
  readonly #wallMs: () => number;
  readonly #steadyMs: () => number;
  #newest: { timeMs: number; steadyMs: number };

  constructor(
    newestBlockTime: number,
    wallMs: () => number = Date.now,
    steadyMs: () => number = () => performance.now(),
  ) {
    this.#wallMs = wallMs;
    this.#steadyMs = steadyMs;
    this.#newest = { timeMs: newestBlockTime * 1000, steadyMs: steadyMs() };
  }

  now(): number {
    return Math.floor(this.#nowMs() / 1000);
  }

  /** The time for a new block. No later reading is before it. */
  stamp(): number {
    this.#newest = { timeMs: this.#nowMs(), steadyMs: this.#steadyMs() };
    return Math.floor(this.#newest.timeMs / 1000);
  }

  #nowMs(): number {
    const { timeMs, steadyMs } = this.#newest;
    const elapsedMs = this.#steadyMs() - steadyMs;
    return Math.max(this.#wallMs(), timeMs + elapsedMs * RATE_WHILE_AHEAD);
  }
}
