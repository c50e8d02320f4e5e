import { decodeAnyEncoding } from "../../protocol/any-encoding.ts";
import { countJsonValues, MOST_FILE_VALUES } from "../../protocol/json-text.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { readTextFile } from "../text-file.ts";

export async function readProofFile(path: string): Promise<unknown> {
  const text = await readTextFile(
    path,
    LIMITS.proofFileBytes,
    decodeAnyEncoding,
  );
  if (countJsonValues(text) > MOST_FILE_VALUES) {
    throw new Error(
      `${path} is not a proof: it holds over ${MOST_FILE_VALUES.toLocaleString("en")} values.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const why = text.trim()
      ? "it is not JSON, or was cut short"
      : "it is empty";
    throw new Error(`${path} is not a proof: ${why}.`, { cause: error });
  }
}
