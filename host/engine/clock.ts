export type Cancel = () => void;

/** Monotonic milliseconds. Everything that waits is handed one, so tests never sleep. */
export interface Clock {
  now(): number;
  after(delayMs: number, task: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};
