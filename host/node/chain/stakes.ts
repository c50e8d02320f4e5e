import { Wallet } from "ethers";
import { confirmationsOn, isTestChain } from "../../chain/known-chains.ts";
import type { ChainReader } from "../../chain/reader.ts";
import type { ChainWatcher } from "../../chain/watcher.ts";
import { stakeCondition } from "../../chain/stakes/stake-condition.ts";
import type { SettlementLocation } from "../../chain/stakes/terms.ts";
import { systemClock } from "../../engine/clock.ts";
import type { ChainConfig } from "../../protocol/page-config.ts";
import type { StartCondition } from "../../rooms/ports/index.ts";
import { keptSecret } from "../store/data-folder.ts";
import { readTextFile } from "../text-file.ts";

export interface StakeOptions {
  /** With none, the host offers no stakes. */
  referee?: Wallet;
  confirmations?: number | undefined;
  allowRealStakes?: boolean | undefined;
  isOnDeletedChain?(location: SettlementLocation): boolean;
  progress(line: string): void;
}

const KEY_FILE_BYTES = 1024 * 1024;

/** No error repeats what the file holds, or a key given by mistake in place of its path. */
export async function readKeyFile(path: string): Promise<Wallet> {
  if (/^(0x)?[0-9a-f]{64}$/i.test(path)) {
    throw new Error("Give the path of a file that holds the key, not the key.");
  }
  const text = await readTextFile(path, KEY_FILE_BYTES);
  try {
    return new Wallet(text.trim().toLowerCase());
  } catch {
    throw new Error(`${path} should hold a private key: 64 hex digits.`);
  }
}

export async function refereeKey(
  dataDir: string,
  supplied: string | undefined,
): Promise<Wallet> {
  if (supplied) return readKeyFile(supplied);
  return new Wallet(keptSecret(dataDir, "referee-key"));
}

/** The stake condition, where this host may offer it. */
export function stakeConditions(
  { id, practice, contracts }: ChainConfig,
  {
    provider,
    watcher,
  }: Pick<ChainReader, "provider"> & { watcher: ChainWatcher },
  {
    referee,
    confirmations,
    allowRealStakes,
    isOnDeletedChain,
    progress,
  }: StakeOptions,
): StartCondition[] {
  const contract = contracts.MatchSettlement;
  if (!referee || !contract) return [];
  if (!isTestChain(id) && !allowRealStakes) {
    progress(
      `No stakes: chain ${id} is not a known test chain, and the contracts are unaudited. --allow-real-stakes offers them anyway.`,
    );
    return [];
  }
  return [
    stakeCondition({
      chainId: id,
      contract,
      appealsContract: contracts.MatchSettlementV2,
      contracts: Object.values(contracts),
      provider,
      watcher,
      referee,
      confirmations: confirmations ?? confirmationsOn({ practice }),
      clock: systemClock,
      isOnDeletedChain,
    }),
  ];
}
