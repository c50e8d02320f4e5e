import {
  accessSync,
  constants,
  existsSync,
  statfsSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { nativeHostKey } from "../native-host-key.ts";
import { keptSecret } from "../store/data-folder.ts";
import { openDatabase } from "../store/database.ts";
import { REPAIR } from "../store/store-trouble.ts";
import { fail, type Finding, ok, type Subject } from "./check.ts";
import { inScratchFolder } from "./scratch-folder.ts";

const LEAST_FREE_MIB = 16;
const STORE_FILES = ["journal.sqlite", "journal.sqlite-wal"];

function storedSecret(dataDir: string, name: string): string | null {
  return existsSync(join(dataDir, name)) ? keptSecret(dataDir, name) : null;
}

export function storedHostId(dataDir: string): string | undefined {
  const secret = storedSecret(dataDir, "host-key");
  return secret ? nativeHostKey(secret).id : undefined;
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? path
    : nearestExisting(dirname(path));
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function isStoreWhole(folder: string): boolean {
  const database = openDatabase(folder);
  try {
    return (
      database.prepare("PRAGMA quick_check(1)").get()?.quick_check === "ok"
    );
  } catch {
    return false;
  } finally {
    database.close();
  }
}

export async function checkDataFolder({
  options,
  running,
  isFolderInUse,
}: Subject): Promise<Finding> {
  const { data } = options;
  const existing = nearestExisting(data);
  const stored = STORE_FILES.map((name) => join(data, name)).filter((path) =>
    existsSync(path),
  );
  const blocked = statSync(existing).isDirectory()
    ? [existing, ...stored].find((path) => !isWritable(path))
    : existing;
  if (blocked)
    return fail(
      `Cannot write in ${blocked}. Change its owner or mode, or choose another folder with --data.`,
    );
  const { bavail, bsize } = statfsSync(existing);
  const freeMib = Math.floor((bavail * bsize) / 2 ** 20);
  const free = `${freeMib.toLocaleString("en")} MiB free`;
  if (freeMib < LEAST_FREE_MIB)
    return fail(
      `The disk of ${data} has ${free}. Make room, or moves will be refused.`,
    );
  if (existing !== data) return ok(`${data} will be made, with ${free}.`);

  storedSecret(data, "host-key");
  if (!options.secret) storedSecret(data, "secret");
  if (running) return ok(`${data} is held by the running host, with ${free}.`);
  if (isFolderInUse)
    return fail(
      `A host is using ${data}, and does not answer on port ${options.port}. Give its --port, stop it, or choose another --data.`,
    );
  const problem = await inScratchFolder(data, STORE_FILES, isStoreWhole).then(
    (isWhole) =>
      !isWhole && `${join(data, "journal.sqlite")} is damaged. ${REPAIR}.`,
    (error: Error) => error.message,
  );
  return problem ? fail(problem) : ok(`${data} opens, with ${free}.`);
}
