// What is checked before a store is opened for writing, so that one which is refused stays as it was.
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  statSync,
} from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { REPAIR } from "./store-trouble.ts";
import { walDamage } from "./wal-damage.ts";

/** All that a start reads and play depends on. Proofs are nearly all of the file, and would take seconds. */
const CHECKED_TABLES = ["rooms", "parties", "entries", "inbox"];

type Warn = (line: string) => void;

export function versionOf(database: DatabaseSync): number {
  return Number(database.prepare("PRAGMA user_version").get()?.user_version);
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function checkWal(path: string, warn: Warn): void {
  const damage = existsSync(path) && walDamage(readFileSync(path));
  if (!damage) return;
  if (damage.isTornWrite) {
    return warn(
      `${path} ends in the middle of a write, as after a power cut or a full disk, so the last moments of play may be missing. If this folder is a copy, stop and copy it again.`,
    );
  }
  throw new Error(
    `journal.sqlite-wal, which holds the latest play, is cut short or damaged after byte ${damage.soundBytes}. Nothing was changed: copy the folder again or restore a backup. To go on without what was lost, shorten the file to that length (truncate -s ${damage.soundBytes})`,
  );
}

function checkTables(database: DatabaseSync): void {
  for (const table of CHECKED_TABLES) {
    const exists = "SELECT 1 FROM sqlite_schema WHERE name = ?";
    if (!database.prepare(exists).get(table)) continue;
    const found = database.prepare(`PRAGMA quick_check(${table})`).get();
    if (found?.quick_check !== "ok")
      throw new Error(`its table of ${table} is damaged. ${REPAIR}`);
  }
}

/** Throws the end of a sentence that begins "Cannot open PATH:". */
export function inspectStore(path: string, newest: number, warn: Warn): void {
  const wal = `${path}-wal`;
  // SQLite would open such a file for reading, and then report an I/O error.
  for (const file of [path, wal].filter((it) => existsSync(it)))
    accessSync(file, constants.R_OK | constants.W_OK);
  if (sizeOf(path) === 0) {
    // SQLite would delete the log.
    if (sizeOf(wal) > 0)
      throw new Error(
        `it is missing or empty, though journal.sqlite-wal is not. ${REPAIR}`,
      );
    if (existsSync(path))
      warn(`${path} is empty. If it held rooms or proofs, restore a backup.`);
    return;
  }
  const database = new DatabaseSync(path, { readOnly: true });
  try {
    const version = versionOf(database);
    if (version > newest)
      throw new Error(
        `it was written by a newer Parlour (store version ${version}; this one reads up to ${newest}). Use that version, or choose another folder with --data`,
      );
    checkWal(wal, warn);
    checkTables(database);
  } finally {
    database.close();
  }
}
