import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
} from "node:fs";
import { join } from "node:path";
import { randomHex } from "../../protocol/random.ts";
import { writePrivateFile } from "../private-file.ts";
import { fullDiskSentence, isDiskFull } from "./store-trouble.ts";

function writing(dataDir: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      isDiskFull(error, dataDir)
        ? fullDiskSentence(dataDir)
        : `Cannot write to the data folder ${dataDir} (${code}). Choose another with --data.`,
      { cause: error },
    );
  }
}

export function prepareDataFolder(dataDir: string): void {
  writing(dataDir, () => {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  });
}

/** 32 bytes in hex from a file that only its owner can read, made on first use. */
export function keptSecret(dataDir: string, name: string): string {
  const path = join(dataDir, name);
  if (!existsSync(path)) {
    writing(dataDir, () => writePrivateFile(path, `${randomHex(32)}\n`));
  }
  // Hex digits are ASCII, so all else that an editor adds can go: marks, line ends, UTF-16's zero bytes.
  const text = readFileSync(path, "latin1")
    .replace(/[^!-~]/g, "")
    .toLowerCase();
  const secret = /^(?:0x)?([0-9a-f]{64})$/.exec(text)?.[1];
  if (secret) return secret;
  throw new Error(
    `${path} should hold 64 hex digits. Restore it from a backup, or delete it to make a new one.`,
  );
}
