import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { REQUIRED_CONTRACTS } from "../../chain/contracts.ts";
import { writePrivateFile } from "../private-file.ts";
import { BlockJournal, BLOCKS_FILE, type SavedBlock } from "./block-journal.ts";
import { Checkpoints, checkpointsFolder } from "./checkpoints.ts";
import { damaged, hex, parseSaved, seconds } from "./saved-files.ts";

const address = hex("{40}", "an address");

const genesisSchema = v.object({
  version: v.literal(1),
  /** Of the contracts' interfaces when the chain began. */
  fingerprint: v.string(),
  time: seconds,
  deployer: v.object(
    { address, privateKey: hex("{64}", "a private key") },
    "Expected an address and a private key",
  ),
  contracts: v.pipe(
    v.record(v.string(), address),
    v.check(
      (contracts) => REQUIRED_CONTRACTS.every((name) => name in contracts),
      `Expected each of ${REQUIRED_CONTRACTS.join(", ")}`,
    ),
  ),
});

export type Genesis = v.InferOutput<typeof genesisSchema>;
/** As much of it as is known before the contracts are deployed. */
export type Origin = Pick<Genesis, "time" | "deployer">;

export interface History {
  blocks: SavedBlock[];
  journal: BlockJournal;
  checkpoints: Checkpoints;
}

export function practiceChainFolder(dataDir: string): string {
  return join(dataDir, "practice-chain");
}

/** The practice chain's folder: how it began, and a journal of its blocks. */
export class SavedChain {
  readonly folder: string;
  readonly #genesisFile: string;
  readonly #blocksFile: string;
  /** There during a first deployment. It tells that from a chain that has lost its genesis.json. */
  readonly #deployingFile: string;

  constructor(folder: string) {
    this.folder = folder;
    this.#genesisFile = join(folder, "genesis.json");
    this.#blocksFile = join(folder, BLOCKS_FILE);
    this.#deployingFile = join(folder, "deploying");
  }

  exists(): boolean {
    return fs.existsSync(this.#genesisFile);
  }

  /** Null until a first deployment has finished. */
  genesis(): Genesis | null {
    if (this.exists()) {
      const json = fs.readFileSync(this.#genesisFile, "utf8");
      return parseSaved(genesisSchema, json, this.folder, "genesis.json");
    }
    const journal = fs.statSync(this.#blocksFile, { throwIfNoEntry: false });
    if (!journal?.size || fs.existsSync(this.#deployingFile)) return null;
    throw damaged(
      this.folder,
      `genesis.json is missing, and ${BLOCKS_FILE} cannot be replayed without it`,
    );
  }

  /** Reads and checks the journal. It changes nothing. */
  history({ time, deployer }: Origin): History {
    const journal = new BlockJournal(this.folder, time, deployer.address);
    const blocks = journal.read();
    const checkpoints = new Checkpoints(this.folder, blocks);
    const written = checkpoints.head()?.number ?? 0;
    if (blocks.length < written) {
      throw new Error(
        `the end of ${BLOCKS_FILE} is cut off: it holds ${blocks.length} of ${written} blocks. Restore ${this.folder}, or delete ${checkpoints.folder} to go on without the lost blocks`,
      );
    }
    return { blocks, journal, checkpoints };
  }

  /** Drops what an unfinished first deployment left. */
  begin(): void {
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    fs.writeFileSync(this.#deployingFile, "", { flush: true });
    fs.rmSync(checkpointsFolder(this.folder), { recursive: true, force: true });
    fs.writeFileSync(this.#blocksFile, "");
  }

  saveGenesis(genesis: Genesis): void {
    writePrivateFile(this.#genesisFile, JSON.stringify(genesis, null, 2));
    this.noteDeployed();
  }

  noteDeployed(): void {
    fs.rmSync(this.#deployingFile, { force: true });
  }

  /** Newest first. Version 0.1.0 renamed the folder like this when a contract's interface changed. */
  setAsideFolders(): string[] {
    const parent = dirname(this.folder);
    const pattern = new RegExp(`^${basename(this.folder)}-until-\\d+$`);
    return (fs.existsSync(parent) ? fs.readdirSync(parent) : [])
      .filter((name) => pattern.test(name))
      .sort()
      .reverse()
      .map((name) => join(parent, name));
  }

  /** If there is no chain, moves the newest that was set aside back, and gives the path it had. */
  restoreSetAside(): string | null {
    const [newest] = this.setAsideFolders();
    if (!newest || fs.existsSync(this.folder)) return null;
    fs.renameSync(newest, this.folder);
    return newest;
  }
}
