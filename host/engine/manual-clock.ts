import type { Cancel, Clock } from "./clock.ts";

interface Alarm {
  at: number;
  task: () => void;
}

/** A clock that moves only when told to: for simulations and tests. */
export class ManualClock implements Clock {
  #now = 0;
  readonly #alarms = new Set<Alarm>();

  now(): number {
    return this.#now;
  }

  after(delayMs: number, task: () => void): Cancel {
    const alarm = { at: this.#now + Math.max(0, delayMs), task };
    this.#alarms.add(alarm);
    return () => void this.#alarms.delete(alarm);
  }

  /** Runs the earliest alarm due by `until`, moving to its time. False if there is none. */
  runNext(until = Infinity): boolean {
    let next: Alarm | undefined;
    for (const alarm of this.#alarms) {
      if (alarm.at <= until && (!next || alarm.at < next.at)) next = alarm;
    }
    if (!next) return false;
    this.#alarms.delete(next);
    this.#now = Math.max(this.#now, next.at);
    next.task();
    return true;
  }

  advance(ms: number): void {
    const until = this.#now + ms;
    while (this.runNext(until));
    this.#now = until;
  }

  /** Moves on without running alarms, as a frozen process would. */
  skip(ms: number): void {
    this.#now += ms;
  }
}
