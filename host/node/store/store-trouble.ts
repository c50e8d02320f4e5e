// Turns an error of SQLite's or the file system's into its cause and its remedy.
import { existsSync, statfsSync } from "node:fs";
import { isOutOfSpace } from "../disk-space.ts";

/** Primary result codes, from sqlite.org/rescode.html. */
const SQLITE = {
  busy: 5,
  readOnly: 8,
  ioError: 10,
  corrupt: 11,
  full: 13,
  cannotOpen: 14,
  notADatabase: 26,
};

/** SQLite needs this much beside a store just to open it. */
const LEAST_FREE_BYTES = 64 * 1024;

export const REPAIR =
  "Nothing was changed: restore a backup, or move journal.sqlite* out of the folder to start with no rooms or proofs";

function sqliteCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

export function isLocked(error: unknown): boolean {
  return sqliteCode(error) === SQLITE.busy;
}

function isCorrupt(error: unknown): boolean {
  return [SQLITE.corrupt, SQLITE.notADatabase].includes(sqliteCode(error));
}

/** SQLite reports some failures to grow a file as plain I/O errors, so the disk is asked too. */
export function isDiskFull(error: unknown, dataDir: string): boolean {
  const sqlite = sqliteCode(error);
  if (sqlite === SQLITE.full || isOutOfSpace(error)) return true;
  if (sqlite !== SQLITE.ioError && sqlite !== SQLITE.cannotOpen) return false;
  if (!existsSync(dataDir)) return false;
  const { bavail, bsize } = statfsSync(dataDir);
  return bavail * bsize < LEAST_FREE_BYTES;
}

export function fullDiskSentence(dataDir: string): string {
  return `The disk that holds ${dataDir} is full. Free some space on it, and start again.`;
}

/** Why `path`, the store in `dataDir`, did not open. */
export function whyNotOpened(
  error: Error,
  path: string,
  dataDir: string,
): string {
  const cannot = `Cannot open ${path}:`;
  if (isLocked(error))
    return `Another host is using the data folder ${dataDir}. Stop it, or choose another with --data.`;
  if (isDiskFull(error, dataDir)) return fullDiskSentence(dataDir);
  if (isCorrupt(error))
    return `${cannot} it is damaged (${error.message}). ${REPAIR}.`;
  const sqlite = sqliteCode(error);
  if (sqlite === SQLITE.ioError)
    return `${cannot} the disk failed to read or write it. Check the disk and its quota, or choose another folder with --data.`;
  if (
    "syscall" in error ||
    sqlite === SQLITE.readOnly ||
    sqlite === SQLITE.cannotOpen
  )
    return `${cannot} ${error.message}. Make journal.sqlite* files that this user can read and write, or choose another folder with --data.`;
  return `${cannot} ${error.message}.`;
}
