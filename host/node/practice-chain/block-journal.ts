import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { damaged, hex, parseSaved, seconds } from "./saved-files.ts";

export const BLOCKS_FILE = "blocks.jsonl";

const blockSchema = v.object({
  time: seconds,
  transaction: v.optional(hex("+", "a transaction in hex")),
});

/** A block holds one raw transaction, reverted or not. Earlier versions also wrote blocks with none. */
export type Block = v.InferOutput<typeof blockSchema>;

export interface SavedBlock extends Block {
  number: number;
  /** Of the journal up to here. It ties a snapshot to the blocks that made it. */
  digest: string;
}

function following(before: SavedBlock, block: Block): SavedBlock {
  const digest = createHash("sha256")
    .update(`${before.digest} ${block.time} ${block.transaction ?? ""}`)
    .digest("hex");
  return { ...block, number: before.number + 1, digest };
}

/** `blocks.jsonl`: a line for each block. It is the chain, and only `append` changes it. */
export class BlockJournal {
  readonly #folder: string;
  readonly #file: string;
  /** Block 0, until `read`. */
  newest: SavedBlock;
  #size = 0;
  /** What follows the last whole block, as a crash during a write leaves. */
  #fragment = Buffer.alloc(0);
  #lacksNewline = false;

  constructor(folder: string, genesisTime: number, deployer: string) {
    this.#folder = folder;
    this.#file = join(folder, BLOCKS_FILE);
    const digest = `${genesisTime} ${deployer}`;
    this.newest = { number: 0, time: genesisTime, digest };
  }

  /** Where the next `append` puts an unfinished last line, or null if there is none. */
  get fragmentFile(): string | null {
    const name = `unfinished-block-${this.newest.number + 1}.txt`;
    return this.#fragment.length > 0 ? join(this.#folder, name) : null;
  }

  /** Every block after block 0. Call it once, before `append`. */
  read(): SavedBlock[] {
    if (!fs.existsSync(this.#file))
      throw damaged(this.#folder, `${BLOCKS_FILE} is missing`);
    const bytes = fs.readFileSync(this.#file);
    const lastLine = bytes.subarray(bytes.lastIndexOf("\n") + 1);
    // An editor may drop the final newline. Only a block's last character is a closing brace.
    this.#lacksNewline = lastLine.includes("}");
    if (!this.#lacksNewline) this.#fragment = Buffer.from(lastLine);
    this.#size = bytes.length;

    const text = bytes.toString("utf8", 0, this.#size - this.#fragment.length);
    return text.split("\n").flatMap((line, index) => {
      if (line.trim() === "") return [];
      const place = `line ${index + 1} of ${BLOCKS_FILE}`;
      const block = parseSaved(blockSchema, line, this.#folder, place);
      return (this.newest = following(this.newest, block));
    });
  }

  /** On disk when it returns. If it throws, the journal holds the blocks that it held before. */
  append(block: Block): void {
    if (fs.statSync(this.#file).size !== this.#size)
      throw new Error(`${BLOCKS_FILE} was changed while the chain was running`);
    this.#setFragmentAside();
    const line = `${this.#lacksNewline ? "\n" : ""}${JSON.stringify(block)}\n`;
    try {
      fs.appendFileSync(this.#file, line, { flush: true });
    } catch (error) {
      // Half a line, as a full disk leaves, would spoil the next one too.
      fs.truncateSync(this.#file, this.#size);
      throw error;
    }
    this.#size += Buffer.byteLength(line);
    this.#lacksNewline = false;
    this.newest = following(this.newest, block);
  }

  #setFragmentAside(): void {
    if (!this.fragmentFile) return;
    fs.appendFileSync(this.fragmentFile, this.#fragment, { flush: true });
    fs.truncateSync(this.#file, this.#size - this.#fragment.length);
    this.#size -= this.#fragment.length;
    this.#fragment = Buffer.alloc(0);
  }
}
