// How a guest knows its host.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { verify } from "../engine/ed25519.ts";

const ID_DIGITS = 32;

export function hostIdOf(publicKey: string): string {
  return bytesToHex(sha256(hexToBytes(publicKey))).slice(0, ID_DIGITS);
}

/** What a host signs to show that it is the other end of this very connection. */
export function helloStatement(challenge: string, binding: string): Uint8Array {
  return utf8ToBytes(`parlour-hello\n${challenge}\n${binding}`);
}

export function isSignedByHost(
  hostId: string,
  statement: Uint8Array,
  { key, signature }: { key: string; signature: string },
): boolean {
  try {
    return (
      hostIdOf(key) === hostId &&
      verify(hexToBytes(signature), statement, hexToBytes(key))
    );
  } catch {
    return false;
  }
}
