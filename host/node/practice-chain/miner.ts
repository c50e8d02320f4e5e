import { PRACTICE_CHAIN_ID } from "../../chain/known-chains.ts";
import type { Rpc } from "../../chain/rpc.ts";
import { type Anvil, startAnvil } from "./anvil.ts";
import { anvilRpc } from "./anvil-rpc.ts";
import type { Head } from "./checkpoints.ts";
import type { Origin } from "./saved-chain.ts";

const DEPLOYER_BALANCE = `0x${(10n ** 27n).toString(16)}`;

interface Watchers {
  onSpawn(pid: number | undefined): void;
  onCrash(): void;
}

/** An anvil that mines only when told, one transaction to a block. */
export class Miner {
  readonly rpc: Rpc;
  readonly #anvil: Anvil;

  private constructor(anvil: Anvil, url: string) {
    this.#anvil = anvil;
    this.rpc = anvilRpc(url);
  }

  /** At block 0. It ends with this process. */
  static async start(
    { time, deployer }: Origin,
    { onSpawn, onCrash }: Watchers,
  ): Promise<Miner> {
    const anvil = startAnvil([
      "--no-mining",
      `--chain-id=${PRACTICE_CHAIN_ID}`,
      `--timestamp=${time}`,
      // Pinned, so that a newer anvil replays a saved chain by the same rules.
      "--hardfork=prague",
      // Old states stay in memory only; by default anvil spills them into the home folder.
      "--prune-history=64",
      // A snapshot is loaded in one request.
      "--no-request-size-limit",
    ]);
    process.once("exit", () => anvil.process.kill("SIGKILL"));
    onSpawn(anvil.process.pid);
    const miner = new Miner(anvil, await anvil.url);
    anvil.process.once("exit", onCrash);
    await miner.rpc("anvil_setBalance", [deployer.address, DEPLOYER_BALANCE]);
    return miner;
  }

  stop(): void {
    this.#anvil.process.removeAllListeners("exit").kill("SIGKILL");
  }

  /** Pools a transaction for the next block. Null, and it is dropped, if it waits for an earlier nonce. */
  async offer(transaction: string): Promise<string | null> {
    const hash = await this.rpc("eth_sendRawTransaction", [transaction]);
    const pool = (await this.rpc("txpool_status", [])) as { pending: string };
    if (Number(pool.pending) > 0) return hash as string;
    await this.emptyPool();
    return null;
  }

  /** Drops everything, because `anvil_dropTransaction` misses one that waits for an earlier nonce. */
  async emptyPool(): Promise<void> {
    await this.rpc("anvil_dropAllTransactions", []);
  }

  /** False if the block left that transaction out. It is dropped, or it could enter a later block. */
  async mine(time: number, hash: string | null): Promise<boolean> {
    await this.rpc("evm_mine", [{ timestamp: time }]);
    if (!hash || (await this.rpc("eth_getTransactionReceipt", [hash])))
      return true;
    await this.emptyPool();
    return false;
  }

  async blockAt(place: number | "latest"): Promise<Head> {
    const tag = place === "latest" ? place : `0x${place.toString(16)}`;
    const block = await this.rpc("eth_getBlockByNumber", [tag, false]);
    const { number, hash } = block as { number: string; hash: string };
    return { number: Number(number), hash };
  }

  /** Gzipped JSON, in hex. */
  async state(): Promise<string> {
    return (await this.rpc("anvil_dumpState", [])) as string;
  }
}
