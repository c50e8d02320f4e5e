// What the practice chain's files share: how they are read, and how their troubles are worded.
import * as v from "valibot";
import { check, type Schema } from "../../engine/schema.ts";

// The messages are given because valibot's own repeat the value, which may be the deployer's key.
export const hex = (digits: string, what: string): Schema<string> =>
  v.pipe(
    v.string(`Expected ${what}`),
    v.regex(new RegExp(`^0x[0-9a-f]${digits}$`, "i"), `Expected ${what}`),
  );

export const seconds = v.pipe(v.number(), v.safeInteger());

export function damaged(folder: string, detail: string): Error {
  return new Error(
    `${detail}. Restore ${folder}, or delete it to begin a new chain`,
  );
}

export function parseSaved<Value>(
  schema: Schema<Value>,
  json: string,
  folder: string,
  place: string,
): Value {
  let data: unknown;
  try {
    // trim() also drops the byte order mark that some editors add.
    data = JSON.parse(json.trim());
  } catch {
    throw damaged(folder, `${place} is damaged: it is not JSON`);
  }
  const checked = check(schema, data);
  if (checked.ok) return checked.value;
  throw damaged(folder, `${place} is damaged: ${checked.problem}`);
}
