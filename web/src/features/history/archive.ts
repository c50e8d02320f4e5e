import type { DBSchema } from "idb";
import type { Seat } from "../../../../host/engine/set-up.ts";
import type { GameEvent } from "../../../../host/protocol/messages.ts";
import type { Patch } from "../../../../host/protocol/patch.ts";
import type { MatchResult } from "../../../../host/protocol/room-view.ts";
import { committed, database } from "../../platform/database.ts";
import type { Ending } from "../../session/outcome.ts";
import type { Player } from "../../table-kit/screens.ts";
import type { ProofCheck } from "../proofs/check.ts";
import type { ReadyEvidence } from "../proofs/ready-log.ts";

export const MAX_SAVED_MATCHES = 100;

/** The optional fields are missing from entries that the first release stored. */
export interface SavedMatch {
  /** The match's id and the seat, as two tabs of one browser may hold two seats. */
  key: string;
  game: string;
  playedAt: number;
  seat: Seat;
  players: Player[];
  result: MatchResult | null;
  hostId?: string;
  /** 1 if it is missing. */
  rulesVersion?: number;
  commitment?: string;
  hasOpenProof?: boolean;
  readies?: ReadyEvidence;
  /** This browser's verdict on the proof, once it has one. */
  check?: ProofCheck;
  /** Whether the profile counted it from History, the seat having missed the result. */
  isCounted?: boolean;
  /** How the chain settled its stake, which may overrule `result`. */
  settledAs?: Ending;
}

export function matchIdOf({ key }: SavedMatch): string {
  return key.slice(0, key.lastIndexOf("-"));
}

/** One update, as its difference from the step before. */
export interface SavedStep {
  match: string;
  at: number;
  patch: Patch;
  events: GameEvent[];
}

interface Stores extends DBSchema {
  matches: { key: string; value: SavedMatch; indexes: { playedAt: number } };
  steps: { key: number; value: SavedStep; indexes: { match: string } };
  proofs: { key: string; value: unknown };
}

const withArchive = database<Stores>("parlour-history", 1, (created) => {
  created
    .createObjectStore("matches", { keyPath: "key" })
    .createIndex("playedAt", "playedAt");
  created
    .createObjectStore("steps", { autoIncrement: true })
    .createIndex("match", "match");
  created.createObjectStore("proofs");
});

/** Adds a match, or brings it up to date. What was seen of its start is never replaced. */
export async function saveMatch(match: SavedMatch): Promise<void> {
  const oldestFirst = await withArchive((archive) => {
    const change = archive.transaction("matches", "readwrite");
    return committed(change, async () => {
      const first = (await change.store.get(match.key)) ?? match;
      const { playedAt, readies = match.readies } = first;
      const result = match.result ?? first.result;
      await change.store.put({ ...first, ...match, playedAt, readies, result });
      return change.store.index("playedAt").getAllKeys();
    });
  });
  await Promise.all(oldestFirst.slice(0, -MAX_SAVED_MATCHES).map(deleteMatch));
}

/** Changes a match in one transaction, and gives it as it was. It does nothing to a deleted one. */
export function changeMatch(
  key: string,
  changes: Partial<SavedMatch>,
): Promise<SavedMatch | undefined> {
  return withArchive((archive) => {
    const change = archive.transaction("matches", "readwrite");
    return committed(change, async () => {
      const before = await change.store.get(key);
      if (before) await change.store.put({ ...before, ...changes });
      return before;
    });
  });
}

export async function saveStep(step: SavedStep): Promise<void> {
  await withArchive((archive) => archive.add("steps", step));
}

export async function saveProof(key: string, proof: unknown): Promise<void> {
  await withArchive((archive) => archive.put("proofs", proof, key));
}

export function deleteMatch(key: string): Promise<void> {
  return withArchive((archive) => {
    const change = archive.transaction(
      ["matches", "steps", "proofs"],
      "readwrite",
    );
    return committed(change, async () => {
      const steps = change.objectStore("steps");
      const stepKeys = await steps.index("match").getAllKeys(key);
      await Promise.all([
        ...stepKeys.map((stepKey) => steps.delete(stepKey)),
        change.objectStore("matches").delete(key),
        change.objectStore("proofs").delete(key),
      ]);
    });
  });
}

/** Newest first. */
export function savedMatches(): Promise<SavedMatch[]> {
  return withArchive(async (archive) =>
    (await archive.getAllFromIndex("matches", "playedAt")).reverse(),
  );
}

export async function savedMatch(
  key: string,
): Promise<{ match: SavedMatch; steps: SavedStep[]; proof: unknown } | null> {
  const [match, steps, proof] = await withArchive((archive) =>
    Promise.all([
      archive.get("matches", key),
      archive.getAllFromIndex("steps", "match", key),
      archive.get("proofs", key),
    ]),
  );
  return match ? { match, steps, proof } : null;
}
