import { join } from "node:path";
import type { Rpc } from "../../chain/rpc.ts";
import { forkKeeper } from "./keeper-link.ts";
import type { KeeperLink } from "./keeper-link.ts";
import type { Genesis } from "./saved-chain.ts";

export interface PracticeChain {
  genesis: Genesis;
  /** Not filtered: anything from outside goes through the allow-list first. */
  rpc: Rpc;
  close(): Promise<void>;
}

/** Starts or restores the chain kept in a data folder. If it dies, the next call brings it back. */
export async function startPracticeChain(
  dataDir: string,
  progress: (line: string) => void,
): Promise<PracticeChain> {
  let keeper: KeeperLink | null = null;
  let closed = false;

  function running(): KeeperLink {
    if (!keeper) {
      keeper = forkKeeper(join(dataDir, "practice-chain"), progress);
      void keeper.ended.then(() => {
        if (!closed) keeper = null;
      });
    }
    return keeper;
  }

  return {
    genesis: await running().ready,
    rpc: (method, params) =>
      closed
        ? Promise.reject(new Error("The practice chain is closed."))
        : running().rpc(method, params),
    async close() {
      closed = true;
      await keeper?.close();
    },
  };
}
