import { formatEther } from "ethers";
import type { EventLog } from "ethers";
import type { HardhatRuntimeEnvironment as Hre } from "hardhat/types/hre";
import {
  KINDS,
  RARITIES,
  SKIN_SLOTS,
  itemStruct,
} from "../../host/chain/item.ts";
import { nth } from "../../host/engine/indexed.ts";
import { addressOf, countOf, idOf, oneOf, urlOf } from "./arguments.ts";
import { openDeployed } from "./network.ts";

const MAX_UINT8 = 255;

export async function list(_: unknown, hre: Hre): Promise<void> {
  const { reader } = await openDeployed(hre);
  const items = await reader.catalogue();
  const ids = items.map(({ tokenId }) => tokenId);
  const prices = await reader.read<bigint[]>("SkillShop", "prices", ids);
  const supplies = await reader.read<{ minted: bigint; cap: bigint }[]>(
    "SkillCollection",
    "supplies",
    ids,
  );
  const rows = items.map(
    ({ tokenId, name, kind, rarity, effect, slot, active }, index) => {
      const { minted, cap } = nth(supplies, index);
      const price = nth(prices, index);
      return [
        tokenId,
        {
          name,
          kind,
          rarity,
          does: effect?.effectType ?? slot,
          active,
          price: price ? formatEther(price) : "not for sale",
          minted: cap ? `${minted} of ${cap}` : `${minted}`,
        },
      ];
    },
  );
  console.table(Object.fromEntries(rows));
  if (await reader.read("SkillShop", "paused"))
    console.log("Sales are paused.");
}

interface EffectArguments {
  effectType: string;
  game: string;
  charges?: string;
  maxPerLoadout?: string;
}

export async function registerEffect(
  { effectType, game, charges = "1", maxPerLoadout = "1" }: EffectArguments,
  hre: Hre,
): Promise<void> {
  const effect = {
    effectType,
    game,
    charges: countOf("--charges", charges, MAX_UINT8),
    maxPerLoadout: countOf("--max-per-loadout", maxPerLoadout, MAX_UINT8),
  };
  await (
    await openDeployed(hre)
  ).send("SkillRegistry", "registerEffects", [effect]);
  console.log(
    `Registered ${effectType}. Hosts refuse it until their game knows it.`,
  );
}

interface ItemArguments {
  kind: string;
  name: string;
  effect?: string;
  slot?: string;
  rarity?: string;
  description?: string;
}

export async function register(
  {
    kind,
    name,
    effect,
    slot,
    rarity = "common",
    description = "",
  }: ItemArguments,
  hre: Hre,
): Promise<void> {
  const item = itemStruct({
    kind: oneOf("The kind", kind, KINDS),
    rarity: oneOf("--rarity", rarity, RARITIES),
    slot: slot === undefined ? undefined : oneOf("--slot", slot, SKIN_SLOTS),
    effectType: effect,
    name,
    description,
  });
  const { logs } = await (
    await openDeployed(hre)
  ).send("SkillRegistry", "registerItems", [item]);
  console.log(
    `Registered ${name} as item ${(logs[0] as EventLog).args[0]}. It is not for sale until it is priced.`,
  );
}

export async function mint(
  { id, to, amount = "1" }: { id: string; to: string; amount?: string },
  hre: Hre,
): Promise<void> {
  const args = [
    addressOf("The receiver", to),
    [idOf(id)],
    [countOf("--amount", amount)],
  ];
  await (await openDeployed(hre)).send("SkillCollection", "mint", ...args);
  console.log(`Minted ${amount} of item ${id} to ${to}.`);
}

export async function cap(
  { id, cap }: { id: string; cap: string },
  hre: Hre,
): Promise<void> {
  const args = [[idOf(id)], [countOf("The cap", cap)]];
  await (await openDeployed(hre)).send("SkillCollection", "lowerCaps", ...args);
  console.log(`At most ${cap} of item ${id} can ever be minted.`);
}

async function setActive(id: number, active: boolean, hre: Hre): Promise<void> {
  await (
    await openDeployed(hre)
  ).send("SkillRegistry", "setActive", id, active);
  console.log(`Item ${id} is ${active ? "active" : "inactive"}.`);
}

export const activate = ({ id }: { id: string }, hre: Hre): Promise<void> =>
  setActive(idOf(id), true, hre);

export const deactivate = ({ id }: { id: string }, hre: Hre): Promise<void> =>
  setActive(idOf(id), false, hre);

export async function art(
  {
    id,
    image = "",
    animation = "",
  }: { id: string; image?: string; animation?: string },
  hre: Hre,
): Promise<void> {
  const args = [
    idOf(id),
    image && urlOf("--image", image),
    animation && urlOf("--animation", animation),
  ];
  await (await openDeployed(hre)).send("SkillRegistry", "setArt", ...args);
  console.log(
    `Item ${id} has image ${image || "(none)"} and animation ${animation || "(none)"}.`,
  );
}

export async function baseUri(
  { site = "" }: { site?: string },
  hre: Hre,
): Promise<void> {
  const base = site && urlOf("--site", site).replace(/(\/metadata)?\/*$/, "");
  await (await openDeployed(hre)).send("SkillCollection", "setBaseURI", base);
  console.log(
    base
      ? `Metadata is now at ${base}/metadata/{id}.json.`
      : "Metadata now comes from the chain.",
  );
}
