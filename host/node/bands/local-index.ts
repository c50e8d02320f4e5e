import { once } from "node:events";
import { extname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { shippedBands } from "../../games/bands/list/index.ts";
import { BandIndex } from "../../games/bands/names/band-index.ts";
import { indexMore, wellKnownIndex } from "../../games/bands/well-known.ts";
import { importedStamp } from "./imported-file.ts";

const NAMES_PER_SLICE = 500;
const READER = join(
  import.meta.dirname,
  `imported-reader${extname(import.meta.filename)}`,
);

/** Builds the well-known index in slices, so that running matches do not stall. */
export async function prepareWellKnown(): Promise<void> {
  while (indexMore(NAMES_PER_SLICE)) await nextTurn();
}

/** The well-known list, then the imports. Also built in slices. */
export async function indexWith(imported: string[]): Promise<BandIndex> {
  if (imported.length === 0) return wellKnownIndex();
  const index = new BandIndex();
  for (const [at, band] of shippedBands().entries()) {
    index.add(band);
    if (at % NAMES_PER_SLICE === 0) await nextTurn();
  }
  for (const [at, name] of imported.entries()) {
    // A later well-known list may have gained this name, perhaps as an alias.
    if (!index.find(name)) index.add({ name, aliases: [], fame: 4 });
    if (at % NAMES_PER_SLICE === 0) await nextTurn();
  }
  return index;
}

async function readInThread(dataDir: string): Promise<string[]> {
  // The flags of a program that embeds the host, such as --input-type, may not suit a file.
  const reader = new Worker(READER, { workerData: dataDir, execArgv: [] });
  const [names] = await once(reader, "message");
  return names as string[];
}

/** The well-known list and the imports, reloaded whenever the imports' file changes. */
export class LocalIndex {
  readonly #dataDir: string;
  readonly #onProblem: (error: unknown) => void;
  #stamp: string | null = null;
  #index: BandIndex | undefined;
  #refreshing: Promise<void> | undefined;

  constructor(dataDir: string, onProblem: (error: unknown) => void) {
    this.#dataDir = dataDir;
    this.#onProblem = onProblem;
  }

  /** The last index that loaded. A damaged file leaves it as it was. */
  get index(): BandIndex {
    return this.#index ?? wellKnownIndex();
  }

  /** Never rejects. */
  refresh(): Promise<void> {
    this.#refreshing ??= this.#reload()
      .catch(this.#onProblem)
      .finally(() => (this.#refreshing = undefined));
    return this.#refreshing;
  }

  async #reload(): Promise<void> {
    for (;;) {
      const stamp = await importedStamp(this.#dataDir);
      if (stamp === this.#stamp) return;
      this.#stamp = stamp;
      this.#index = await indexWith(
        stamp === null ? [] : await readInThread(this.#dataDir),
      );
    }
  }
}
