import { expect } from "chai";
import { keccak256, toUtf8Bytes } from "ethers";
import { canonicalHash } from "../../host/engine/proof.ts";
import { check } from "../../host/engine/schema.ts";
import { seedNamed } from "../../host/engine/seed.ts";
import { simulate } from "../../host/engine/simulate.ts";
import { verifyProof } from "../../host/engine/verify.ts";
import { bingo } from "../../host/games/bingo/game.ts";

describe("a proof", () => {
  let saved;
  before(() => {
    simulate(bingo, {
      matches: 1,
      seed: "proof",
      strengths: ["easy", "easy"],
      settings: check(bingo.settings, {}).value,
      itemCount: 0,
      onProof: (proof) => (saved = JSON.stringify(proof)),
    });
  });

  /** The forger recomputes the hash, so only the replay can catch them. */
  function forged(change, { rehash = true } = {}) {
    const proof = JSON.parse(saved);
    change(proof.record);
    if (rehash) proof.hash = canonicalHash(proof.record);
    return verifyProof(proof, [bingo]).problem;
  }

  it("holds when untouched", () => {
    expect(forged(() => {})).to.equal(undefined);
  });

  it("is hashed as keccak-256 of canonical JSON", () => {
    const canonical = '{"a":[1,"é"],"b":null}';
    expect(canonicalHash({ b: null, a: [1.0, "é"] })).to.equal(
      keccak256(toUtf8Bytes(canonical)),
    );
  });

  const FORGERIES = {
    "another winner": [
      (r) => (r.outcome.winner = 1 - r.outcome.winner),
      /different outcome/,
    ],
    "another secret": [(r) => (r.secret = seedNamed("x")), /commitment/],
    "a seat's entropy left out": [
      (r) => r.entropy.pop(),
      /entropy from every seat/,
    ],
    "its last move cut off": [(r) => r.log.pop(), /stops before/],
    "a move after the end": [(r) => r.log.push(r.log.at(-1)), /is over/],
    "a move by the wrong seat": [
      (r) => (r.log[4].seat = 1 - r.log[4].seat),
      /entry 4 is refused/,
    ],
    "a move made after its deadline": [
      (r) => (r.log.at(-1).at += 60_000),
      /match clock/,
    ],
    "a time-out before its deadline": [
      (r) => (r.log[4] = { at: r.log[4].at, kind: "timeout" }),
      /match clock/,
    ],
    "a seat that does not exist": [(r) => (r.log[4].seat = 9), /no such seat/],
    "a field slipped in": [(r) => (r.note = "hi"), /damaged/],
    "a newer format": [(r) => (r.format = 99), /proof format 99/],
    "newer rules": [(r) => (r.rulesVersion = 99), /rules 99/],
    "an unknown game": [(r) => (r.game = "chess"), /no game named "chess"/],
  };
  for (const [name, [change, problem]] of Object.entries(FORGERIES)) {
    it(`fails with ${name}`, () => expect(forged(change)).to.match(problem));
  }

  it("fails on its hash when a harmless entry is altered", () => {
    expect(forged((r) => r.log[4].at++, { rehash: false })).to.match(/hash/);
  });

  it("fails on its hash when a setting is left out or slipped in", () => {
    const rehash = false;
    expect(forged((r) => delete r.setUp.settings.mode, { rehash })).to.match(
      /hash/,
    );
    expect(forged((r) => (r.setUp.settings.extra = 1), { rehash })).to.match(
      /hash|damaged/,
    );
  });

  it("says so when given something else", () => {
    for (const data of [null, [], "proof", { record: 5 }]) {
      expect(verifyProof(data, [bingo]).problem).to.equal(
        "This is not a Parlour proof.",
      );
    }
  });
});
