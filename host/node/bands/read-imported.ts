import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { decodeAnyEncoding } from "../../protocol/any-encoding.ts";
import { lineOfJsonFault } from "../../protocol/json-text.ts";
import { readTextFile } from "../text-file.ts";
import { bandName } from "./band-name.ts";
import { FORMAT, importedPath, importedStamp } from "./imported-file.ts";

/** More than the most names of the greatest length can take. */
const MOST_BYTES = 256 * 1024 * 1024;

const versioned = v.object({ format: v.number() });
const contents = v.object({
  format: v.literal(FORMAT),
  names: v.array(bandName),
});

/** The manual invites edits to the file, so it is read as any list is. */
export async function readImported(dataDir: string): Promise<string[]> {
  if ((await importedStamp(dataDir)) === null) return [];
  const path = importedPath(dataDir);
  const damaged = (how: string): Error =>
    new Error(
      `${path} is damaged (${how}): repair it, or move it away and import your lists again.`,
    );
  const text = await readTextFile(path, MOST_BYTES, (bytes) => {
    const decoded = decodeAnyEncoding(bytes);
    if (decoded.includes("\ufffd") && !isUtf8(bytes))
      throw damaged("its encoding is unknown; save it as UTF-8");
    return decoded;
  });
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch (error) {
    const line = lineOfJsonFault(text, error as Error);
    throw damaged(`it is not valid JSON at line ${line}`);
  }
  if (v.is(versioned, saved) && saved.format > FORMAT) {
    throw new Error(
      `${path} is in format ${saved.format}, which needs a newer Parlour.`,
    );
  }
  const checked = v.safeParse(contents, saved, { abortEarly: true });
  if (checked.success) return checked.output.names;
  const [{ path: keys, message }] = checked.issues;
  const at = keys?.[1]?.key;
  throw damaged(
    typeof at === "number"
      ? `name ${at + 1}: ${message}`
      : 'it should hold "format": 1 and a list of "names"',
  );
}
