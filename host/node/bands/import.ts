import { LIMITS as BAND_LIMITS } from "../../games/bands/limits.ts";
import { foldName } from "../../games/bands/names/fold.ts";
import {
  foldInOwnScript,
  survivesFolding,
} from "../../games/bands/names/scripts.ts";
import { wellKnownIndex } from "../../games/bands/well-known.ts";
import { decodeAnyEncoding } from "../../protocol/any-encoding.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { readTextFile } from "../text-file.ts";
import { tidyName } from "./band-name.ts";
import { importedStamp, replaceImported } from "./imported-file.ts";
import { readImported } from "./read-imported.ts";
import { type ReadOptions, readNames } from "./reading/read-names.ts";

/** A host holds them all in memory. */
export const MOST_IMPORTED = 500_000;

const FAULTS = {
  empty: /^$/,
  [`over ${BAND_LIMITS.nameLength} characters`]: new RegExp(
    `^.{${BAND_LIMITS.nameLength + 1}}`,
  ),
  "with damaged characters": /[\p{Cs}\p{Cc}\ufffd]/u,
  // Wikidata gives an item's id where it has no label. Lists mark gaps, errors and sections.
  "not a name":
    /^(?:Q\d{3,}|https?:\/\/\S+|N\/A|n\/a|NULL|null|NaN|#N\/A|#[A-Z]+[!?]|[-–—=_*.,;:?|~ ]+)$/u,
};

export const EXAMPLES = 5;

/** Only the first few are kept, as there may be millions. */
interface Skipped {
  count: number;
  first: string[];
}

export interface ImportReport {
  dryRun: boolean;
  /** Null in a file of one column. */
  column: string | null;
  added: string[];
  /** By reason. */
  skipped: Map<string, Skipped>;
  /** How many imported names the host holds, with these. */
  total: number;
}

function identityOf(name: string): string {
  return survivesFolding(name) ? foldName(name) : foldInOwnScript(name);
}

function selectNewNames(
  names: string[],
  imported: string[],
): Pick<ImportReport, "added" | "skipped"> {
  const faults = Object.entries(FAULTS);
  const before = new Set(imported.map(identityOf));
  const added = new Map<string, string>();
  const skipped = new Map<string, Skipped>();
  /** Adds a name, or gives the reason for skipping it. */
  const tryToAdd = (name: string): string | undefined => {
    if (name.length <= BAND_LIMITS.nameLength && wellKnownIndex().find(name))
      return "already well-known";
    const fault = faults.find(([, pattern]) => pattern.test(name));
    if (fault) return fault[0];
    const key = identityOf(name);
    if (before.has(key)) return "already imported";
    if (added.has(key)) return "repeated in the file";
    added.set(key, name);
    return undefined;
  };
  for (const written of names) {
    // The import will be refused, and the rest would only use time and memory.
    if (imported.length + added.size > MOST_IMPORTED) break;
    const name = tidyName(written);
    const reason = tryToAdd(name);
    if (reason === undefined) continue;
    const alike = skipped.get(reason) ?? { count: 0, first: [] };
    if (alike.count++ < EXAMPLES) alike.first.push(name);
    skipped.set(reason, alike);
  }
  return { added: [...added.values()], skipped };
}

/** Adds all of a file's new names to the host, or throws and adds none. */
export async function importBands(
  file: string,
  dataDir: string,
  { dryRun = false, ...options }: ReadOptions & { dryRun?: boolean } = {},
): Promise<ImportReport> {
  const text = await readTextFile(
    file,
    LIMITS.importFileBytes,
    decodeAnyEncoding,
  );
  const { names, headings, column } = readNames(file, text, options);
  for (;;) {
    const stamp = await importedStamp(dataDir);
    const imported = await readImported(dataDir);
    const { added, skipped } = selectNewNames(names, imported);
    const total = imported.length + added.length;
    if (total > MOST_IMPORTED) {
      throw new Error(
        `Cannot import ${file}: a host holds at most ${MOST_IMPORTED.toLocaleString("en")} imported names.`,
      );
    }
    if (headings.length > 0)
      skipped.set("taken as a title or note", {
        count: headings.length,
        first: headings,
      });
    if (
      dryRun ||
      added.length === 0 ||
      (await replaceImported(dataDir, stamp, imported.concat(added)))
    )
      return { dryRun, column, added, skipped, total };
  }
}
