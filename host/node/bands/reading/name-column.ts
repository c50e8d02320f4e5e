import { quoted } from "../quoted.ts";
import {
  isIdOrNumber,
  isOtherHeading,
  nameHeadingRank,
  normalizeHeading,
} from "./headings.ts";
import {
  mostly,
  ROWS_SAMPLED,
  sampleOf,
  type Sheet,
  ListFormatError,
} from "./sheet.ts";

const MOST_COLUMNS = 100;
const COLUMNS_SHOWN = 12;

export interface Column {
  at: number;
  heading: string | undefined;
  /** Cells from all the way down, without the empty ones. */
  sample: string[];
}

export function describeColumn({ at, heading, sample }: Column): string {
  return `${at + 1} (${quoted(heading || (sample[0] ?? ""))})`;
}

function listed(columns: Column[]): string {
  return columns.slice(0, COLUMNS_SHOWN).map(describeColumn).join(", ");
}

/** The columns that hold anything. */
export function columnsOf({ header, rows }: Sheet): Column[] {
  const some = sampleOf(rows, ROWS_SAMPLED);
  const width = Math.max(0, ...some.map((row) => row.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => ({
    at,
    heading: header?.[at],
    sample: some.map((row) => row[at] ?? "").filter(Boolean),
  })).filter(({ sample }) => sample.length > 0);
}

/** The column that the user asked for by heading or by number, from 1. */
export function requestedColumn(columns: Column[], asked: string): Column {
  const column =
    columns.find(({ heading }) => heading === asked) ??
    columns.find(({ at }) => String(at + 1) === asked) ??
    columns.find(
      ({ heading }) =>
        heading && normalizeHeading(heading) === normalizeHeading(asked),
    );
  if (column) return column;
  throw new ListFormatError(
    `it has no names in a column ${quoted(asked)}; its columns are ${listed(columns)}`,
  );
}

/** The column most likely to hold the names. Throws if two are equally likely. */
export function detectNameColumn({ rows }: Sheet, columns: Column[]): Column {
  const isPlainList = mostly(rows, (row) => row.length === 1);
  const rankOf = ({ heading = "" }: Column): number => nameHeadingRank(heading);
  const worded = columns.filter(
    ({ heading = "", sample }) =>
      !isOtherHeading(heading) &&
      (isPlainList || !mostly(sample, isIdOrNumber, 0.8)),
  );
  const pool =
    worded.length > 0
      ? worded
      : columns.filter((one) => rankOf(one) < Infinity);
  const best = Math.min(...pool.map(rankOf));
  const [column, rival] = pool.filter((one) => rankOf(one) === best);
  if (column && !rival) return column;
  throw new ListFormatError(
    `it is unclear which column holds the names; give --column with one of ${listed(columns)}`,
  );
}
