import type { RegisteredItem } from "./item.ts";

type Named = Pick<RegisteredItem, "effect" | "rarity" | "name">;

/**
 * The name of an item's full art under `art/`: `wild-daub-rare.svg` for a skill or a
 * consumable, `wax-seal.svg` for a skin. The file may be missing.
 */
export function artFile({ effect, rarity, name }: Named): string {
  const words = effect ? `${effect.effectType} ${rarity}` : name;
  return `${(words.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-")}.svg`;
}

/** The moving form of that art, which only some items have. */
export function animationFile(item: Named): string {
  return artFile(item).replace(/\.svg$/, "-animated.svg");
}
