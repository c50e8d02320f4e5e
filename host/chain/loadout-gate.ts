import { nth } from "../engine/indexed.ts";
import { isRefusal } from "../engine/refusal.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Item } from "../engine/set-up.ts";
import type { LoadoutGate, LoadoutRule } from "../rooms/ports/index.ts";
import type { RegisteredItem } from "./item.ts";
import type { ChainReader } from "./reader.ts";
import { refuse, unreadable } from "./refusals.ts";

/** One place in a loadout, as the chain has it now. */
export interface Holding {
  tokenId: string;
  item: RegisteredItem | null;
  copies: bigint;
}

export async function readHoldings(
  chain: ChainReader,
  owner: string,
  tokenIds: readonly string[],
): Promise<Holding[]> {
  const [items, balances] = await Promise.all([
    chain.items(tokenIds),
    chain.balances(owner, tokenIds),
  ]);
  return tokenIds.map((tokenId, place) => ({
    tokenId,
    item: nth(items, place),
    copies: nth(balances, place),
  }));
}

function checkHolding(
  { tokenId, item, copies }: Holding,
  accepted: Item[],
  rule: LoadoutRule,
): Item | Refusal {
  if (!item) return refuse("item-unregistered", `There is no item ${tokenId}.`);
  const { name, effect, rarity } = item;
  if (!effect || item.kind !== rule.kind || effect.game !== rule.game) {
    return refuse(
      "item-wrong-kind",
      `${name} is not a ${rule.kind} for this game.`,
    );
  }
  const { effectType, charges, maxPerLoadout } = effect;
  if (!rule.effects.includes(effectType)) {
    return refuse(
      "item-unknown-effect",
      `This host does not know the effect of ${name} (${effectType}).`,
    );
  }
  if (!item.active)
    return refuse("item-inactive", `${name} has been withdrawn from play.`);
  if (copies === 0n)
    return refuse("item-unowned", `Your wallet does not own ${name}.`);

  const alike = accepted.filter((other) => other.effect === effectType);
  if (alike.length >= maxPerLoadout) {
    return refuse(
      "item-over-limit",
      `A loadout holds at most ${maxPerLoadout} of ${name}, counting every rarity.`,
    );
  }
  if (alike.filter((other) => other.tokenId === tokenId).length >= copies) {
    return refuse(
      "item-unowned",
      `Your wallet owns only ${copies} of ${name}.`,
    );
  }
  return { effect: effectType, charges, tokenId, rarity };
}

/** Splits a loadout into what may be brought and the reasons why the rest may not. */
export function checkLoadout(
  holdings: Holding[],
  rule: LoadoutRule,
): { accepted: Item[]; refused: Refusal[] } {
  const accepted: Item[] = [];
  const refused: Refusal[] = [];
  for (const holding of holdings) {
    const verdict = checkHolding(holding, accepted, rule);
    if (isRefusal(verdict)) refused.push(verdict);
    else accepted.push(verdict);
  }
  return { accepted, refused };
}

export function loadoutGate(chain: ChainReader): LoadoutGate {
  return {
    async check(address, tokenIds, rule) {
      if (tokenIds.length > rule.most) {
        return refuse(
          "loadout-too-long",
          `A loadout holds at most ${rule.most} ${rule.kind}s.`,
        );
      }
      if (tokenIds.length === 0) return [];
      const holdings = await readHoldings(chain, address, tokenIds).catch(
        unreadable,
      );
      if (!Array.isArray(holdings)) return holdings;
      const { accepted, refused } = checkLoadout(holdings, rule);
      return refused[0] ?? accepted;
    },
  };
}
