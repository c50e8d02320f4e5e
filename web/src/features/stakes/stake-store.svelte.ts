import { untrack } from "svelte";
import {
  type Receipt,
  receiptKey,
} from "../../../../host/chain/stakes/receipt.ts";
import { recoverStakes } from "../../../../host/chain/stakes/recover.ts";
import type { ChainConfig } from "../../../../host/protocol/page-config.ts";
import type { PageCatalog } from "../../catalog/catalog.ts";
import { stored, storedKeys } from "../../platform/storage.ts";
import { toast } from "../../ui/notices.svelte.ts";
import { liveChain } from "../wallet/live-chain.svelte.ts";
import { onceStarted } from "../wallet/once-started.ts";
import { walletPresence } from "../wallet/presence.svelte.ts";
import { describeNeed } from "./labels.ts";
import { RECORD_PREFIX } from "./open-stakes.ts";
import {
  foundReceipt,
  isProofOf,
  isWhole,
  readStoredReceipt,
  type StakeRecord,
} from "./stake-record.ts";
import { Stake } from "./stake.svelte.ts";

/** Every stake that this browser has a receipt for, or has found on the chain. */
class StakeStore {
  /** Newest first. */
  stakes = $state.raw<Stake[]>([]);
  /** By address: how much of the chain has been searched for its stakes, from 0 to 1. */
  readonly searches = $state<Record<string, number | "done" | "failed">>({});
  readonly #chain: ChainConfig | null;
  readonly #games: PageCatalog;

  constructor(chain: ChainConfig | null, games: PageCatalog) {
    this.#chain = chain;
    this.#games = games;
    this.#reload();
    addEventListener("storage", ({ key }) => {
      if (key?.includes(RECORD_PREFIX)) this.#reload();
    });
    $effect.root(() => this.#keepInView());
  }

  /** The player's own stakes that hold their money, or need them. */
  get held(): Stake[] {
    return this.stakes.filter(
      (stake) => stake.isOwn && (stake.isLocked || describeNeed(stake)),
    );
  }

  /** The stake of a seat in this browser. */
  add(receipt: Receipt, account: number): Stake {
    const stake = this.#open({ receipt, account, isOpen: true });
    stake.save({ isImported: false, isCalledOff: false });
    walletPresence.isInUse = true;
    return stake;
  }

  /** A rival's receipt adds its signed result and proof to the player's own stake in that match. */
  import(receipt: Receipt, proof: unknown): void {
    const own = this.stakes.find(
      (stake) =>
        stake.isOwn &&
        stake.key === receiptKey({ ...receipt, seat: stake.receipt.seat }),
    );
    const { seat } = own?.receipt ?? receipt;
    const stake = this.#open({
      receipt: { ...receipt, seat, seen: null, signed: null },
      account: walletPresence.account,
      isOpen: true,
      isImported: true,
    });
    const seen = seat === receipt.seat ? receipt.seen : null;
    stake.save({ seen, signed: receipt.signed });
    // A rival's doctored proof would otherwise lure the player into a dispute, and cost them the bond.
    if (!own || isProofOf(stake.result, proof)) stake.save({ proof });
    walletPresence.isInUse = true;
  }

  /** Adds every stake that a wallet has deposited. It searches once, unless that failed. */
  async search(address: string, account: number): Promise<void> {
    const chain = this.#chain;
    if (!chain || (this.searches[address] ?? "failed") !== "failed") return;
    this.searches[address] = 0;
    try {
      const found = await onceStarted(() =>
        recoverStakes(liveChain(chain).provider, chain, address, {
          onProgress: (share) => (this.searches[address] = share),
        }),
      );
      for (const { agreement, seat } of found) {
        const receipt = foundReceipt(agreement, seat);
        this.#open({ receipt, account, isOpen: true }).save({
          isImported: false,
        });
      }
      this.searches[address] = "done";
    } catch {
      this.searches[address] = "failed";
    }
  }

  forget(stake: Stake): void {
    stake.forget();
    this.stakes = this.stakes.filter((other) => other !== stake);
  }

  #reload(): void {
    for (const key of storedKeys(RECORD_PREFIX)) {
      const record = stored(
        key,
        (found) => found as Partial<StakeRecord> | undefined,
      ).read();
      const receipt = readStoredReceipt(record?.receipt);
      if (receipt) this.#open({ account: 0, isOpen: true, ...record, receipt });
    }
  }

  #open(record: StakeRecord): Stake {
    const { receipt } = record;
    const wanted = receiptKey(receipt);
    const known = this.stakes.find(({ key }) => key === wanted);
    if (known && !isWhole(known.receipt) && isWhole(receipt))
      known.receipt = { ...receipt, signed: known.receipt.signed };
    if (known) return known;
    const stake = new Stake(record, this.#chain, this.#games);
    const deadlineOf = (one: Stake): number =>
      one.receipt.agreement.terms.fundingDeadline;
    this.stakes = [stake, ...this.stakes].sort(
      (a, b) => deadlineOf(b) - deadlineOf(a),
    );
    return stake;
  }

  /** Deadlines run whatever page is open, so every page is told what needs the player. */
  #keepInView(): void {
    const isSuspect = $derived(
      this.held.some(
        ({ dueStep }) => dueStep === "dispute" || dueStep === "appeal",
      ),
    );
    $effect(() => {
      if (isSuspect)
        toast("A result looks wrong. Open your wallet to challenge it.");
    });
    $effect(() => {
      const deadlineOf = ({ status }: Stake): number =>
        status?.until ?? Number.MAX_VALUE;
      const soonest = this.held.sort((a, b) => deadlineOf(a) - deadlineOf(b));
      walletPresence.need = soonest.map(describeNeed).find(Boolean) ?? null;
      walletPresence.isStranded = soonest.some(
        ({ isCalledOff }) => isCalledOff,
      );
    });
  }
}

let store: StakeStore | undefined;

/** One for the life of the page. */
export function stakeStore(
  chain: ChainConfig | null,
  games: PageCatalog,
): StakeStore {
  return (store ??= untrack(() => new StakeStore(chain, games)));
}

/** Keeps a stake current while a component shows it. Call it as the component is set up. */
export function showStake(stake: () => Stake | undefined): void {
  const shown = $derived(stake());
  $effect(() => {
    const current = shown;
    return untrack(() => current?.show());
  });
}
