import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { nth } from "./indexed.ts";

/** Recorded in every proof: a change to how numbers are drawn needs a new name. */
export const RNG_ALGORITHM = "chacha20-1";

const BLOCK_BYTES = 64;
const BLOCKS_AT_ONCE = 4;
const ZEROS = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_ONCE);
const RANGE = 2 ** 32;

/** The latest stretch of key stream. Draws come in bursts, so one buffer serves every generator. */
const stretch = new Uint8Array(ZEROS.length);
const words = new DataView(stretch.buffer);
let stretchOwner: Rng | null = null;

/** Little-endian words of the RFC 8439 key stream, keyed by the seed, with the stream as nonce. */
export class Rng {
  readonly #seed: string;
  readonly #stream: number;
  #bytesDrawn = 0;

  /** `seed` is 32 bytes in hex. Streams of one seed are independent. */
  constructor(seed: string, stream = 0) {
    this.#seed = seed;
    this.#stream = stream;
  }

  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > RANGE) {
      throw new RangeError(`Cannot draw a number below ${bound}`);
    }
    const unbiased = RANGE - (RANGE % bound);
    for (;;) {
      const word = this.#word();
      if (word < unbiased) return word % bound;
    }
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return nth(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const deck = [...items];
    for (let last = deck.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [deck[last], deck[other]] = [nth(deck, other), nth(deck, last)];
    }
    return deck;
  }

  #word(): number {
    const offset = this.#bytesDrawn % stretch.length;
    if (stretchOwner !== this || offset === 0) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, this.#stream, true);
      const block = (this.#bytesDrawn - offset) / BLOCK_BYTES;
      chacha20(hexToBytes(this.#seed), nonce, ZEROS, stretch, block);
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      stretchOwner = this;
    }
    this.#bytesDrawn += 4;
    return words.getUint32(offset, true);
  }
}
