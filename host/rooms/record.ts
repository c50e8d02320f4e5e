import type { Origin } from "../engine/proof.ts";
import type { Item, Seat, SetUp, Strength } from "../engine/set-up.ts";
import type { Signing } from "../engine/signed-move.ts";
import type { MatchResult, RoomPhase, Skin } from "../protocol/room-view.ts";
import type { MatchPlan } from "./ports.ts";

export interface Member {
  id: string;
  /** SHA-256 of the seat token, so that a copy of the journal takes no seat. Null for a bot. */
  tokenHash: string | null;
  name: string;
  avatar: string;
  bot: Strength | null;
  seated: boolean;
  /** Sent with Ready, so null means not ready. */
  entropy: string | null;
  kit: unknown;
  wallet: string | null;
  loadout: Item[];
  skins: Skin[];
  wins: number;
  /** The ids of the latest accepted requests, so that a repeat is not applied again. */
  applied: number[];
}

export interface MatchHeading {
  origin: Origin;
  rulesVersion: number;
  setUp: SetUp;
  /** By seat. */
  players: { id: string; avatar: string }[];
  signing: Signing | null;
  result: MatchResult | null;
  /** By start condition. */
  conclusions: Record<string, unknown>;
}

/** A start that waits on its conditions. It is frozen, so that a restart confirms the very same plan. */
export interface Start {
  plan: MatchPlan;
  players: MatchHeading["players"];
  /** The conditions that have made it binding. */
  boundBy: string[];
  /** Who has left since then, in order. They forfeit as play begins. */
  leavers: Seat[];
}

export interface Unconcluded {
  matchId: string;
  condition: string;
}

/** All of a room that outlives its host's process, apart from the match's log. */
export interface RoomRecord {
  code: string;
  game: string;
  phase: RoomPhase;
  settings: unknown;
  listed: boolean;
  capacity: number;
  owner: string;
  members: Member[];
  /** The match to come. Its secret is committed to before any seat sends entropy. */
  next: { matchId: string; secret: string; opener: Seat | null };
  preparations: Record<string, unknown>;
  /** Null unless the phase is `starting`. */
  start: Start | null;
  conditions: Record<string, unknown>;
  match: MatchHeading | null;
  unconcluded: Unconcluded[];
}

/** A deep copy of plain JSON. Unlike `structuredClone`, it shares the strings, which are most of a record. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

const REMEMBERED_REQUESTS = 16;

export function noteApplied(member: Member, requestId: number): void {
  member.applied.push(requestId);
  if (member.applied.length > REMEMBERED_REQUESTS) member.applied.shift();
}

export function lastRequest(member: Member): number {
  return Math.max(0, ...member.applied);
}

export function memberOf(room: RoomRecord, id: string): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function playersOf(room: RoomRecord): Member[] {
  return room.members.filter((member) => member.seated);
}

/** The member's seat in the current or last match, or null if they had none. */
export function seatOf(room: RoomRecord, memberId: string): Seat | null {
  const seat = room.match?.players.findIndex(({ id }) => id === memberId) ?? -1;
  return seat < 0 ? null : seat;
}

export function isBound({ start }: RoomRecord): boolean {
  return start !== null && start.boundBy.length > 0;
}

/** Whether someone has paid for a start, a match or a conclusion that is still to come. */
export function isOwing(room: RoomRecord): boolean {
  const isStaked = room.phase === "playing" && room.match?.setUp.staked;
  return isStaked || isBound(room) || room.unconcluded.length > 0;
}

/** Whether seats, settings and loadouts may change. */
export function isBetweenMatches(room: RoomRecord): boolean {
  return room.phase === "lobby" || room.phase === "finished";
}
