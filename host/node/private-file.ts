import { renameSync, writeFileSync } from "node:fs";

/** Writes a file that only its owner can read. A crash leaves all of it or none. */
export function writePrivateFile(path: string, text: string): void {
  const draft = `${path}.new`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
