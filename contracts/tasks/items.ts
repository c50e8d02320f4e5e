import { formatEther } from "ethers";
import type { HardhatRuntimeEnvironment as Hre } from "hardhat/types/hre";
import { nth } from "../../host/engine/indexed.ts";
import { inertLine } from "../../host/node/terminal.ts";
import { addressOf, countOf, tokenIdOf } from "./arguments.ts";
import { aboutReceiver, registered, warningsAbout } from "./checks.ts";
import type { Consent } from "./consent.ts";
import { openDeployment } from "./network.ts";
import { openWritable } from "./sender.ts";
import { counted, itemLabel } from "./wording.ts";

type ItemArguments = Consent & { id: string };

export async function list(_: unknown, hre: Hre): Promise<void> {
  const { chain } = await openDeployment(hre);
  const shop = chain.contract("SkillShop");
  const items = await chain.catalogue();
  const ids = items.map(({ tokenId }) => tokenId);
  const prices = await shop.prices(ids);
  const supplies = await chain.contract("SkillCollection").supplies(ids);
  const rows = items.map(
    ({ tokenId, name, kind, rarity, effect, slot, active }, index) => {
      const { minted, cap } = nth(supplies, index);
      const price = nth(prices, index);
      return [
        tokenId,
        {
          name: inertLine(name),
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
  if (await shop.paused()) console.log("Sales are paused.");
}

export async function mint(
  args: ItemArguments & { to: string; amount?: string },
  hre: Hre,
): Promise<void> {
  const to = addressOf("The receiver", args.to);
  const [id, amount] = [
    tokenIdOf(args.id),
    countOf("--amount", args.amount ?? "1"),
  ];
  const { chain, contracts, sender } = await openWritable(hre, args);
  const item = await registered(chain, id);
  await sender.send(
    chain
      .contract("SkillCollection")
      .mint.populateTransaction(to, [id], [amount]),
    "terminal",
    `Mint ${counted(amount, "copy", "copies")} of ${itemLabel(item)}, to ${to}.`,
    ...(await aboutReceiver(chain.provider, contracts, to)),
    ...warningsAbout(item),
  );
  console.log(`Minted ${amount} of item ${id} to ${to}.`);
}

export async function cap(
  args: ItemArguments & { cap: string },
  hre: Hre,
): Promise<void> {
  const [id, most] = [tokenIdOf(args.id), countOf("The cap", args.cap)];
  const { chain, sender } = await openWritable(hre, args);
  const collection = chain.contract("SkillCollection");
  const item = await registered(chain, id);
  const { minted, cap } = nth(await collection.supplies([id]), 0);
  await sender.send(
    collection.lowerCaps.populateTransaction([id], [most]),
    "terminal",
    `Cap ${itemLabel(item)}, at ${counted(most, "copy", "copies")}. It has ${minted} minted, and ${cap ? `a cap of ${cap}` : "no cap"}. A cap can never rise.`,
  );
  console.log(`At most ${most} of item ${id} can ever be minted.`);
}

async function setActive(
  args: ItemArguments,
  active: boolean,
  hre: Hre,
): Promise<void> {
  const id = tokenIdOf(args.id);
  const { chain, sender } = await openWritable(hre, args);
  const label = itemLabel(await registered(chain, id));
  await sender.send(
    chain.contract("SkillRegistry").setActive.populateTransaction(id, active),
    "never",
    active ? `Bring back ${label}.` : `Withdraw ${label}, from sale and play.`,
  );
  console.log(`Item ${id} is ${active ? "active" : "inactive"}.`);
}

export const activate = (args: ItemArguments, hre: Hre): Promise<void> =>
  setActive(args, true, hre);

export const deactivate = (args: ItemArguments, hre: Hre): Promise<void> =>
  setActive(args, false, hre);
