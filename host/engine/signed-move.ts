import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import { getPublicKey, sign, verify } from "./ed25519.ts";

/** Who must sign a match's moves, and under what name, so that no signature serves two matches. */
export interface Signing {
  context: string;
  /** By seat: Ed25519 public keys in hex. */
  keys: string[];
}

export interface Move {
  /** How many of this seat's moves were accepted before this one. */
  count: number;
  turn: number;
  input: unknown;
}

/** A signed move is logged as it was sent, so this keeps a padded one from bloating the proof. */
const MOST_STATEMENT_BYTES = 560;

function statement(context: string, { count, turn, input }: Move): Uint8Array {
  const move = ["parlour-move", context, count, turn, input];
  return utf8ToBytes(canonicalize(move) ?? "");
}

/** `secret` is 32 bytes in hex. */
export function seatKeyOf(secret: string): string {
  return bytesToHex(getPublicKey(hexToBytes(secret)));
}

export function signMove(secret: string, context: string, move: Move): string {
  return bytesToHex(sign(statement(context, move), hexToBytes(secret)));
}

/** Checks an Ed25519 signature, in hex, against a seat's key. It may throw on one that is malformed. */
export type SignatureCheck = (
  signing: Signing,
  seat: number,
  statement: Uint8Array,
  signature: string,
) => boolean;

/** The check that an arbiter applies. A host's own may accept nothing that this one refuses. */
const strictCheck: SignatureCheck = ({ keys }, seat, signed, signature) =>
  verify(hexToBytes(signature), signed, hexToBytes(keys[seat] ?? ""), {
    zip215: false,
  });

export function isSignedBySeat(
  signing: Signing,
  seat: number,
  move: Move,
  signature = "",
  check = strictCheck,
): boolean {
  try {
    const signed = statement(signing.context, move);
    return (
      signed.length <= MOST_STATEMENT_BYTES &&
      check(signing, seat, signed, signature)
    );
  } catch {
    return false;
  }
}
