import { NOT_SENT, RpcError, UNAVAILABLE } from "../../chain/rpc.ts";
import type { Rpc } from "../../chain/rpc.ts";
import { Queue } from "../../rooms/scheduling/queue.ts";
import { isOutOfSpace } from "../disk-space.ts";
import type { Block, BlockJournal } from "./block-journal.ts";
import { ChainClock } from "./chain-clock.ts";
import type { Checkpoints } from "./checkpoints.ts";
import type { Miner } from "./miner.ts";
import type { History } from "./saved-chain.ts";

/** How old the `latest` block may look. */
const STALE_SECONDS = 10;

export const DISK_FULL = "The host's disk is full";

const quantity = (value: number): string => `0x${value.toString(16)}`;

/**
 * Mines a block for each transaction, journalled first and stamped with the present, and none while
 * the chain is idle. Reads of `latest` see the present all the same, so that deadlines pass.
 */
export class BlockProducer {
  readonly #miner: Miner;
  readonly #journal: BlockJournal;
  readonly #checkpoints: Checkpoints;
  readonly #progress: (line: string) => void;
  readonly #clock: ChainClock;
  readonly #queue = new Queue();
  #isUnwritable = false;

  constructor(
    miner: Miner,
    { journal, checkpoints }: History,
    progress: (line: string) => void,
  ) {
    this.#miner = miner;
    this.#journal = journal;
    this.#checkpoints = checkpoints;
    this.#progress = progress;
    this.#clock = new ChainClock(journal.newest.time);
  }

  readonly request: Rpc = async (method, params) => {
    switch (method) {
      case "eth_sendRawTransaction":
        return this.#queue.run(() => this.#send(String(params[0])));
      case "eth_call":
      case "eth_estimateGas":
        return this.#miner.rpc(method, this.#atPresent(params));
      case "eth_getBlockByNumber":
        if (params[0] === "latest")
          return this.#restamped(await this.#miner.rpc(method, params));
    }
    return this.#miner.rpc(method, params);
  };

  #atPresent([call, block = "latest"]: unknown[]): unknown[] {
    // Without its own gas limit a call gets the block's, which bounds its running time.
    const bounded = { ...(call as object), gas: undefined };
    if (block !== "latest" && block !== "pending") return [bounded, block];
    return [bounded, "latest", null, { time: quantity(this.#clock.now()) }];
  }

  /** Programs read the chain's time from `latest`. Asked for by number or hash, a block has its own. */
  #restamped(latest: unknown): unknown {
    const block = latest as { timestamp: string };
    const now = this.#clock.now();
    if (now - Number(block.timestamp) < STALE_SECONDS) return block;
    return { ...block, timestamp: quantity(now) };
  }

  async #send(raw: string): Promise<string> {
    const transaction = raw.startsWith("0x") ? raw : `0x${raw}`;
    const hash = await this.#miner.offer(transaction);
    if (!hash) {
      throw new RpcError({
        code: -32003,
        message:
          "The transaction's nonce is too high. If this wallet has used another practice chain, clear its activity.",
      });
    }
    const time = this.#clock.stamp();
    await this.#write({ time, transaction });
    const isMined = await this.#miner.mine(time, hash);
    this.#checkpoints.noteHead(await this.#miner.blockAt("latest"));
    // Behind this task, so that the sender is answered first. The next block makes up for a failure.
    this.#queue.run(() => this.#snapshotIfDue()).catch(() => {});
    if (isMined) return hash;
    throw new RpcError({
      code: -32003,
      message: "The transaction could not be put in a block.",
    });
  }

  /** The operator is told once when writes begin to fail, and once when they work again. */
  async #write(block: Block): Promise<void> {
    try {
      this.#journal.append(block);
    } catch (error) {
      await this.#miner.emptyPool();
      const [cause, remedy] = isOutOfSpace(error)
        ? [DISK_FULL, "It resumes when there is space."]
        : [
            "The host cannot write to its data folder",
            `${(error as Error).message}.`,
          ];
      if (!this.#isUnwritable)
        this.#progress(
          `${cause}, so the practice chain takes no transactions. ${remedy}`,
        );
      this.#isUnwritable = true;
      throw new RpcError({
        code: UNAVAILABLE,
        message: `${cause}, ${NOT_SENT}`,
      });
    }
    if (this.#isUnwritable)
      this.#progress("The practice chain takes transactions again.");
    this.#isUnwritable = false;
  }

  async #snapshotIfDue(): Promise<void> {
    const { newest } = this.#journal;
    if (this.#checkpoints.isDue(newest))
      this.#checkpoints.save(newest, await this.#miner.state());
  }
}
