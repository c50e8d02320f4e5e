import { formatEther } from "ethers";
import type { HardhatRuntimeEnvironment as Hre } from "hardhat/types/hre";
import type { Addresses } from "../../host/chain/contracts.ts";
import { chainLabel } from "../../host/chain/known-chains.ts";
import { nth } from "../../host/engine/indexed.ts";
import { inertLine, print } from "../../host/node/terminal.ts";
import { unplayable } from "./checks.ts";
import { mapConcurrently } from "./concurrently.ts";
import { readIncome } from "./income.ts";
import { type Deployed, openDeployment } from "./network.ts";
import { type Resolution, resolveItem, rewriteLine } from "./published.ts";
import { INCOMPLETE, readRoles, type Roles } from "./roles.ts";

/** Amounts are decimal text, since they can outgrow a JSON number. Coin is in wei. */
interface Status {
  chainId: number;
  contracts: Addresses;
  roles: Roles["held"];
  rolesComplete: boolean;
  treasury: string;
  proceeds: string;
  royalty: { receiver: string; bps: number };
  paused: boolean;
  baseUri: string | null;
  items: (Resolution & {
    id: string;
    name: string;
    active: boolean;
    playable: boolean;
    price: string;
    minted: string;
    cap: string | null;
  })[];
}

async function readStatus(deployed: Deployed): Promise<Status> {
  const { chain, chainId, contracts } = deployed;
  const [collection, shop] = [
    chain.contract("SkillCollection"),
    chain.contract("SkillShop"),
  ];
  const catalogue = await chain.catalogue();
  const ids = catalogue.map(({ tokenId }) => tokenId);
  const [supplies, prices] = await Promise.all([
    collection.supplies(ids),
    shop.prices(ids),
  ]);
  const { held, complete } = await readRoles(deployed);
  const { proceeds, ...income } = await readIncome(chain, contracts);
  const items = await mapConcurrently(
    [...catalogue.entries()],
    async ([at, item]) => {
      const { minted, cap } = nth(supplies, at);
      return {
        id: item.tokenId,
        name: item.name,
        active: item.active,
        playable: !unplayable(item.kind, item.effect),
        price: String(nth(prices, at)),
        minted: String(minted),
        cap: cap ? String(cap) : null,
        ...(await resolveItem(await collection.uri(item.tokenId), item)),
      };
    },
  );
  return {
    chainId,
    contracts,
    roles: held,
    rolesComplete: complete,
    ...income,
    proceeds: String(proceeds),
    paused: await shop.paused(),
    baseUri: (await collection.baseURI()) || null,
    items,
  };
}

export async function status(
  { json }: { json?: boolean },
  hre: Hre,
): Promise<void> {
  const deployed = await openDeployment(hre);
  const found = await readStatus(deployed);
  if (json) return print(JSON.stringify(found, null, 2));

  const { chainId, contracts, royalty, baseUri, items } = found;
  const line = (label: string, text: string): void =>
    print(`${label.padEnd(28)}${text}`);
  line("Chain", `${chainLabel(chainId).name} (id ${chainId})`);
  for (const [name, address] of Object.entries(contracts)) line(name, address);
  for (const { role, contract, holders } of found.roles) {
    const named = holders.map((holder) =>
      holder === contracts.SkillShop ? "the shop" : holder,
    );
    line(`${contract} ${role}`, named.join(", ") || "nobody");
  }
  if (!found.rolesComplete) print(INCOMPLETE);
  line("Treasury", found.treasury);
  line("Not yet withdrawn", formatEther(found.proceeds));
  line("Royalty", `${royalty.bps / 100}% to ${royalty.receiver}`);
  line("Sales", found.paused ? "paused" : "open");
  line("Metadata", baseUri ?? "on chain");
  const rows = items.map(
    ({ id, name, active, playable, minted, cap, metadata, art }) => [
      id,
      {
        name: inertLine(name),
        play: !active ? "withdrawn" : playable ? "ok" : "unknown effect",
        minted: cap ? `${minted} of ${cap}` : minted,
        metadata,
        art,
      },
    ],
  );
  console.table(Object.fromEntries(rows));
  if (baseUri && items.some(({ metadata }) => metadata !== "ok"))
    print(rewriteLine(baseUri, deployed.folder));
}
