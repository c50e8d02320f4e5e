import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";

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
  return bytesToHex(ed25519.getPublicKey(hexToBytes(secret)));
}

export function signMove(secret: string, context: string, move: Move): string {
  return bytesToHex(ed25519.sign(statement(context, move), hexToBytes(secret)));
}

export function isSignedBySeat(
  { context, keys }: Signing,
  seat: number,
  move: Move,
  signature: string | undefined,
): boolean {
  try {
    const signed = statement(context, move);
    return (
      signed.length <= MOST_STATEMENT_BYTES &&
      ed25519.verify(
        hexToBytes(signature ?? ""),
        signed,
        hexToBytes(keys[seat] ?? ""),
        { zip215: false },
      )
    );
  } catch {
    return false;
  }
}
