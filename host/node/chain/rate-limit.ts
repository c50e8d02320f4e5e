import type { Request, Response } from "express";
import { type Clock, systemClock } from "../../engine/clock.ts";
import { TokenBucket } from "../../rooms/limits/token-bucket.ts";
import { subscriber, UNKNOWN_ADDRESS } from "../addresses.ts";

export interface Rate {
  burst: number;
  perSecond: number;
}

const MAX_CLIENTS = 10_000;

export function clientOf(request: Request): string {
  return subscriber(request.ip ?? UNKNOWN_ADDRESS);
}

/** A token bucket for each client. */
export function clientBuckets(
  { burst, perSecond }: Rate,
  clock: Clock = systemClock,
): (client: string) => TokenBucket {
  const buckets = new Map<string, TokenBucket>();
  return (client) => {
    const bucket =
      buckets.get(client) ?? new TokenBucket(clock, burst, perSecond);
    // Re-inserted, so that the map stays in least-recently-used order for eviction.
    buckets.delete(client);
    buckets.set(client, bucket);
    if (buckets.size > MAX_CLIENTS)
      buckets.delete(buckets.keys().next().value ?? "");
    return bucket;
  };
}

/** Limits each client address. When it says no, it has set `Retry-After`. */
export function rateLimit(
  rate: Rate,
): (request: Request, response: Response, cost?: number) => boolean {
  const bucketOf = clientBuckets(rate);
  return (request, response, cost = 1) => {
    const bucket = bucketOf(clientOf(request));
    if (bucket.take(cost)) return true;
    response.set("Retry-After", String(Math.ceil(bucket.waitMs(cost) / 1000)));
    return false;
  };
}
