import { createHmac } from "node:crypto";
import type { IceServer } from "../../protocol/page-config.ts";

const CREDENTIAL_LIFE_SECONDS = 12 * 60 * 60;

/** coturn's `use-auth-secret` scheme: the name is an expiry time, the password its HMAC-SHA1. */
export function turnServer(
  urls: string[],
  secret: string,
  nowMs: number,
): IceServer {
  const username = String(Math.floor(nowMs / 1000) + CREDENTIAL_LIFE_SECONDS);
  const credential = createHmac("sha1", secret)
    .update(username)
    .digest("base64");
  return { urls, username, credential };
}
