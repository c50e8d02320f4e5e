import type { ListedBand } from "../list/index.ts";
import { foldKeepingThe, foldName } from "./fold.ts";
import { NearMisses } from "./near-misses.ts";

function claim(
  names: Map<string, ListedBand>,
  text: string,
  band: ListedBand,
): boolean {
  if (names.has(text)) return false;
  names.set(text, band);
  return true;
}

/** Finds bands as people type them. Where two bands share a spelling, the earlier one keeps it. */
export class BandIndex {
  readonly #names = new Map<string, ListedBand>();
  readonly #aliases = new Map<string, ListedBand>();
  readonly #folded = new Map<string, ListedBand>();
  /** Folded aliases, and folds that keep their "The". */
  readonly #loose = new Map<string, ListedBand>();
  readonly #nearMisses = new NearMisses<ListedBand>();

  constructor(bands: Iterable<ListedBand> = []) {
    for (const band of bands) this.add(band);
  }

  /** How many bands it holds, counting two spellings of one as one. */
  get size(): number {
    return this.#folded.size;
  }

  add(band: ListedBand): void {
    claim(this.#names, band.name, band);
    this.#addFolds(this.#folded, band.name, band);
    for (const alias of band.aliases) {
      claim(this.#aliases, alias.toLowerCase(), band);
      this.#addFolds(this.#loose, alias, band);
    }
  }

  /** By exact name, then by alias, then by folded name. */
  find(typed: string): ListedBand | undefined {
    const text = typed.trim();
    const written =
      this.#names.get(text) ?? this.#aliases.get(text.toLowerCase());
    if (written) return written;
    const key = foldName(text);
    return (
      this.#folded.get(key) ??
      this.#loose.get(key) ??
      this.#folded.get(foldKeepingThe(text))
    );
  }

  /** The one "did you mean": the most famous of the nearest names. */
  suggest(typed: string): ListedBand | undefined {
    return this.#nearMisses
      .nearest(foldName(typed))
      .sort((a, b) => a.fame - b.fame)[0];
  }

  #addFolds(
    names: Map<string, ListedBand>,
    text: string,
    band: ListedBand,
  ): void {
    const key = foldName(text);
    if (claim(names, key, band)) this.#nearMisses.add(key, band);
    if (/\bthe\b/i.test(text)) claim(this.#loose, foldKeepingThe(text), band);
  }
}
