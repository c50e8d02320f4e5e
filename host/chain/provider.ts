import { BrowserProvider } from "ethers";
import type { Rpc } from "./rpc.ts";

/** ethers on top of an `Rpc`. It sends no batches, which many public nodes refuse. */
export function providerOver(rpc: Rpc, chainId: number): BrowserProvider {
  return new BrowserProvider(
    {
      request: ({ method, params }) => rpc(method, (params ?? []) as unknown[]),
    },
    chainId,
    // With ethers' cache on, back-to-back sends on an instant chain reuse a nonce.
    { staticNetwork: true, cacheTimeout: -1, pollingInterval: 1000 },
  );
}
