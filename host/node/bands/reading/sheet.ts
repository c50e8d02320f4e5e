/** Any list file as rows of trimmed cells, with no blank rows. */
export interface Sheet {
  /** Null where the first row is already data. */
  header: string[] | null;
  rows: string[][];
  /** A whole column, where `rows` are only a sample. */
  cellsIn?(column: number): string[];
  /** Titles, comments and totals that stood around the rows. */
  notes: string[];
}

/** Its message finishes the sentence "Cannot import FILE: …". */
export class ListFormatError extends Error {}

/** How many rows a column is judged by. */
export const ROWS_SAMPLED = 1000;

/** Up to `most` of the items, spread evenly over them. */
export function sampleOf<Item>(items: Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, at) => at % step === 0);
}

/** Whether more than `share` of the items pass, judged on a sample spread over them. */
export function mostly<Item>(
  items: Item[],
  passes: (item: Item) => boolean,
  share = 0.5,
): boolean {
  const sample = sampleOf(items, 200);
  return sample.filter(passes).length > sample.length * share;
}
