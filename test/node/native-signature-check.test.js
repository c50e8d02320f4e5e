import { ed25519 } from "@noble/curves/ed25519.js";
import { expect } from "chai";
import {
  isSignedBySeat,
  seatKeyOf,
  signMove,
} from "../../host/engine/signed-move.ts";
import { nativeSignatureCheck } from "../../host/node/native-signature-check.ts";

const SECRETS = ["11".repeat(32), "22".repeat(32)];
const SIGNING = { context: "match", keys: SECRETS.map(seatKeyOf) };
const MOVE = { count: 0, turn: 1, input: { type: "call", number: 7 } };
const SIGNATURE = signMove(SECRETS[0], SIGNING.context, MOVE);
const IDENTITY = "01".padEnd(64, "0");

/** What a Node host says, and then what an arbiter says. */
const verdicts = (...signed) => [
  isSignedBySeat(...signed, nativeSignatureCheck),
  isSignedBySeat(...signed),
];

describe("a Node host's check of signed moves", () => {
  it("accepts the seat's own signature", () => {
    expect(verdicts(SIGNING, 0, MOVE, SIGNATURE)).to.deep.equal([true, true]);
  });

  const half = Buffer.from(SIGNATURE.slice(64), "hex").reverse();
  const unreduced =
    BigInt(`0x${half.toString("hex")}`) + ed25519.Point.Fn.ORDER;
  const malleated = Buffer.from(unreduced.toString(16).padStart(64, "0"), "hex")
    .reverse()
    .toString("hex");
  const withKey = (key) => [
    { ...SIGNING, keys: [key] },
    0,
    MOVE,
    IDENTITY.padEnd(128, "0"),
  ];
  for (const [what, signed] of Object.entries({
    "another seat's": [SIGNING, 1, MOVE, SIGNATURE],
    "one of a seat with no key": [SIGNING, 2, MOVE, SIGNATURE],
    "another move's": [SIGNING, 0, { ...MOVE, count: 1 }, SIGNATURE],
    "another match's": [{ ...SIGNING, context: "other" }, 0, MOVE, SIGNATURE],
    "a short one": [SIGNING, 0, MOVE, SIGNATURE.slice(2)],
    "an unreduced one": [SIGNING, 0, MOVE, SIGNATURE.slice(0, 64) + malleated],
    "one under a key of small order": withKey(IDENTITY),
    "one under a key that is not canonical": withKey(`ee${"ff".repeat(30)}7f`),
  })) {
    it(`refuses ${what}, as an arbiter does`, () => {
      expect(verdicts(...signed)).to.deep.equal([false, false]);
    });
  }
});
