import type { Channel } from "../../protocol/channel.ts";
import type { TokenBucket } from "./token-bucket.ts";

/** One rate limit for each client: by address where that is known, so that reconnecting does not reset it. */
export class ClientBuckets {
  readonly #newBucket: () => TokenBucket;
  readonly #byAddress = new Map<string, TokenBucket>();
  readonly #byChannel = new WeakMap<Channel, TokenBucket>();

  constructor(newBucket: () => TokenBucket) {
    this.#newBucket = newBucket;
  }

  /** Unlike `of`, it keeps nothing for a client who has spent nothing. */
  isSpent(channel: Channel): boolean {
    return this.#known(channel)?.isSpent ?? false;
  }

  of(channel: Channel): TokenBucket {
    const { address } = channel;
    const bucket = this.#known(channel) ?? this.#newBucket();
    if (address === null) this.#byChannel.set(channel, bucket);
    else this.#byAddress.set(address, bucket);
    return bucket;
  }

  /** Forgets the buckets that have refilled, since a new one would be the same. */
  sweep(): void {
    for (const [address, bucket] of this.#byAddress) {
      if (bucket.isFull) this.#byAddress.delete(address);
    }
  }

  #known(channel: Channel): TokenBucket | undefined {
    const { address } = channel;
    return address === null
      ? this.#byChannel.get(channel)
      : this.#byAddress.get(address);
  }
}
