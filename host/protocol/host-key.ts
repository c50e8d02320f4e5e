import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** A host's long-lived key. Its peer id derives from it, so taking the id gains nothing. */
export interface HostKey {
  id: string;
  publicKey: string;
  sign(statement: Uint8Array): string;
}

const ID_DIGITS = 32;

export function hostIdOf(publicKey: string): string {
  return bytesToHex(sha256(hexToBytes(publicKey))).slice(0, ID_DIGITS);
}

/** `secret` is 32 bytes in hex. */
export function hostKeyFrom(secret: string): HostKey {
  const secretKey = hexToBytes(secret);
  const publicKey = bytesToHex(ed25519.getPublicKey(secretKey));
  return {
    id: hostIdOf(publicKey),
    publicKey,
    sign: (statement) => bytesToHex(ed25519.sign(statement, secretKey)),
  };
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
      ed25519.verify(hexToBytes(signature), statement, hexToBytes(key))
    );
  } catch {
    return false;
  }
}

/** What holds a host's id at a PeerServer: private, and the same after a restart, as Ed25519 is deterministic. */
export function signallingToken(key: HostKey): string {
  const signature = key.sign(utf8ToBytes("parlour-signalling-token"));
  return bytesToHex(sha256(hexToBytes(signature)));
}
