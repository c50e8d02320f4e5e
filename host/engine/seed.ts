import { keccak_256 } from "@noble/hashes/sha3.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** What the host publishes before any seat sends entropy: keccak-256 of its secret. */
export function commitmentTo(secret: string): string {
  return bytesToHex(keccak_256(hexToBytes(secret)));
}

/** keccak-256 of the host's secret followed by each seat's entropy, 32 bytes apiece. */
export function seedFrom(secret: string, entropy: readonly string[]): string {
  return bytesToHex(keccak_256(hexToBytes(secret + entropy.join(""))));
}

/** A repeatable 32 bytes for simulations, where nothing needs to stay secret. */
export function seedNamed(name: string): string {
  return bytesToHex(keccak_256(utf8ToBytes(name)));
}
