import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { Point } from "../engine/ed25519.ts";
import type { SignatureCheck, Signing } from "../engine/signed-move.ts";

/** By seat. Each is read once, and lives as long as its match. */
const seatKeys = new WeakMap<Signing, KeyObject[]>();

function readKey(hex: string): KeyObject {
  // OpenSSL takes these keys and an arbiter does not, so a loser could use one to have a match voided.
  if (Point.fromHex(hex, false).isSmallOrder())
    throw new Error("Anyone can sign for this key");
  const x = Buffer.from(hex, "hex").toString("base64url");
  const key = { kty: "OKP", crv: "Ed25519", x };
  return createPublicKey({ key, format: "jwk" });
}

/** Checks moves through OpenSSL, which is many times quicker than JavaScript. */
export const nativeSignatureCheck: SignatureCheck = (
  signing,
  seat,
  statement,
  signature,
) => {
  const keys = seatKeys.get(signing) ?? [];
  seatKeys.set(signing, keys);
  const key = (keys[seat] ??= readKey(signing.keys[seat] ?? ""));
  return verify(null, statement, key, Buffer.from(signature, "hex"));
};
