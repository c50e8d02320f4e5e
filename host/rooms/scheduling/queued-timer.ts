import type { Cancel, Clock } from "../../engine/clock.ts";
import type { RoomQueue } from "./room-queue.ts";

/** A timer whose task runs in a room's queue. It holds one task at a time. */
export class QueuedTimer {
  readonly #clock: Clock;
  readonly #queue: RoomQueue;
  #cancel: Cancel | null = null;

  constructor(clock: Clock, queue: RoomQueue) {
    this.#clock = clock;
    this.#queue = queue;
  }

  get isPending(): boolean {
    return this.#cancel !== null;
  }

  /** Replaces any pending task. */
  start(delayMs: number, task: () => unknown): void {
    this.cancel();
    this.#cancel = this.#clock.after(delayMs, this.#enqueue.bind(this, task));
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  #enqueue(task: () => unknown): void {
    const cancel = this.#cancel;
    this.#queue.later(() => {
      // It may have been cancelled or replaced while it waited in the queue.
      if (this.#cancel !== cancel) return undefined;
      this.#cancel = null;
      return task();
    });
  }
}
