// What a seat is handed. It knows no browser, node or transport of its own.
import type { Fork } from "../duel/fork.ts";
import type { DuelSeat } from "../duel/terms.ts";
import type { Transcript } from "../duel/transcript.ts";
import type { DuelInput } from "../games/bingo-duel/public.ts";
import type { SeatRecord, Sighting } from "./record.ts";
import type { Relayed } from "./relayed.ts";

/** Keeps every revision of each record, as plain JSON. */
export interface DuelStore {
  /**
   * Resolves once the record is durable, or with false if its name and revision are taken. That is
   * the lock between two tabs: only one of them can sign the next step.
   */
  add(record: {
    name: string;
    revision: number;
    done: boolean;
  }): Promise<boolean>;
  /** The highest revision, or undefined. */
  latest(name: string): Promise<unknown>;
  names(): Promise<string[]>;
}

export type ChainCall =
  | { method: "cancel" | "timeOut" }
  | { method: "post"; transcript: Transcript }
  | { method: "concede"; loser: DuelSeat; signature: string }
  | { method: "fork"; fork: Fork };

export interface DepositCall {
  to: string;
  data: string;
  /** The stake, the bond and the gas allowance. */
  value: bigint;
  /** What goes to the session key. Whatever it does not spend is sent back. */
  gasAllowance: bigint;
}

/** One seat's dealings with the contract. Any of them may reject, and is then tried again. */
export interface Escrow {
  /** Settles at about the next block. */
  next(signal: AbortSignal): Promise<Sighting>;
  /** The newest block that is deep enough to trust, if `latest` is the newest. */
  deep(latest: Sighting): Promise<Sighting>;
  depositCall(): Promise<DepositCall>;
  /** Sees to it that the call is on its way. Repeat it at each block until it shows. */
  send(call: ChainCall, at: Sighting): Promise<"by-key" | "by-wallet">;
  /** Sends the key's gas back. Repeat it until it gives true: nothing worth sending is left. */
  sweep(latest: Sighting, deep: Sighting): Promise<boolean>;
}

/** The chain that the player trusts. It never comes from the host's word. */
export interface DuelChain {
  chainId: number;
  /** In lower case. */
  contract: string;
  escrowFor(record: Pick<SeatRecord, "terms" | "seat" | "key">): Escrow;
}

/** The host, which is trusted with nothing. None of these throws, whatever it has sent. */
export interface Relay {
  /** Null until the host has begun this duel. */
  view(): Relayed | null;
  /** On the host's timer. Null while that is held. */
  timeLeft(): number | null;
  send(input: DuelInput): Promise<unknown>;
  /** Tells the room that this seat backs out of the start, or has stopped playing through the host. */
  withdraw(): void;
}
