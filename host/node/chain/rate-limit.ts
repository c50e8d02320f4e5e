import type { Request, Response } from "express";
import { subscriber, UNKNOWN_ADDRESS } from "../addresses.ts";

export interface Rate {
  burst: number;
  perSecond: number;
}

const MAX_CLIENTS = 10_000;

/** A token bucket for each client address. When it says no, it has set `Retry-After`. */
export function rateLimit({
  burst,
  perSecond,
}: Rate): (request: Request, response: Response, cost?: number) => boolean {
  const buckets = new Map<string, { tokens: number; at: number }>();
  return (request, response, cost = 1) => {
    const client = subscriber(request.ip ?? UNKNOWN_ADDRESS);
    const at = performance.now() / 1000;
    const before = buckets.get(client) ?? { tokens: burst, at };
    const tokens = Math.min(
      burst,
      before.tokens + (at - before.at) * perSecond,
    );
    const allowed = tokens >= cost;

    // Set afresh, so that the client unseen for longest comes first.
    buckets.delete(client);
    buckets.set(client, { tokens: allowed ? tokens - cost : tokens, at });
    if (buckets.size > MAX_CLIENTS)
      buckets.delete(buckets.keys().next().value ?? "");

    if (!allowed)
      response.set(
        "Retry-After",
        String(Math.ceil((cost - tokens) / perSecond)),
      );
    return allowed;
  };
}
