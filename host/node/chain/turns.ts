import { Queue } from "../../rooms/scheduling/queue.ts";

/** Runs tasks one at a time, with clients taking turns, so that none waits behind another's backlog. */
export class Turns {
  readonly #all = new Queue();
  readonly #waiting = new Map<string, { queue: Queue; tasks: number }>();

  async run<Result>(
    client: string,
    task: () => Promise<Result>,
  ): Promise<Result> {
    const own = this.#waiting.get(client) ?? { queue: new Queue(), tasks: 0 };
    this.#waiting.set(client, own);
    own.tasks++;
    try {
      return await own.queue.run(() => this.#all.run(task));
    } finally {
      if (--own.tasks === 0) this.#waiting.delete(client);
    }
  }
}
