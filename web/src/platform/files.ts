import type { Checked } from "../../../host/engine/schema.ts";
import {
  countJsonValues,
  MOST_FILE_VALUES,
} from "../../../host/protocol/json-text.ts";

const MEBIBYTE = 1024 * 1024;

export function downloadJson(name: string, value: unknown): void {
  const file = new Blob([JSON.stringify(value)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads JSON however an editor saved it. `what` names the kind of file: "proof". */
export async function readJsonFile(
  file: Blob,
  what: string,
  mostBytes: number,
): Promise<Checked<unknown>> {
  const fails = (problem: string): Checked<never> => ({ ok: false, problem });
  if (file.size > mostBytes) {
    return fails(`A ${what} can be at most ${mostBytes / MEBIBYTE} MiB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return fails("That file could not be read.");
  const decoder = await import("../../../host/protocol/any-encoding.ts").catch(
    () => null,
  );
  if (!decoder)
    return fails(
      "The file reader could not be loaded. Reload the page and try again.",
    );
  const text = decoder.decodeAnyEncoding(new Uint8Array(bytes)).trim();
  if (text.includes("\0"))
    return fails(`That file is not text. A ${what} is a .json file.`);
  if (text === "") return fails("That file is empty.");
  if (countJsonValues(text) > MOST_FILE_VALUES)
    return fails(`That file holds too many values to be a ${what}.`);
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return fails(
      text.startsWith("{")
        ? `That ${what} is cut short or damaged: it is not valid JSON.`
        : `This is not a Parlour ${what}.`,
    );
  }
}
