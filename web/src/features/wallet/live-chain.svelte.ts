import type { BrowserProvider } from "ethers";
import { untrack } from "svelte";
import { isLocalChain, paceOf } from "../../../../host/chain/known-chains.ts";
import { providerOver } from "../../../../host/chain/provider.ts";
import { ChainReader } from "../../../../host/chain/reader.ts";
import {
  httpRpc,
  isStillStarting,
  nodeSaid,
  STILL_STARTING,
} from "../../../../host/chain/rpc.ts";
import { systemClock } from "../../../../host/engine/clock.ts";
import type { ChainConfig } from "../../../../host/protocol/page-config.ts";
import { type Stored, stored, storedKeys } from "../../platform/storage.ts";
import { toast } from "../../ui/notices.svelte.ts";
import { BlockWatcher, type Urgency } from "../transactions/block-watcher.ts";
import { isBusy, type Progress } from "../transactions/entry.ts";
import type { EntryStorage } from "../transactions/entry-store.ts";
import { NodeBehind } from "../transactions/errors.ts";
import type { FundsPorts } from "../transactions/funds.ts";
import { Ledger } from "../transactions/ledger.ts";
import { requestFromFaucet } from "./faucet.ts";
import { TRANSACTION_PREFIX, walletPresence } from "./presence.svelte.ts";

const REORGANISABLE_MS = 3 * 60_000;

function entryStorage(prefix: string): EntryStorage {
  const at = (key: string): Stored<unknown> =>
    stored<unknown>(prefix + key, (found) => found);
  return {
    list: () => storedKeys(prefix).map((key) => key.slice(prefix.length)),
    read: (key) => at(key).read(),
    write: (key, entry) => at(key).write(entry),
    remove: (key) => at(key).forget(),
  };
}

/** For what matters only while someone is looking. */
export function whileVisible(): Urgency {
  return document.hidden ? "never" : "block";
}

/** The page's one watcher and one ledger, joined to the browser and made reactive. */
export class LiveChain {
  readonly chain: ChainConfig;
  readonly provider: BrowserProvider;
  readonly reader: ChainReader;
  readonly watcher: BlockWatcher;
  readonly ledger: Ledger;
  readonly funds: FundsPorts;
  /** Why what the page shows of the chain may be old. */
  trouble = $state<string | null>(null);
  #ledgerChange = $state.raw({});

  constructor(chain: ChainConfig) {
    const rpc = httpRpc(chain.rpcUrl);
    const provider = providerOver(rpc, chain.id);
    const clock = { ...systemClock, now: Date.now };
    const prefix = `${TRANSACTION_PREFIX}${chain.id}:${chain.contracts.SkillCollection}:`;
    this.chain = chain;
    this.provider = provider;
    this.reader = new ChainReader(provider, chain.contracts);
    this.watcher = new BlockWatcher({
      provider,
      clock,
      // A development node's block times say nothing of when the next will come.
      pace: paceOf({ id: chain.id, practice: isLocalChain(chain.id) }),
      onPoll: (failures, error) => this.#onPoll(failures, error),
    });
    this.funds = {
      provider,
      chainId: chain.id,
      topUp: (address) => this.useFaucet(address),
    };
    this.ledger = new Ledger({
      ...this.funds,
      rpc,
      clock,
      watcher: this.watcher,
      storage: entryStorage(prefix),
      finalAfterMs: chain.practice ? 0 : REORGANISABLE_MS,
      // It may be called while a screen is being drawn, when state must not change.
      onChange: () => queueMicrotask(() => this.#onLedgerChange()),
    });

    addEventListener("storage", ({ key }) => {
      if (key?.includes(prefix)) this.ledger.sync();
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void this.watcher.refresh();
    });
    addEventListener("focus", () => void this.watcher.refresh());
  }

  progress(key: string): Progress | null {
    void this.#ledgerChange;
    return this.ledger.progress(key);
  }

  get transactions(): Progress[] {
    void this.#ledgerChange;
    return this.ledger.list();
  }

  /** Tells the player what came, and resolves to whether anything did. */
  async useFaucet(address: string): Promise<boolean> {
    const { faucetUrl, id } = this.chain;
    const gift = faucetUrl && (await requestFromFaucet(faucetUrl, address, id));
    if (!gift) return false;
    toast(gift, "plain");
    void this.watcher.refresh();
    return true;
  }

  #onLedgerChange(): void {
    this.#ledgerChange = {};
    walletPresence.isPending = this.ledger.list().some(isBusy);
  }

  /** One failed poll is not worth a word. */
  #onPoll(failures: number, error: unknown): void {
    if (isStillStarting(error))
      this.trouble = `${STILL_STARTING} Waiting for it…`;
    else if (failures < 2) this.trouble = null;
    else if (error instanceof NodeBehind)
      this.trouble = "The chain's node is behind. Waiting for it…";
    else
      this.trouble = `The chain cannot be reached. ${nodeSaid(error) ?? ""} Still trying…`;
  }
}

let live: LiveChain | undefined;

export function liveChain(chain: ChainConfig): LiveChain {
  return (live ??= untrack(() => new LiveChain(chain)));
}
