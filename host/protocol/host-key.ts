import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { getPublicKey, sign } from "../engine/ed25519.ts";
import { hostIdOf } from "./host-identity.ts";

/** A host's long-lived key. Its peer id derives from it, so taking the id gains nothing. */
export interface HostKey {
  id: string;
  publicKey: string;
  sign(statement: Uint8Array): string;
}

/** `secret` is 32 bytes in hex. */
export function hostKeyFrom(secret: string): HostKey {
  const secretKey = hexToBytes(secret);
  const publicKey = bytesToHex(getPublicKey(secretKey));
  return {
    id: hostIdOf(publicKey),
    publicKey,
    sign: (statement) => bytesToHex(sign(statement, secretKey)),
  };
}

/** What holds a host's id at a PeerServer: private, and the same after a restart, as Ed25519 is deterministic. */
export function signallingToken(key: HostKey): string {
  const signature = key.sign(utf8ToBytes("parlour-signalling-token"));
  return bytesToHex(sha256(hexToBytes(signature)));
}
