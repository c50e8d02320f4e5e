import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Uses `getRandomValues`, which plain-http pages have too. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}
