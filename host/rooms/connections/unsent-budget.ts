import type { Channel } from "../../protocol/channel.ts";
import type { Limits } from "../../protocol/limits.ts";

/** Only sending adds to a backlog, so the limits are overshot by no more than this many characters. */
const REVIEW_EVERY = 2 * 1024 * 1024;

/**
 * Bounds what a host holds for readers who have stopped reading: for each connection, each address
 * and in all. Those furthest behind are hung up on, and get a fresh view when they reconnect.
 */
export class UnsentBudget {
  readonly #connections: Iterable<{ channel: Channel }>;
  readonly #limits: Limits;
  #sinceReview = 0;

  constructor(connections: Iterable<{ channel: Channel }>, limits: Limits) {
    this.#connections = connections;
    this.#limits = limits;
  }

  noteSent(frame: string): void {
    this.#sinceReview += frame.length;
    if (this.#sinceReview < REVIEW_EVERY) return;
    this.#sinceReview = 0;
    this.#review();
  }

  #review(): void {
    const { unreadBytes, unreadBytesPerClient, unreadBytesPerHost } =
      this.#limits;
    const behind = [];
    for (const { channel } of this.#connections) {
      const bytes = channel.backlog?.() ?? 0;
      if (bytes > 0) behind.push({ channel, bytes });
    }
    const byAddress = new Map<string | null, number>();
    let total = 0;
    for (const { channel, bytes } of behind.sort((a, b) => a.bytes - b.bytes)) {
      const { address } = channel;
      const atAddress = (byAddress.get(address) ?? 0) + bytes;
      const fits =
        bytes <= unreadBytes &&
        (address === null || atAddress <= unreadBytesPerClient) &&
        total + bytes <= unreadBytesPerHost;
      if (fits) {
        byAddress.set(address, atAddress);
        total += bytes;
      } else channel.close();
    }
  }
}
