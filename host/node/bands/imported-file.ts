import { isUtf8 } from "node:buffer";
import {
  copyFile,
  type FileHandle,
  mkdir,
  open,
  readFile,
  rename,
  rm,
  stat,
} from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const FORMAT = 1;
/** The lock is held only while the file is written, so an older one was left by a killed import. */
const ABANDONED_MS = 10_000;

export function importedPath(dataDir: string): string {
  return join(dataDir, "imported-bands.json");
}

function unusable(error: Error): never {
  throw new Error(`Cannot use the data folder (${error.message}).`);
}

function nullOn(code: string): (error: NodeJS.ErrnoException) => null {
  return (error) => (error.code === code ? null : unusable(error));
}

/** Changes whenever the file does. Null while there is none. */
export async function importedStamp(dataDir: string): Promise<string | null> {
  const file = await stat(importedPath(dataDir)).catch(nullOn("ENOENT"));
  return file && `${file.ino} ${file.size} ${file.mtimeMs} ${file.ctimeMs}`;
}

async function takeLock(path: string): Promise<FileHandle> {
  for (;;) {
    const lock = await open(path, "wx").catch(nullOn("EEXIST"));
    if (lock) return lock;
    const held = await stat(path).catch(nullOn("ENOENT"));
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_MS)
      await rm(path, { force: true });
    else await sleep(25);
  }
}

/**
 * Replaces the file in one step, unless another import has changed it since `stamp`.
 * The new contents are written to the lock, so one rename both publishes and unlocks.
 */
export async function replaceImported(
  dataDir: string,
  stamp: string | null,
  names: string[],
): Promise<boolean> {
  const path = importedPath(dataDir);
  const lockPath = `${path}.lock`;
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(unusable);
  const lock = await takeLock(lockPath);
  let replaced = false;
  try {
    if ((await importedStamp(dataDir)) !== stamp) return false;
    // Any other encoding was a guess, so what it was guessed from is kept.
    if (stamp !== null && !isUtf8(await readFile(path)))
      await copyFile(path, `${path}.${Date.now()}.before-utf8`);
    await lock.writeFile(JSON.stringify({ format: FORMAT, names }, null, 1));
    await lock.sync();
    await lock.close();
    await rename(lockPath, path);
    replaced = true;
    return true;
  } finally {
    await lock.close();
    if (!replaced) await rm(lockPath, { force: true });
  }
}
