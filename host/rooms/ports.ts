import type { Entry } from "../engine/log.ts";
import type { Proof } from "../engine/proof.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Item, Seat, SeatSetUp, Strength } from "../engine/set-up.ts";
import type { Signing } from "../engine/signed-move.ts";
import type { ListedRoom, RoomSummary, Skin } from "../protocol/room-view.ts";
import type { RoomRecord } from "./record.ts";

export interface JournalledEntry {
  entry: Entry;
  /** The id of the request that made it, if one did. */
  request: number | null;
}

/** Every write is all or nothing, and has landed when its promise resolves. */
export interface Journal {
  roomCodes(): Promise<string[]>;
  /** Rejects if the room is damaged. */
  room(code: string): Promise<RoomRecord>;
  saveRoom(room: RoomRecord): Promise<void>;
  /** Also deletes the log of the room's match, if that is unfinished. */
  deleteRoom(room: RoomRecord): Promise<void>;
  append(matchId: string, index: number, entry: JournalledEntry): Promise<void>;
  /** The log of an unfinished match. */
  entries(matchId: string): Promise<JournalledEntry[]>;
  /** Saves the room and the proof, which replaces the match's entries. */
  finish(room: RoomRecord, proof: Proof): Promise<void>;
  proof(matchId: string): Promise<Proof | null>;
  /** Needed only beside a start condition that concludes. */
  conclusions?: Conclusions;
}

/** What start conditions said of finished matches. It outlives their rooms, and is never pruned. */
export interface Conclusions {
  /** Saves the room too, and syncs to disk. Rejects a second value for one match and condition. */
  keep(
    room: RoomRecord,
    matchId: string,
    condition: string,
    value: unknown,
  ): Promise<void>;
  /** By condition. */
  of(matchId: string): Promise<Record<string, unknown>>;
}

/** Room codes and the public list. */
export interface Directory {
  /** False if the code is taken. */
  claim(code: string): Promise<boolean>;
  /** Lists a room, or takes it off the list when given null. */
  show(code: string, summary: RoomSummary | null): void;
  release(code: string): void;
  /** This host's own. */
  listed(): Promise<RoomSummary[]>;
  /** Only where hosts share a directory. */
  others?: OtherHosts;
}

/** Each answer comes in bounded time. While the directory is down, there are no other hosts. */
export interface OtherHosts {
  listed(): Promise<ListedRoom[]>;
  /** The invite to a room on another host. Wrong codes from one address count across all hosts. */
  inviteTo(code: string, address: string | null): Promise<string | Refusal>;
  /** The invite to a room that waits elsewhere, or else which of this host's own are spoken for. */
  quickMatch(game: string): Promise<{ link: string } | { promised: string[] }>;
  /** The home page of a host that takes new rooms. */
  spareHost(): Promise<string | null>;
}

/** Answers a game's open question. It must settle in bounded time. */
export type FactService = (question: never) => unknown;

/** Structured logging. Nothing handed to it is secret. */
export interface Log {
  info(facts: object, message: string): void;
  error(facts: object, message: string): void;
}

export interface ExpectedSignIn {
  /** Issued by the room, which has already checked that it is fresh and unused. */
  nonce: string;
  resources: string[];
  /** Whether this host's page is served from an origin such as `https://play.example`. */
  isOwnPage(origin: string): boolean;
}

export interface WalletVerifier {
  /** Gives the checksummed address that signed. Settles in bounded time. */
  verify(
    signIn: { message: string; signature: string },
    expected: ExpectedSignIn,
  ): Promise<{ address: string } | Refusal>;
}

/** What a game lets a seat bring. */
export interface LoadoutRule {
  game: string;
  kind: "skill" | "consumable";
  effects: string[];
  most: number;
}

export interface LoadoutGate {
  /** Token ids are in decimal. Settles in bounded time. */
  check(
    address: string,
    tokenIds: readonly string[],
    rule: LoadoutRule,
  ): Promise<Item[] | Refusal>;
}

export interface Wardrobe {
  /** At most one for each slot. Settles in bounded time. */
  check(
    address: string,
    tokenIds: readonly string[],
  ): Promise<Skin[] | Refusal>;
}

/** The match that everyone is ready for. */
export interface MatchPlan {
  matchId: string;
  game: { id: string; rulesVersion: number; longestMs: number };
  settings: unknown;
  /** 32 bytes in hex with no prefix, as is each seat's entropy. */
  commitment: string;
  /** Null unless items in this room are owned. */
  loadoutRule: LoadoutRule | null;
  /** What was prepared in the lobby, by condition. */
  preparations: Record<string, unknown>;
  seats: (SeatSetUp & {
    member: string;
    wallet: string | null;
    entropy: string;
  })[];
}

/** A room between matches, as a start condition sees it when a player asks for something. */
export interface Lobby {
  /** What this condition has prepared so far, or null. */
  prepared: unknown;
  proof: "open" | "sealed";
  asker: { id: string; name: string; wallet: string | null; isOwner: boolean };
  players: { id: string; bot: Strength | null }[];
}

export interface Preparation {
  /** Plain JSON, shown to the whole room in `preparations`. Null for nothing. */
  prepared: unknown;
  /** Whether everyone must say Ready again. */
  changesTerms: boolean;
}

/** Where a start condition tells the room what it is waiting for. */
export interface Noticeboard {
  /** What it last posted for this start, from before a restart too; else null. */
  readonly posted: unknown;
  /**
   * Journals plain JSON, then shows it to the whole room in `conditions`. After a `binding` post
   * only this condition can call the start off: leaving and unready do not, and whatever else
   * fails is tried again.
   */
  post(value: unknown, options?: { binding?: boolean }): Promise<void>;
  /** The seats that have left, or taken Ready back, since the start became binding. */
  readonly backingOut: Seat[];
  /** Aborted when the start is called off. */
  readonly signal: AbortSignal;
}

export interface Confirmation {
  /** By seat: the items that really go into the match. */
  items?: Item[][];
  /** Sentences for single seats, such as why an item was dropped. */
  notices?: (Refusal & { seat: Seat })[];
  /** Plain JSON for the proof and the whole room, under this condition's name. */
  fixed?: unknown;
  /** Something outside rides on the result, so the match is seen through and its proof kept. */
  staked?: boolean;
  /** Makes every seat sign its moves. */
  signing?: Signing;
}

/** Runs just before play. A refusal sends the room back to its lobby, and everyone is told why. */
export interface StartCondition {
  name: string;
  /** Answers a player's `prepare` request, which nothing has checked. */
  prepare?(request: unknown, lobby: Lobby): Preparation | Refusal;
  /** Why the asker cannot be ready yet, if they cannot. */
  readyRefusal?(lobby: Lobby): Refusal | undefined;
  /** False skips it, so that a match which needs no condition starts at once. */
  applies?(plan: MatchPlan): boolean;
  confirm(plan: MatchPlan, board: Noticeboard): Promise<Confirmation | Refusal>;
  /**
   * Runs after a verified match that it fixed something for, and again, after a restart too, for as
   * long as it rejects. The plain JSON that it gives is journalled once, before anyone is told.
   */
  conclude?(proof: Proof): Promise<unknown>;
}

export interface ChainPorts {
  wallets: WalletVerifier;
  loadouts: LoadoutGate;
  skins: Wardrobe;
  /** In order: each sees the items that the one before it confirmed. */
  conditions: StartCondition[];
}
