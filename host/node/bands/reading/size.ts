// A list is held whole while its columns are worked out, so one that cannot fit is refused first.
import { getHeapStatistics } from "node:v8";
import { ListFormatError } from "./sheet.ts";

/** The heap that each needs at most. V8's limit includes its nursery, which is part of `aside`. */
const BYTES = { character: 3, cell: 70, row: 150, aside: 200 * 1024 * 1024 };

export function refuseIfItCannotFit(
  { length }: string,
  { cells = 0, rows = 0 },
): void {
  const needed =
    BYTES.aside +
    length * BYTES.character +
    cells * BYTES.cell +
    rows * BYTES.row;
  const isSmall = cells + rows < 100_000;
  if (isSmall || needed <= getHeapStatistics().heap_size_limit) return;
  throw new ListFormatError(
    `its ${Math.max(cells, rows).toLocaleString("en")} values do not fit in memory; split the file, or keep only the names`,
  );
}
