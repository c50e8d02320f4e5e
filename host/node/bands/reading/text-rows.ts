import { type Options, parse } from "csv-parse/sync";
import { countOf } from "../../../protocol/json-text.ts";
import { quoted } from "../quoted.ts";
import { isIdOrNumber, isNameHeading, isOtherHeading } from "./headings.ts";
import { TOP_ROWS } from "./sheet-from-rows.ts";
import { mostly, ListFormatError } from "./sheet.ts";
import { refuseIfItCannotFit } from "./size.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** Excel's way of naming the delimiter. */
const SEP_LINE = /^"?sep=(.)"?\n/i;
const QUOTED = /"[^"]*"/g;
/** A spreadsheet of one column quotes a cell that runs over several lines. */
const WHOLE_CELL = /^"[^"]*"$/gm;
const BULLET = /^(?:[-*•–]|\d+[.)])\s+(?=\S)/;
/** Past this many lines, a comma in every one is unlikely to be part of the names. */
const FEW_LINES = 10;
/** Of one line, which may be the whole file. */
const JUDGED_CHARACTERS = 100_000;

interface CsvDialect {
  delimiter: string;
  /** Whether a space follows it, as in "1, ABBA". */
  spaced: boolean;
}

export interface TextHints {
  /** The user named a column. */
  wantsColumn: boolean;
  isCsv: boolean;
}

function unquoted(cell: string): string {
  if (cell.length < 2 || !cell.startsWith('"') || !cell.endsWith('"'))
    return cell;
  const pieces = cell.slice(1, -1).split('""');
  return pieces.some((piece) => piece.includes('"')) ? cell : pieces.join('"');
}

function isHeaderLine(line: string, delimiter: string): boolean {
  const cells = line
    .slice(0, JUDGED_CHARACTERS)
    .split(delimiter)
    .map((cell) => unquoted(cell.trim()));
  return (
    cells.length > 1 &&
    cells.some(isNameHeading) &&
    (!line.includes(`${delimiter} `) ||
      cells.every((cell) => isNameHeading(cell) || isOtherHeading(cell)))
  );
}

/**
 * Finds the delimiter, or gives null for one name a line. General CSV sniffers split "Earth, Wind & Fire"
 * and "10,000 Maniacs", and miss a table under a title, so a delimiter before a space or "000 " counts for less.
 */
function detectDialect(lines: string[], hints: TextHints): CsvDialect | null {
  const written = lines.filter((line) => line.trim() !== "");
  const most = (passes: (bare: string) => boolean, share?: number): boolean =>
    mostly(
      written,
      (line) => passes(line.slice(0, JUDGED_CHARACTERS).replace(QUOTED, '""')),
      share,
    );

  for (const delimiter of DELIMITERS) {
    const header = written
      .slice(0, TOP_ROWS)
      .find((line) => isHeaderLine(line, delimiter));
    if (header) return { delimiter, spaced: header.includes(`${delimiter} `) };
  }
  const tight = DELIMITERS.find((delimiter) => {
    const splits = new RegExp(`[${delimiter}](?! |000 )`);
    return most((line) => splits.test(line));
  });
  if (tight) return { delimiter: tight, spaced: false };

  const delimiter = DELIMITERS.find((one) =>
    most((line) => line.includes(one)),
  );
  if (!delimiter) return null;
  if (
    delimiter !== "," ||
    hints.wantsColumn ||
    most((line) => line.split(",").some((cell) => isIdOrNumber(cell.trim())))
  )
    return { delimiter, spaced: true };
  if (
    (hints.isCsv || written.length > FEW_LINES) &&
    written.length > 1 &&
    most((line) => /,(?! the\s*$)/i.test(line), 0.9)
  ) {
    throw new ListFormatError(
      `a line such as ${quoted(written.at(-1) ?? "")} could be one name or several columns; give --whole-lines or --column`,
    );
  }
  return null;
}

/** The next row as a spreadsheet numbers it, and as a text editor does if that differs. */
function placeAfter(rows: string[][], firstLine: number): string {
  const row = rows.length + 1;
  const line = rows.reduce(
    (sum, cells) => sum + 1 + countOf("\n", cells.join("")),
    firstLine,
  );
  return line === row ? `row ${row}` : `row ${row}, at line ${line},`;
}

/** With `relax_quotes`, a quote left open swallows the rows up to the next quote, with no error. */
function openQuoteIn(row: string[]): string | undefined {
  return row.map((cell) => /^"[^"\n]*(?=\n)/.exec(cell)?.[0]).find(Boolean);
}

function parseRows(
  text: string,
  { delimiter, spaced }: CsvDialect,
  firstLine: number,
): string[][] {
  const options: Options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    ltrim: spaced,
  };
  const splitPlainly = (): string[][] =>
    text.split("\n").map((line) => line.split(delimiter).map(unquoted));
  // With no quotes, splitting gives the same rows as the parser, and is faster.
  if (!text.includes('"') && !spaced) return splitPlainly();
  try {
    return parse(text, options);
  } catch {
    // Most programs write TSV with no quoting, so there a quote is part of the name.
    if (delimiter === "\t") return splitPlainly();
  }
  const rows: string[][] = [];
  const neverClosed = (mark: string): ListFormatError =>
    new ListFormatError(
      `${mark} in ${placeAfter(rows, firstLine)} is never closed`,
    );
  const keep = (row: string[]): null => {
    const opened = openQuoteIn(row);
    if (opened) throw neverClosed(`the quotation mark in ${quoted(opened)}`);
    rows.push(row);
    return null;
  };
  try {
    parse(text, { ...options, relax_quotes: true, on_record: keep });
    return rows;
  } catch (error) {
    throw error instanceof ListFormatError
      ? error
      : neverClosed("a quotation mark");
  }
}

/** Puts back together a name whose commas were left unquoted: "7,Earth, Wind & Fire,1969". */
function rejoinNames(row: string[]): string[] {
  const cells: string[] = [];
  for (const cell of row) {
    const continues = cells.length > 0 && /^ +\S|^000 /.test(cell);
    cells.push(continues ? `${cells.pop()},${cell}` : cell);
  }
  return cells;
}

/** Mends the rows that are wider than the table, or throws if one cannot be mended. */
function withoutStrayCommas(rows: string[][], firstLine: number): string[][] {
  const widths = rows.slice(0, 200).map((row) => rejoinNames(row).length);
  const header = rows
    .slice(0, TOP_ROWS)
    .find((row) => row.length > 1 && row.some(isNameHeading));
  const wide = widths.filter((width) => width > 1).sort((a, b) => a - b);
  const width = header?.length ?? wide[Math.floor(wide.length / 2)] ?? Infinity;
  const firstData = header ? rows.indexOf(header) : 0;
  return rows.map((row, at) => {
    if (at < firstData || row.length <= width) return row;
    const joined = rejoinNames(row);
    const cells = joined.length >= width ? joined : row;
    if (cells.slice(width).every((cell) => cell.trim() === "")) return cells;
    throw new ListFormatError(
      `${placeAfter(rows.slice(0, at), firstLine)} (${quoted(row.join(","))}) has more than ${width} columns; put quotes around a name that holds a comma`,
    );
  });
}

/** One cell a line, without bullets or numbering if most lines have them. */
export function wholeLines(text: string): string[][] {
  refuseIfItCannotFit(text, { rows: countOf("\n", text) });
  const lines = text.split("\n").map((line) => unquoted(line.trim()));
  const bulleted = mostly(lines.filter(Boolean), (line) => BULLET.test(line));
  return lines.map((line) => [bulleted ? line.replace(BULLET, "") : line]);
}

/** Splits a table into trimmed cells, or a plain list into one cell a line. */
export function textRows(whole: string, hints: TextHints): string[][] {
  const declared = SEP_LINE.exec(whole)?.[1];
  const text = whole.replace(SEP_LINE, "");
  const dialect = declared
    ? { delimiter: declared, spaced: false }
    : detectDialect(text.split("\n"), hints);
  if (!dialect) {
    const unwrap = (cell: string): string => cell.replaceAll("\n", " ");
    return wholeLines(hints.isCsv ? text.replace(WHOLE_CELL, unwrap) : text);
  }
  const lines = countOf("\n", text);
  const cells = lines + countOf(dialect.delimiter, text);
  refuseIfItCannotFit(text, { cells, rows: lines });
  const firstLine = declared ? 2 : 1;
  const parsed = parseRows(text, dialect, firstLine);
  const rows =
    dialect.delimiter === "," ? withoutStrayCommas(parsed, firstLine) : parsed;
  for (const row of rows) row.forEach((cell, at) => (row[at] = cell.trim()));
  return rows;
}
