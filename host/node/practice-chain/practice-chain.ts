import { existsSync } from "node:fs";
import { type Rpc, RpcError, UNAVAILABLE } from "../../chain/rpc.ts";
import { forkSupervisor } from "./supervisor-client.ts";
import type { SupervisorClient } from "./supervisor-client.ts";
import {
  type Genesis,
  practiceChainFolder,
  SavedChain,
} from "./saved-chain.ts";

export interface PracticeChain {
  /** Its `contracts` gain those that this start adds, by the time it is `ready`. */
  genesis: Genesis;
  /** False if the replay failed, which `progress` has been told. */
  ready: Promise<boolean>;
  /** Rejects with an `RpcError` that says why, unless the chain takes calls now or in a moment. */
  answering(): Promise<void>;
  /** Not filtered: anything from outside goes through the allow-list first. */
  rpc: Rpc;
  close(): Promise<void>;
}

/**
 * Begins a chain in a data folder, or begins to restore the one that is kept there. If it dies, the
 * next call brings it back.
 */
export async function startPracticeChain(
  dataDir: string,
  progress: (line: string) => void,
): Promise<PracticeChain> {
  const saved = new SavedChain(practiceChainFolder(dataDir));
  const first = forkSupervisor(saved.folder, progress);
  const genesis = await Promise.race([first.restoring, first.ready]);
  let supervisor: SupervisorClient | null = first;
  let closed = false;

  async function follow({ ready, ended }: SupervisorClient): Promise<boolean> {
    void ended.then((how) => {
      if (how === "exited") supervisor = null;
    });
    try {
      Object.assign(genesis.contracts, (await ready).contracts);
      return true;
    } catch (error) {
      if (!closed) progress(`${(error as Error).message} Casual play goes on.`);
      return false;
    }
  }

  function running(): SupervisorClient {
    if (closed) throw new Error("The practice chain is closed.");
    // Without its folder, the chain in memory could take no block, and a new supervisor would
    // begin another chain behind the addresses that pages already have.
    if (!saved.exists()) {
      throw new RpcError({
        code: UNAVAILABLE,
        message: existsSync(saved.folder)
          ? "The practice chain's genesis.json is missing. Whoever runs the host must restore it."
          : "The practice chain has been deleted. Restarting the host begins a new one.",
      });
    }
    if (!supervisor) {
      supervisor = forkSupervisor(saved.folder, progress);
      void follow(supervisor);
    }
    return supervisor;
  }

  return {
    genesis,
    ready: follow(first),
    answering: async () => running().answering(),
    rpc: async (method, params) => running().rpc(method, params),
    async close() {
      closed = true;
      await supervisor?.close();
    },
  };
}
