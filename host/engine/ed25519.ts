// Every guest downloads this and every host loads it, so it is noble's small Ed25519.
import { hashes } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";

hashes.sha512 = sha512;

export { getPublicKey, Point, sign, verify } from "@noble/ed25519";
