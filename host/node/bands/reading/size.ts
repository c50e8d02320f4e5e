// A list is held whole while its columns are worked out, so one that cannot fit is refused first.
import { getHeapStatistics } from "node:v8";
import { ListFormatError } from "./sheet.ts";

/** The heap that each needs at most. V8's limit includes its nursery, which is part of `aside`. */
const BYTES = { value: 50, cell: 70, row: 150, aside: 200 * 1024 * 1024 };

export function refuseIfItCannotFit(
  text: string,
  { values = 0, cells = 0, rows = 0 },
): void {
  // The text is held as read and as cleaned, and one character past Latin-1 doubles the size of each.
  const characterBytes = /[\u0100-\uffff]/.test(text) ? 5 : 3;
  const needed =
    BYTES.aside +
    text.length * characterBytes +
    values * BYTES.value +
    cells * BYTES.cell +
    rows * BYTES.row;
  const isSmall = values + cells + rows < 100_000;
  if (isSmall || needed <= getHeapStatistics().heap_size_limit) return;
  throw new ListFormatError(
    "its values do not fit in memory; split the file, or keep only the names",
  );
}
