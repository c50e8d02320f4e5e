import {
  countJsonValues,
  countOf,
  lineOfJsonFault,
} from "../../../protocol/json-text.ts";
import { isNameHeading, normalizeHeading } from "./headings.ts";
import {
  type Sheet,
  ListFormatError,
  ROWS_SAMPLED,
  sampleOf,
} from "./sheet.ts";
import { sheetFromRows } from "./sheet-from-rows.ts";
import { refuseIfItCannotFit } from "./size.ts";
import { quoted } from "../quoted.ts";

const DEEPEST = 4;
const MOST_FIELDS = 100;

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `place` gives the file's line for one of the text's. */
function parsed(text: string, place: (line: number) => number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8's position counts from the start of a text that has lost its markup, so it is left out.
    const cause = (error as Error).message
      .replace(/(?: in JSON)? at position \d+(?: \(line.*)?$/, "")
      .replace(/[\s\p{Cc}]+/gu, " ");
    const line = place(lineOfJsonFault(text, error as Error));
    throw new ListFormatError(
      `it is not valid JSON at line ${line} (${cause})`,
    );
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Judged on a piece from the middle. Each key of its own costs as much as a row. */
function distinctKeysIn(text: string): number {
  const piece = text.slice(text.length / 2, text.length / 2 + 100_000);
  const { size } = new Set(piece.match(/"[^"]*"\s*:/g));
  return (size * text.length) / (piece.length || 1);
}

/** Parses JSON, or JSON Lines. */
function parseJson(text: string): unknown {
  const trimmed = text.trim();
  const firstEnd = trimmed.indexOf("\n");
  const isLines = firstEnd !== -1 && isJson(trimmed.slice(0, firstEnd));
  const lines = isLines ? countOf("\n", text) : 0;
  refuseIfItCannotFit(text, {
    values: countJsonValues(text) + lines,
    rows: distinctKeysIn(text),
  });
  if (trimmed === "") return [];
  if (!isLines) return parsed(text, (line) => line);
  return text
    .split("\n")
    .flatMap((line, at) => (line.trim() ? [parsed(line, () => at + 1)] : []));
}

/** Every array that is not inside another, with the key that holds it. */
function listsIn(value: unknown, key = "", depth = 0): [string, unknown[]][] {
  if (Array.isArray(value)) return value.length > 0 ? [[key, value]] : [];
  if (!isFields(value) || depth === DEEPEST) return [];
  return Object.keys(value)
    .filter((inner) => inner !== "head") // SPARQL results list their columns there.
    .flatMap((inner) => listsIn(value[inner], inner, depth + 1));
}

/** Finds the list of bands in a document: its only list, or the one whose key says so. */
function entriesOf(text: string, column: string | undefined): unknown[] {
  const document = parseJson(text);
  if (isFields(document)) {
    const values = Object.values(document);
    const isRecord = (value: unknown): boolean =>
      isFields(value) && Object.keys(value).some((key) => /^name$/i.test(key));
    // Records by id, each of which may hold lists of its own.
    if (values.length > 0 && values.every(isRecord)) return values;
    if (isRecord(document) && listsIn(document).length === 0) return [document];
  }
  const lists = listsIn(document);
  const asked = lists.filter(
    ([key]) =>
      column !== undefined &&
      normalizeHeading(key) === normalizeHeading(column),
  );
  const named = lists.filter(([key]) => isNameHeading(key));
  const [only] = [asked, named, lists].find(({ length }) => length === 1) ?? [];
  if (only) {
    const [key, list] = only;
    return asked.length === 1 && !list.some(isFields)
      ? list.map((name) => ({ [key]: name }))
      : list;
  }
  if (lists.length > 0) {
    const keys = lists.slice(0, 8).map(([key]) => quoted(key));
    throw new ListFormatError(
      `it holds several lists (${keys.join(", ")}); choose one with --column`,
    );
  }
  if (!isFields(document)) return [];
  // Each key becomes a pair, and then a row.
  const { length } = Object.keys(document);
  refuseIfItCannotFit(text, { cells: 2 * length, rows: 2 * length });
  return Object.entries(document);
}

/** SPARQL wraps each cell as `{value}`, and music services an artist as `{name}`. */
function cellOf(value: unknown): string {
  const held = isFields(value) ? (value.value ?? value.name) : value;
  return typeof held === "string" || typeof held === "number"
    ? String(held).trim()
    : "";
}

export function jsonSheet(text: string, column: string | undefined): Sheet {
  const entries = entriesOf(text, column);
  if (entries.some(Array.isArray)) {
    refuseIfItCannotFit(text, {
      values: countJsonValues(text),
      rows: entries.length,
    });
    const rows = entries.map((entry) => [entry].flat().map(cellOf));
    return sheetFromRows(rows, column);
  }
  const keys = new Set<string>();
  for (const entry of entries) {
    if (keys.size >= MOST_FIELDS) break;
    if (isFields(entry)) for (const key of Object.keys(entry)) keys.add(key);
  }
  const header = keys.size > 0 ? [...keys].slice(0, MOST_FIELDS) : null;
  const holdsNames = header?.map(isNameHeading) ?? [true];
  const cellAt = (entry: unknown, at: number): string => {
    if (header && isFields(entry)) return cellOf(entry[header[at] ?? ""]);
    return holdsNames[at] ? cellOf(entry) : "";
  };
  return {
    header,
    rows: sampleOf(entries, ROWS_SAMPLED).map((entry) =>
      holdsNames.map((_, at) => cellAt(entry, at)),
    ),
    cellsIn: (at) => entries.map((entry) => cellAt(entry, at)),
    notes: [],
  };
}
