import {
  isIdOrNumber,
  isNameHeading,
  isOtherHeading,
  normalizeHeading,
} from "./headings.ts";
import { mostly, type Sheet } from "./sheet.ts";

/** How far down a header is looked for. */
export const TOP_ROWS = 6;

const COMMENT = /^(?:#+|\/\/)\s/;
const TITLE =
  /:$|\b(?:bands|artists|groups|list|export|report)(?:\W+\d.*)?$|^(?:(?:bands|artists) (?:i|we|that|to) |list of|exported|generated|source:)/i;
const TOTAL =
  /^(?:grand )?totals?\W*\d[\d\W]*(?:bands|artists|names|rows)?$|^\(?\d+ rows?\)?$/i;

function filled(row: string[]): string[] {
  return row.filter((cell) => cell !== "");
}

function textOf(row: string[]): string {
  return filled(row).join(" ");
}

function findHeaderRow(rows: string[][], column: string | undefined): number {
  const top = rows.slice(0, TOP_ROWS);
  const isTable = mostly(rows, (row) => filled(row).length > 1);
  const wanted = /^\d*$/.test(column ?? "")
    ? null
    : normalizeHeading(column ?? "");
  const isHeading = (cell: string): boolean =>
    isNameHeading(cell) ||
    normalizeHeading(cell) === wanted ||
    (isTable && isOtherHeading(cell));
  const firstWide = top.findIndex((row) => filled(row).length > 1);
  const at = top.findIndex(
    (row, place) =>
      // A row that holds an id is data, even if a cell says "band" (as in a column of types).
      (!isTable || (place >= firstWide && !row.some(isIdOrNumber))) &&
      row.some(isHeading),
  );
  if (at !== -1 && !isRepeatedBelow(rows, at, isHeading)) return at;
  return isTable && isAboveNumbers(rows, firstWide) ? firstWide : -1;
}

/** A word such as "Country" or "Group" that other rows hold too is a value, not a heading. */
function isRepeatedBelow(
  rows: string[][],
  at: number,
  isHeading: (cell: string) => boolean,
): boolean {
  const [row = [], ...below] = rows.slice(at, at + 100);
  const others = below.filter((other) => textOf(other) !== textOf(row));
  return row.every(
    (cell, place) =>
      !isHeading(cell) || others.some((other) => other[place] === cell),
  );
}

/** Recognises a header in any language: a row of words above a column of numbers. */
function isAboveNumbers(rows: string[][], at: number): boolean {
  const [row = [], ...below] = rows.slice(at, at + 100);
  return (
    below.length > 1 &&
    !row.some(isIdOrNumber) &&
    row.some(
      (cell, place) =>
        cell !== "" &&
        mostly(below, (other) => isIdOrNumber(other[place] ?? ""), 0.8),
    )
  );
}

/** How many rows at the top of a file with no header are its title. */
function countTitleRows(rows: string[][], blankAfterFirst: boolean): number {
  const top = rows.slice(0, TOP_ROWS);
  if (mostly(rows, (row) => filled(row).length > 1)) {
    const numbered = mostly(rows, (row) => isIdOrNumber(row[0] ?? ""));
    const firstData = top.findIndex(
      (row) => filled(row).length > 1 || !(numbered || TITLE.test(textOf(row))),
    );
    return Math.max(firstData, blankAfterFirst ? 1 : 0);
  }
  const firstName = top.findIndex((row) => !TITLE.test(textOf(row)));
  return Math.max(firstName, blankAfterFirst ? 1 : 0);
}

/**
 * Tells the data from the header, and from titles, comments and totals. It goes by the words, since a
 * sniffer that goes by column types, such as DuckDB's, takes an all-text list's first band for a header.
 */
export function sheetFromRows(
  cells: string[][],
  column: string | undefined,
): Sheet {
  const notes: string[] = [];
  const isBlank = (row: string[]): boolean => row.every((cell) => cell === "");
  const written = cells.filter((row) => {
    const isComment =
      COMMENT.test(row[0] ?? "") && !row.slice(1).some(isNameHeading);
    if (isComment) notes.push(textOf(row));
    return !isComment;
  });
  const body = written.slice(
    written.findIndex((row) => !isBlank(row)),
    written.findLastIndex((row) => !isBlank(row)) + 1,
  );
  const all = body.filter((row) => !isBlank(row));
  // A blank line under the first row marks it as a title, but only if there is no other blank line.
  const blankAfterFirst =
    all.length > 2 && body.length === all.length + 1 && isBlank(body[1] ?? []);

  const at = findHeaderRow(all, column);
  const header = all[at] ?? null;
  const titles = header ? at : countTitleRows(all, blankAfterFirst);
  notes.push(...all.slice(0, titles).map(textOf));
  const rows = all
    .slice(header ? at + 1 : titles)
    .filter((row) => !header?.every((cell, place) => cell === row[place]));
  const last = textOf(rows.at(-1) ?? []);
  if (last.length < 100 && TOTAL.test(last)) {
    notes.push(last);
    rows.pop();
  }
  return { header, rows, notes };
}
