import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { inspectStore, versionOf } from "./inspection.ts";
import { isLocked, whyNotOpened } from "./store-trouble.ts";

/** Each step takes the store from its index to the next version. Steps are never edited, only added. */
const MIGRATIONS = [
  `CREATE TABLE rooms (code TEXT PRIMARY KEY, record TEXT NOT NULL);
   CREATE TABLE entries (
     match TEXT NOT NULL,
     position INTEGER NOT NULL,
     request INTEGER,
     entry TEXT NOT NULL,
     PRIMARY KEY (match, position)
   ) WITHOUT ROWID;
   CREATE TABLE proofs (match TEXT PRIMARY KEY, expires INTEGER, proof TEXT NOT NULL);
   CREATE INDEX proofs_by_expiry ON proofs (expires);
   CREATE TABLE conclusions (
     match TEXT NOT NULL,
     condition TEXT NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (match, condition)
   ) WITHOUT ROWID;
   CREATE TABLE inbox (
     match TEXT NOT NULL,
     position INTEGER NOT NULL,
     request INTEGER,
     entry TEXT NOT NULL
   );`,
  "CREATE TABLE parties (code TEXT PRIMARY KEY, record TEXT NOT NULL);",
  "CREATE TABLE damaged (code TEXT PRIMARY KEY, expires INTEGER);",
];

const STORE_VERSION = MIGRATIONS.length;

function open(path: string, warn: (line: string) => void): DatabaseSync {
  inspectStore(path, STORE_VERSION, warn);
  // The journal holds live matches' secrets, and SQLite gives its side files the same mode.
  if (!existsSync(path)) writeFileSync(path, "", { mode: 0o600 });
  const database = new DatabaseSync(path);
  try {
    // The exclusive lock is what keeps a second host out, and it dies with the process.
    // On macOS a sync reaches the disk itself only with `fullfsync`.
    database.exec(`PRAGMA locking_mode = EXCLUSIVE;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA fullfsync = ON;
      BEGIN EXCLUSIVE;`);
    const version = versionOf(database);
    for (const step of MIGRATIONS.slice(version)) database.exec(step);
    if (version < STORE_VERSION) {
      database.exec(`PRAGMA user_version = ${STORE_VERSION}`);
    }
    database.exec("COMMIT");
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Whether a host has the store open. It writes nothing, not even SQLite's side files. */
export function isDatabaseInUse(dataDir: string): boolean {
  const path = join(dataDir, "journal.sqlite");
  // A running host always has this file, and looking would make one.
  if (!existsSync(`${path}-wal`)) return false;
  let database: DatabaseSync | undefined;
  try {
    const url = new URL("?readonly_shm=1", pathToFileURL(path));
    database = new DatabaseSync(url, { readOnly: true });
    versionOf(database);
    return false;
  } catch (error) {
    return isLocked(error);
  } finally {
    database?.close();
  }
}

/** Opens the data folder's store for this process alone, or throws the cause and its remedy. */
export function openDatabase(
  dataDir: string,
  warn: (line: string) => void = () => {},
): DatabaseSync {
  const path = join(dataDir, "journal.sqlite");
  try {
    return open(path, warn);
  } catch (error) {
    throw new Error(whyNotOpened(error as Error, path, dataDir), {
      cause: error,
    });
  }
}
