import { hasAppeals, settlementsOf } from "../../../../host/chain/contracts.ts";
import { contractRead } from "../../../../host/chain/glance.ts";
import { audit } from "../../../../host/chain/stakes/audit.ts";
import {
  type Escrow,
  escrowRead,
} from "../../../../host/chain/stakes/escrow.ts";
import {
  type Payout,
  readPayout,
} from "../../../../host/chain/stakes/payout.ts";
import { receiptKey } from "../../../../host/chain/stakes/receipt.ts";
import {
  isSameResult,
  type Result,
  VERDICT,
  verifySignedResult,
} from "../../../../host/chain/stakes/result.ts";
import {
  type StakeStatus,
  stakeStatusOf,
  type StakeStep,
} from "../../../../host/chain/stakes/status.ts";
import { hasArbiter } from "../../../../host/chain/stakes/terms.ts";
import type { ChainConfig } from "../../../../host/protocol/page-config.ts";
import type { PageCatalog } from "../../catalog/catalog.ts";
import { downloadJson } from "../../platform/files.ts";
import { type Stored, stored } from "../../platform/storage.ts";
import { keepSettlement } from "../history/keep-settlement.ts";
import type { Progress } from "../transactions/entry.ts";
import {
  walletConnection,
  type WalletConnection,
} from "../wallet/connection.svelte.ts";
import { RECORD_PREFIX } from "./open-stakes.ts";
import { dropProof, storedProof, storeProof } from "./proof-store.ts";
import { playerOf, stepKey } from "./stake-intents.ts";
import {
  isWhole,
  type StakeReceipt,
  type StakeRecord,
} from "./stake-record.ts";

const FINISHED: StakeStatus["state"][] = ["settled", "refunded", "lapsed"];

/** What `save` can add to a stake. */
export interface StakeNews extends Pick<
  StakeRecord,
  "isImported" | "isCalledOff"
> {
  seen?: Result | null;
  signed?: unknown;
  proof?: unknown;
}

/** One seat's stake in one match: its receipt, and what the chain says of it. */
export class Stake {
  readonly key: string;
  /** Null if the receipt is for another chain or contract than this page's. */
  readonly connection: WalletConnection | null;
  readonly hasAppeals: boolean;
  receipt: StakeReceipt;
  isCalledOff = $state(false);
  escrow = $state.raw<Escrow | null>(null);
  /** What each seat was paid. It is read only where an arbiter's bond can make it differ from the terms. */
  payout = $state.raw<Payout | null>(null);
  /** What the contract holds for this player because a payment failed. */
  credit = $state(0n);
  proof = $state.raw<unknown>(null);
  /** What this browser's own check of the proof found. */
  checked = $state.raw<{ result: Result | null; fault: string | null } | null>(
    null,
  );
  #isImported = $state(false);
  readonly #store: Stored<Partial<StakeRecord>>;
  readonly #account: number;
  readonly #games: PageCatalog;
  #screens = 0;
  #stopWatching: (() => void) | undefined;
  #isReadingPayout = false;

  constructor(
    record: StakeRecord,
    chain: ChainConfig | null,
    games: PageCatalog,
  ) {
    const { receipt, account } = record;
    const { chainId, contract } = receipt.agreement;
    const isHere =
      chain?.id === chainId &&
      settlementsOf(chain.contracts).includes(contract);
    this.key = receiptKey(receipt);
    this.receipt = $state.raw(receipt);
    this.connection = isHere ? walletConnection(chain, account) : null;
    this.hasAppeals = isHere && hasAppeals(chain.contracts, contract);
    this.isCalledOff = record.isCalledOff ?? false;
    this.#isImported = record.isImported ?? false;
    this.#account = account;
    this.#games = games;
    this.#store = stored(RECORD_PREFIX + this.key, (found) => found ?? {});
    storedProof(this.key).then(
      (proof) => this.#setProof(proof),
      () => {},
    );
    if (record.isOpen) this.#watch();
  }

  get player(): string {
    return playerOf(this.receipt);
  }

  /** Whether the page may call its player "you". */
  get isOwn(): boolean {
    const address = this.connection?.wallet?.address ?? "";
    if (this.receipt.agreement.terms.players.includes(address))
      return address === this.player;
    return !this.#isImported;
  }

  get status(): StakeStatus | null {
    return (
      this.escrow && stakeStatusOf(this.receipt, this.escrow, this.hasAppeals)
    );
  }

  /** The result on chain or, before there is one, the referee's. */
  get result(): Result | undefined {
    return this.escrow?.result ?? this.receipt.signed?.result;
  }

  get isFinished(): boolean {
    return (
      FINISHED.some((state) => state === this.status?.state) &&
      this.credit === 0n
    );
  }

  /** Whether the contract holds this player's deposit. */
  get isLocked(): boolean {
    return (
      Boolean(this.escrow?.deposited[this.receipt.seat]) && !this.isFinished
    );
  }

  /** The step, after the deposit, that is in this player's own interest. */
  get dueStep(): StakeStep | null {
    const step = this.status?.step;
    if (!step || step === "deposit") return null;
    if (step === "dispute" || step === "appeal")
      return this.suspicion ? step : null;
    const { verdict, winner } = this.result ?? {};
    const gains =
      step === "refund" || verdict !== VERDICT.win || winner === this.player;
    return gains ? step : null;
  }

  /** The transaction for the step that can be taken now. An earlier step's is stale, so it is not shown. */
  get progress(): Progress | null {
    return this.progressOf(this.credit > 0n ? "withdraw" : this.status?.step);
  }

  /** Why this player should not trust the referee's result, if there is a reason. */
  get suspicion(): string | null {
    const claimed = this.result;
    const { result, fault } = this.checked ?? {};
    if (!claimed || this.escrow?.stage === "settled") return null;
    if (this.status?.differs && this.isOwn)
      return "The referee's result is not the one you saw at the table.";
    if (fault) return `The proof of this match does not hold. ${fault}`;
    return result && !isSameResult(result, claimed)
      ? "The referee's result is not the one that the proof gives."
      : null;
  }

  progressOf(step: StakeStep | "withdraw" | null | undefined): Progress | null {
    return (
      (step && this.connection?.live.progress(stepKey(step, this.receipt))) ??
      null
    );
  }

  /** Stores the receipt, adding what it lacks. A result already held, by this tab or another, is never replaced. */
  save({ seen, signed, proof, isImported, isCalledOff }: StakeNews = {}): void {
    const saved = this.#store.read();
    const own = this.receipt;
    this.receipt = {
      ...own,
      ...(saved.receipt && isWhole(saved.receipt) && !isWhole(own)
        ? saved.receipt
        : {}),
      seen: own.seen ?? saved.receipt?.seen ?? seen ?? null,
      signed:
        own.signed ??
        verifySignedResult(own.agreement, saved.receipt?.signed) ??
        verifySignedResult(own.agreement, signed),
    };
    this.#isImported = isImported ?? this.#isImported;
    this.isCalledOff = isCalledOff ?? saved.isCalledOff ?? this.isCalledOff;
    this.#store.write({
      receipt: this.receipt,
      account: this.#account,
      isOpen: this.escrow ? !this.isFinished : (saved.isOpen ?? true),
      isImported: this.#isImported,
      isCalledOff: this.isCalledOff,
    });
    if (proof && !this.proof) {
      this.#setProof(proof);
      // Where nothing can be stored, the proof lasts as long as the page and goes into the receipt.
      storeProof(this.key, proof).catch(() => {});
    }
  }

  /** Follows the chain block by block while a screen shows this stake. Returns how to stop. */
  show(): () => void {
    this.#screens++;
    this.#watch();
    return () => void this.#screens--;
  }

  download(): void {
    const name = `parlour-receipt-${this.key.slice(2, 10)}-${this.receipt.seat}.json`;
    downloadJson(name, { ...this.receipt, proof: this.proof });
  }

  forget(): void {
    this.#stopWatching?.();
    this.#store.forget();
    dropProof(this.key).catch(() => {});
  }

  #watch(): void {
    const { agreement } = this.receipt;
    this.#stopWatching?.();
    this.#stopWatching = this.connection?.live.watcher.watch<[Escrow, bigint]>({
      reads: [
        escrowRead(agreement),
        contractRead("MatchSettlement", agreement.contract, "creditOf", [
          this.player,
        ]),
      ],
      urgency: () => {
        if (this.isFinished) return "never";
        return this.#screens > 0 && !document.hidden ? "block" : "minute";
      },
      onRead: ([escrow, credit]) => this.#onRead(escrow, credit),
    });
  }

  #onRead(escrow: Escrow, credit: bigint): void {
    const isOver = escrow.stage === "settled" || escrow.stage === "refunded";
    if (escrow.stage === "settled" && escrow.result)
      this.#tellHistory(escrow.result);
    this.escrow = escrow;
    this.credit = isOver ? credit : 0n;
    if (!isOver) this.payout = null;
    else if (!this.payout) void this.#readPayout();
    if (this.#store.read().receipt) this.save();
  }

  #tellHistory({ verdict, winner }: Result): void {
    const { receipt } = this;
    if (!isWhole(receipt)) return;
    const key = `${receipt.agreement.setUp.matchId}-${receipt.seat}`;
    const decided = winner === this.player ? "won" : "lost";
    const undecided = verdict === VERDICT.draw ? "drawn" : "called-off";
    // A browser that blocks storage has no History to correct.
    keepSettlement(key, verdict === VERDICT.win ? decided : undecided).catch(
      () => {},
    );
  }

  async #readPayout(): Promise<void> {
    const { agreement } = this.receipt;
    if (
      !this.connection ||
      !hasArbiter(agreement.terms) ||
      this.#isReadingPayout
    )
      return;
    this.#isReadingPayout = true;
    // Until it can be read, the page names no amount.
    this.payout = await readPayout(
      this.connection.live.provider,
      agreement,
    ).catch(() => null);
    this.#isReadingPayout = false;
  }

  #setProof(proof: unknown): void {
    const { receipt } = this;
    if (!proof || !isWhole(receipt)) return;
    this.proof = proof;
    import("../proofs/check.ts")
      .then(async ({ checkProof }) => {
        const { record } = proof as { record: unknown };
        const { result, faults } = audit(
          receipt.agreement,
          record,
          await checkProof(proof, this.#games),
        );
        this.checked = { result, fault: faults[0] ?? null };
      })
      // If the checker does not load, the page claims nothing about the proof.
      .catch(() => {});
  }
}
