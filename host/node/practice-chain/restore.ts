// Brings a new anvil to the journal's last block: from a snapshot if one holds up, and else from block 0.
import type { SavedBlock } from "./block-journal.ts";
import { RECENT_BLOCKS } from "./checkpoints.ts";
import type { Miner } from "./miner.ts";
import type { History } from "./saved-chain.ts";
import { damaged } from "./saved-files.ts";

/** A long replay takes minutes, which a kill would otherwise lose. */
const SAVE_PROGRESS_EVERY = 1000;

async function replay(
  miner: Miner,
  { blocks, checkpoints }: History,
  after: number,
): Promise<void> {
  for (const block of blocks.slice(after)) {
    const { number, time, transaction } = block;
    try {
      await miner.mine(
        time,
        transaction ? await miner.offer(transaction) : null,
      );
    } catch (cause) {
      throw new Error(`block ${number} cannot be replayed`, { cause });
    }
    const left = blocks.length - number;
    const isStop =
      left === RECENT_BLOCKS ||
      (left > SAVE_PROGRESS_EVERY && number % SAVE_PROGRESS_EVERY === 0);
    if (isStop && checkpoints.isDue(block))
      checkpoints.save(block, await miner.state());
  }
}

/** False unless it leads to the very block that was last mined. */
async function restoreFrom(
  snapshot: SavedBlock,
  miner: Miner,
  history: History,
): Promise<boolean> {
  const { checkpoints } = history;
  try {
    await miner.rpc("anvil_loadState", [checkpoints.state(snapshot)]);
    if ((await miner.blockAt("latest")).number !== snapshot.number)
      return false;
    await replay(miner, history, snapshot.number);
    const head = checkpoints.head();
    return !head || (await miner.blockAt(head.number)).hash === head.hash;
  } catch {
    return false;
  }
}

export async function restore(
  folder: string,
  history: History,
  progress: (line: string) => void,
  startMiner: () => Promise<Miner>,
): Promise<Miner> {
  const { blocks, checkpoints } = history;
  for (;;) {
    const miner = await startMiner();
    const snapshot = checkpoints.startFor(blocks.length);
    if (!snapshot) {
      await replay(miner, history, 0).catch((error: Error) => {
        throw damaged(folder, error.message);
      });
      return miner;
    }
    if (await restoreFrom(snapshot, miner, history)) return miner;
    progress(
      `The snapshot at block ${snapshot.number} cannot be used, so more of the journal is replayed.`,
    );
    checkpoints.distrust(snapshot);
    miner.stop();
  }
}
