import { jsonSheet } from "./json-sheet.ts";
import { withoutMarkup } from "./markup.ts";
import {
  requestedColumn,
  columnsOf,
  describeColumn,
  detectNameColumn,
} from "./name-column.ts";
import { sheetFromRows } from "./sheet-from-rows.ts";
import { type Sheet, ListFormatError } from "./sheet.ts";
import { textRows, wholeLines } from "./text-rows.ts";

const MOST_LINES = 2_000_000;
/** A bracket alone does not make JSON: [spunge] is a band. */
const JSON_START = /^\s*(?:\[\s*["[\]{]|\{\s*["}])/;
const DOCUMENT_START = /^\s*(?:<(?:!doctype|html|\?xml)|\{\\rtf|%PDF)/i;

export interface ReadOptions {
  /** A heading, or a number from 1. */
  column?: string;
  wholeLines?: boolean;
}

export interface NameList {
  /** Not yet tidied or checked. */
  names: string[];
  /** Lines left out as titles, comments or totals. */
  headings: string[];
  column: string | null;
}

/** Not for JSON, whose strings may hold these rarer line ends. */
function asLines(text: string): string {
  const lines = text.split(/[\n\u0085\u2028]/, MOST_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length <= MOST_LINES) return text.replace(/[\u0085\u2028]/g, "\n");
  throw new ListFormatError(
    `it is over the limit of ${MOST_LINES.toLocaleString("en")} lines`,
  );
}

function sheetOf(file: string, copied: string, options: ReadOptions): Sheet {
  const { column } = options;
  const text = withoutMarkup(copied);
  if (options.wholeLines)
    return sheetFromRows(wholeLines(asLines(text)), column);
  if (DOCUMENT_START.test(text)) {
    throw new ListFormatError(
      "it is a web page or a document; save it as plain text, CSV, TSV or JSON",
    );
  }
  if (/\.(?:nd)?jsonl?$/i.test(file) || JSON_START.test(text))
    return jsonSheet(text, column);
  const hints = {
    wantsColumn: column !== undefined,
    isCsv: /\.csv$/i.test(file),
  };
  return sheetFromRows(textRows(asLines(text), hints), column);
}

/** The names in a list as people save it, or an error that names the cause and the fix. */
export function readNames(
  file: string,
  text: string,
  options: ReadOptions = {},
): NameList {
  try {
    const sheet = sheetOf(file, text, options);
    const columns = columnsOf(sheet);
    if (columns.length === 0) throw new ListFormatError("it holds no names");
    const column =
      options.column === undefined
        ? detectNameColumn(sheet, columns)
        : requestedColumn(columns, options.column);
    return {
      names:
        sheet.cellsIn?.(column.at) ??
        sheet.rows.map((row) => row[column.at] ?? ""),
      headings: sheet.notes,
      column: columns.length > 1 ? describeColumn(column) : null,
    };
  } catch (error) {
    if (!(error instanceof ListFormatError)) throw error;
    throw new Error(`Cannot import ${file}: ${error.message}.`, {
      cause: error,
    });
  }
}
