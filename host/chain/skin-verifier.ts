import type { Skin } from "../protocol/room-view.ts";
import type { SkinVerifier } from "../rooms/ports/index.ts";
import { readHoldings } from "./loadout-gate.ts";
import type { ChainReader } from "./reader.ts";
import { refuse, unreadable } from "./refusals.ts";

export function skinVerifier(chain: ChainReader): SkinVerifier {
  return {
    async check(address, tokenIds) {
      if (tokenIds.length === 0) return [];
      const holdings = await readHoldings(chain, address, tokenIds).catch(
        unreadable,
      );
      if (!Array.isArray(holdings)) return holdings;

      const skins: Skin[] = [];
      for (const { tokenId, item, copies } of holdings) {
        if (!item)
          return refuse("item-unregistered", `There is no item ${tokenId}.`);
        const { name, slot, active } = item;
        if (!slot) return refuse("item-wrong-kind", `${name} is not a skin.`);
        if (!active)
          return refuse("item-inactive", `${name} has been withdrawn.`);
        if (copies === 0n)
          return refuse("item-unowned", `Your wallet does not own ${name}.`);
        if (skins.some((worn) => worn.slot === slot)) {
          return refuse("item-over-limit", "Each slot takes one skin.");
        }
        skins.push({ slot, tokenId, name });
      }
      return skins;
    },
  };
}
