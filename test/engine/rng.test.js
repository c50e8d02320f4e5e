import { createCipheriv } from "node:crypto";
import { expect } from "chai";
import { Rng } from "../../host/engine/rng.ts";
import { commitmentTo, seedFrom, seedNamed } from "../../host/engine/seed.ts";

const SEED = seedNamed("rng");
const words = (rng, count) =>
  Array.from({ length: count }, () => rng.below(2 ** 32));

describe("randomness", () => {
  it("is the ChaCha20 key stream, as OpenSSL gives it", () => {
    const iv = Buffer.alloc(16);
    iv.writeUInt32LE(7, 4);
    const stream = createCipheriv(
      "chacha20",
      Buffer.from(SEED, "hex"),
      iv,
    ).update(Buffer.alloc(800));
    const expected = Array.from({ length: 200 }, (_, at) =>
      stream.readUInt32LE(at * 4),
    );
    expect(words(new Rng(SEED, 7), 200)).to.deep.equal(expected);
  });

  it("shuffles into every order about equally often", () => {
    const rng = new Rng(SEED);
    const seen = Object.groupBy(
      Array.from({ length: 6000 }, () => rng.shuffled([1, 2, 3]).join("")),
      String,
    );
    expect(Object.keys(seen)).to.have.length(6);
    for (const { length } of Object.values(seen))
      expect(length).to.be.within(900, 1100);
  });

  it("has no bias towards low numbers under a large bound", () => {
    const rng = new Rng(SEED);
    const draws = Array.from({ length: 3000 }, () => rng.below(3 * 2 ** 30));
    expect(draws.filter((draw) => draw < 2 ** 30).length).to.be.within(
      900,
      1100,
    );
  });

  it("makes a seed that the host's secret and every seat's entropy each change", () => {
    const [secret, a, b, other] = ["s", "a", "b", "o"].map(seedNamed);
    const seeds = [
      seedFrom(secret, [a, b]),
      seedFrom(other, [a, b]),
      seedFrom(secret, [other, b]),
      seedFrom(secret, [a, other]),
      commitmentTo(secret),
    ];
    expect(new Set(seeds).size).to.equal(5);
  });

  it("draws the same numbers whoever else draws in between", () => {
    const seed = "ab".repeat(32);
    const draw = (rng) => rng.below(2 ** 32);
    const [alone, interrupted] = [new Rng(seed), new Rng(seed)];
    const other = new Rng(seed, 1);
    const expected = Array.from({ length: 200 }, () => draw(alone));
    const drawn = expected.map(() => {
      draw(other);
      return draw(interrupted);
    });
    expect(drawn).to.deep.equal(expected);
  });
});
