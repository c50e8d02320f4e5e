import { RpcError } from "../../chain/rpc.ts";
import { type Clock, systemClock } from "../../engine/clock.ts";
import { clientBuckets } from "../chain/rate-limit.ts";
import type { RpcFor } from "../chain/rpc-route.ts";
import { Turns } from "../chain/turns.ts";
import type { PracticeChain } from "./practice-chain.ts";

/** Milliseconds of the chain's time, for each client address. */
export const TIME_LIMIT = { burst: 20_000, perSecond: 750 };

/**
 * Shares the chain between clients. One call may cost a hundred times another, and anvil does not
 * say what gas it used, so clients take turns and each pays for the time that its calls took.
 */
export function timeShared(
  chain: Pick<PracticeChain, "answering" | "rpc">,
  clock: Clock = systemClock,
): RpcFor {
  const turns = new Turns();
  const bucketOf = clientBuckets(TIME_LIMIT, clock);
  return (client, signal) => async (method, params) => {
    await chain.answering();
    return turns.run(client, async () => {
      signal.throwIfAborted();
      const bucket = bucketOf(client);
      if (bucket.isSpent) {
        throw new RpcError({
          code: -32005,
          message:
            "Calls from your address have used their share of the practice chain's time. Try again shortly.",
        });
      }
      const began = clock.now();
      try {
        return await chain.rpc(method, params);
      } finally {
        bucket.charge(clock.now() - began);
      }
    });
  };
}
