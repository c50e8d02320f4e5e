import { buildModule } from "@nomicfoundation/ignition-core";
import { itemStruct } from "../../../host/chain/item.ts";
import { LAUNCH_EFFECTS, LAUNCH_ITEMS, ROYALTY_BPS } from "../catalogue.ts";

/**
 * Deploys and wires every contract, and registers the launch catalogue. The `admin`
 * parameter ends up with every role, the royalties and the treasury.
 */
export default buildModule("Parlour", (m) => {
  const admin = m.getParameter("admin", m.getAccount(0));

  const registry = m.contract("SkillRegistry");
  const collection = m.contract("SkillCollection", [
    registry,
    admin,
    ROYALTY_BPS,
  ]);
  const shop = m.contract("SkillShop", [collection, admin]);
  const settlement = m.contract("MatchSettlement");

  const effects = m.call(registry, "registerEffects", [
    LAUNCH_EFFECTS.map((effect) => ({ ...effect })),
  ]);
  const items = m.call(
    registry,
    "registerItems",
    [LAUNCH_ITEMS.map(itemStruct)],
    { after: [effects] },
  );

  const capped = LAUNCH_ITEMS.filter(({ cap }) => cap !== null);
  const caps = m.call(
    collection,
    "lowerCaps",
    [capped.map(({ id }) => id), capped.map(({ cap }) => cap ?? 0)],
    { after: [items] },
  );
  const prices = m.call(
    shop,
    "setPrices",
    [LAUNCH_ITEMS.map(({ id }) => id), LAUNCH_ITEMS.map(({ price }) => price)],
    { after: [items] },
  );
  // The shop can mint only once the caps stand, so no early buyer gets past one.
  const minter = m.call(
    collection,
    "grantRole",
    [m.staticCall(collection, "MINTER_ROLE"), shop],
    { after: [caps] },
  );

  for (const contract of [registry, collection, shop]) {
    m.call(contract, "handOver", [admin], { after: [prices, minter] });
  }
  return { registry, collection, shop, settlement };
});
