import type { Clock } from "../../engine/clock.ts";

/** Runs tasks one at a time, with a rest after each. */
export class PacedQueue {
  readonly #clock: Clock;
  readonly #restMs: number;
  readonly #mostWaiting: number;
  readonly #waiting = new Set<() => Promise<void>>();
  #busy = false;
  #notBefore = -Infinity;

  constructor(clock: Clock, restMs: number, mostWaiting: number) {
    this.#clock = clock;
    this.#restMs = restMs;
    this.#mostWaiting = mostWaiting;
  }

  /** Starts nothing more for this long. */
  holdOff(ms: number): void {
    this.#notBefore = Math.max(this.#notBefore, this.#clock.now() + ms);
  }

  /** Rejects, with the task never run, if the queue is full or it cannot start by `latestStart`. */
  run<Result>(
    latestStart: number,
    task: () => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new Error("Too many look-ups are waiting."));
      const now = this.#clock.now();
      if (
        this.#waiting.size >= this.#mostWaiting ||
        Math.max(now, this.#notBefore) > latestStart
      )
        return giveUp();
      const cancel = this.#clock.after(latestStart - now, () => {
        this.#waiting.delete(start);
        giveUp();
      });
      const start = (): Promise<void> => {
        cancel();
        return task().then(resolve, reject);
      };
      this.#waiting.add(start);
      if (!this.#busy) this.#next();
    });
  }

  #next(): void {
    const [start] = this.#waiting;
    this.#busy = start !== undefined;
    if (!start) return;
    const restLeft = this.#notBefore - this.#clock.now();
    if (restLeft > 0) {
      this.#clock.after(restLeft, () => this.#next());
      return;
    }
    this.#waiting.delete(start);
    void start().then(() => {
      this.holdOff(this.#restMs);
      this.#next();
    });
  }
}
