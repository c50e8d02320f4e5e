import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { nth } from "./indexed.ts";

/** Recorded in every proof: a change to how numbers are drawn needs a new name. */
export const RNG_ALGORITHM = "chacha20-1";

const BLOCK_BYTES = 64;
const BLOCKS_AT_ONCE = 4;
const ZEROS = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_ONCE);
const RANGE = 2 ** 32;

/** Little-endian words of the RFC 8439 key stream, keyed by the seed, with the stream as nonce. */
export class Rng {
  readonly #seed: string;
  readonly #stream: number;
  #words: DataView | null = null;
  #offset = 0;
  #block = 0;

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
    if (this.#words === null || this.#offset === ZEROS.length) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, this.#stream, true);
      const key = hexToBytes(this.#seed);
      const bytes = chacha20(key, nonce, ZEROS, undefined, this.#block);
      this.#words = new DataView(bytes.buffer, bytes.byteOffset);
      this.#block += BLOCKS_AT_ONCE;
      this.#offset = 0;
    }
    this.#offset += 4;
    return this.#words.getUint32(this.#offset - 4, true);
  }
}
