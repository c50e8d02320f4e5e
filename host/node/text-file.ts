import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../protocol/decode-text.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Reads a user's text file, or throws one sentence that names the cause. */
export async function readTextFile(
  path: string,
  maxBytes: number,
): Promise<string> {
  const fail = (cause: string): never => {
    throw new Error(`Cannot read ${path}: ${cause}.`);
  };
  // `end` is inclusive, so one byte too many is read from a file past the limit.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch(
    (error: NodeJS.ErrnoException) =>
      fail(CAUSES[error.code ?? ""] ?? error.message),
  );
  if (bytes.length > maxBytes) {
    fail(`it is over the limit of ${maxBytes / 1024 / 1024} MiB`);
  }
  return decodeText(bytes) ?? fail("it is not a text file");
}
