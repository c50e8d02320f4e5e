import { shippedBands } from "./list/index.ts";
import { BandIndex } from "./names/band-index.ts";

let index: BandIndex | undefined;

/** The shipped list, indexed on first use so that an idle host pays nothing. */
export function wellKnownIndex(): BandIndex {
  return (index ??= new BandIndex(shippedBands()));
}
