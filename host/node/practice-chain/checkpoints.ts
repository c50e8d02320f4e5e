// `checkpoints/`: snapshots that shorten a start, and a note of the newest block that shows a journal
// cut short. All of it follows from the journal, so a write here may fail, and the folder may be deleted.
import * as fs from "node:fs";
import { join } from "node:path";
import type { SavedBlock } from "./block-journal.ts";

/** Blocks between snapshots. */
const SNAPSHOT_EVERY = 64;

/**
 * A snapshot holds every block, receipt and log, but only the newest state. Pages look this far back
 * for the transaction that took a nonce, so a start replays at least this many blocks.
 */
export const RECENT_BLOCKS = 32;

export interface Head {
  number: number;
  hash: string;
}

export function checkpointsFolder(chainFolder: string): string {
  return join(chainFolder, "checkpoints");
}

const snapshotName = ({ number, digest }: SavedBlock): string =>
  `state-${number}-${digest.slice(0, 16)}.json.gz`;

export class Checkpoints {
  readonly folder: string;
  /** The blocks that have a snapshot which is not known to be bad, oldest first. */
  #usable: SavedBlock[];
  /** A snapshot that found no room is not tried again at every block. */
  #lastTried = 0;

  constructor(chainFolder: string, blocks: SavedBlock[]) {
    this.folder = checkpointsFolder(chainFolder);
    const names = new Set(this.#snapshotFiles());
    this.#usable = blocks.filter((block) => names.has(snapshotName(block)));
  }

  /** The newest block that anyone was told of, if that is known. */
  head(): Head | null {
    const file = join(this.folder, "head");
    const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
    const [, number, hash] = /^(\d+) (0x[0-9a-f]{64})/.exec(text) ?? [];
    return hash ? { number: Number(number), hash } : null;
  }

  noteHead({ number, hash }: Head): void {
    // Written over in place, so that neither a kill nor a full disk leaves it empty.
    const flag = fs.constants.O_WRONLY | fs.constants.O_CREAT;
    this.#tryWriting(() => {
      const file = fs.openSync(join(this.folder, "head"), flag);
      try {
        fs.writeSync(file, `${number} ${hash}\n`);
      } finally {
        fs.closeSync(file);
      }
    });
  }

  /** The block whose snapshot a chain of this height starts from. */
  startFor(height: number): SavedBlock | undefined {
    return this.#usable.findLast(
      ({ number }) => number <= height - RECENT_BLOCKS,
    );
  }

  /** In hex, as `anvil_loadState` takes it. */
  state(block: SavedBlock): string {
    return `0x${fs.readFileSync(join(this.folder, snapshotName(block)), "hex")}`;
  }

  /** Later snapshots may have been made from this one, so they are passed over too. */
  distrust({ number }: SavedBlock): void {
    this.#usable = this.#usable.filter((block) => block.number < number);
    this.#lastTried = 0;
  }

  isDue({ number }: SavedBlock): boolean {
    const last = Math.max(this.#usable.at(-1)?.number ?? 0, this.#lastTried);
    return number - last >= SNAPSHOT_EVERY;
  }

  /** Keeps the snapshot before it too, which serves until this one is `RECENT_BLOCKS` old. */
  save(block: SavedBlock, state: string): void {
    const draft = join(this.folder, "state-draft");
    this.#lastTried = block.number;
    const kept = [...this.#usable.slice(-1), block];
    this.#tryWriting(() => {
      try {
        fs.writeFileSync(draft, state.slice(2), {
          encoding: "hex",
          flush: true,
        });
        fs.renameSync(draft, join(this.folder, snapshotName(block)));
      } finally {
        fs.rmSync(draft, { force: true });
      }
      this.#usable = kept;
      for (const name of this.#snapshotFiles()) {
        if (!kept.map(snapshotName).includes(name))
          fs.rmSync(join(this.folder, name));
      }
    });
  }

  #snapshotFiles(): string[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names.filter((name) => name.startsWith("state-"));
  }

  #tryWriting(write: () => void): void {
    try {
      if (!fs.existsSync(this.folder)) fs.mkdirSync(this.folder);
      write();
    } catch {
      // It costs only a slower start, and a later block tries again.
    }
  }
}
