// Deletes what the store no longer needs, a little at a time, so that play never waits for it.
import type { DatabaseSync } from "node:sqlite";
import type { Cancel, Clock } from "../../engine/clock.ts";
import type { Log } from "../../rooms/ports/index.ts";
import type { SqliteJournal } from "./sqlite-journal.ts";

const HOUR_MS = 60 * 60 * 1000;
/** Time to notice, and to mend a game's build or go back to a newer Parlour. Every stake's deadline is far shorter. */
export const DAMAGED_KEPT_MS = 30 * 24 * HOUR_MS;
export const PROOFS_AT_ONCE = 100;
const REST_MS = 50;

// A damaged record may not parse, so these look in its text.
const SIGN_OF_A_STAKE = /"staked":true|"boundBy":\["|"unconcluded":\[\{/;
const MATCH_ID = /(?<="matchId":")[^"]+/g;

interface PruningParts {
  database: DatabaseSync;
  journal: SqliteJournal;
  /** The codes of the rooms and parties that this start could not open. */
  damaged: string[];
  clock: Clock;
  wallTime(): number;
  log: Log;
}

/** Dates each damaged code from the first of an unbroken run of starts that found it so. */
function noteDamaged({ database, damaged, wallTime }: PruningParts): void {
  const codes = JSON.stringify(damaged);
  database
    .prepare(
      "DELETE FROM damaged WHERE code NOT IN (SELECT value FROM json_each(?))",
    )
    .run(codes);
  database
    .prepare("INSERT OR IGNORE INTO damaged SELECT value, ? FROM json_each(?)")
    .run(wallTime() + DAMAGED_KEPT_MS, codes);
}

/** False if none is due. Its record goes after its log, so a kill leaves no log without one. */
function pruneOneDamaged({ database, wallTime, log }: PruningParts): boolean {
  const due = database
    .prepare(
      "SELECT code, record FROM damaged LEFT JOIN rooms USING (code) WHERE expires < ?",
    )
    .get(wallTime());
  if (!due) return false;
  const [code, record] = [String(due.code), String(due.record)];
  if (SIGN_OF_A_STAKE.test(record)) {
    // Its log may be evidence, and is kept for good as a staked proof is.
    database
      .prepare("UPDATE damaged SET expires = NULL WHERE code = ?")
      .run(code);
    return true;
  }
  for (const matchId of record.match(MATCH_ID) ?? [])
    database.prepare("DELETE FROM entries WHERE match = ?").run(matchId);
  for (const table of ["rooms", "parties", "damaged"])
    database.prepare(`DELETE FROM ${table} WHERE code = ?`).run(code);
  log.info({}, "a damaged room or party was pruned");
  return true;
}

/** Prunes soon after the start, and then every hour. Gives a function that stops it. */
export function startPruning(parts: PruningParts): Cancel {
  const { journal, clock, wallTime, log } = parts;
  let isNoted = false;
  const step = (): void => {
    let hasMore = false;
    try {
      if (!isNoted) noteDamaged(parts);
      isNoted = true;
      hasMore =
        journal.prune(wallTime(), PROOFS_AT_ONCE) > 0 || pruneOneDamaged(parts);
    } catch (error) {
      log.error({ err: error }, "the journal was not pruned");
    }
    cancel = clock.after(hasMore ? REST_MS : HOUR_MS, step);
  };
  let cancel = clock.after(REST_MS, step);
  return () => cancel();
}
