import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import type { RegisteredItem } from "../../../../host/chain/item.ts";
import type { ChainReader } from "../../../../host/chain/reader.ts";
import { nth } from "../../../../host/engine/indexed.ts";
import type { ChainConfig } from "../../../../host/protocol/page-config.ts";
import { pageConfig } from "../../platform/page-config.ts";
import {
  walletConnection,
  type WalletConnection,
} from "../wallet/connection.svelte.ts";
import { onceStarted } from "../wallet/once-started.ts";
import { type Holdings, watchHoldings } from "../wallet/holdings.ts";
import { walletPresence } from "../wallet/presence.svelte.ts";

/** A registered item, with its supply and its price. */
export interface ShopItem extends RegisteredItem {
  minted: bigint;
  /** The most that can be minted, or null for no limit. */
  cap: bigint | null;
  /** In wei. Null if it is not for sale. */
  price: bigint | null;
}

async function readShopItems(reader: ChainReader): Promise<ShopItem[]> {
  const items = await reader.catalogue();
  const ids = items.map(({ tokenId }) => tokenId);
  const [supplies, prices] = await Promise.all([
    reader.contract("SkillCollection").supplies(ids),
    reader.contract("SkillShop").prices(ids),
  ]);
  return items.map((item, place) => {
    const { minted, cap } = nth(supplies, place);
    const price = nth(prices, place);
    return { ...item, minted, cap: cap || null, price: price || null };
  });
}

/** What this page last read of the chain. It outlives a screen, so going back is instant. */
export class CatalogueCache {
  readonly chain: ChainConfig;
  items = $state.raw<ShopItem[]>([]);
  paused = $state(false);
  readonly holdings = new SvelteMap<string, Holdings>();

  constructor(chain: ChainConfig) {
    this.chain = chain;
  }

  get connection(): WalletConnection {
    return walletConnection(this.chain, walletPresence.account);
  }

  /** The connected wallet's address. */
  get address(): string | undefined {
    return this.connection.wallet?.address;
  }

  /** The connected wallet's holdings, once they have been read. */
  get own(): Holdings | undefined {
    return this.holdings.get(this.address ?? "");
  }

  async refresh(): Promise<void> {
    const { reader } = this.connection;
    [this.items, this.paused] = await Promise.all([
      readShopItems(reader),
      reader.contract("SkillShop").paused(),
    ]);
  }

  /** Keeps an address's holdings current. Returns how to stop. */
  watchHoldings(address: string): () => void {
    const ids = untrack(() => this.items).map(({ tokenId }) => tokenId);
    return watchHoldings(this.connection.live, address, ids, (holdings) =>
      this.holdings.set(address, holdings),
    );
  }

  /** Refreshes and ignores failures, for a screen that can go on showing what it has. */
  refreshQuietly(): Promise<void> {
    return this.refresh().catch(() => {});
  }
}

let opened: CatalogueCache | undefined;

/** Null where the page has no chain. Waits for a chain that is starting, and rejects if it has never answered. */
export async function openCatalogue(
  onStarting: () => void,
): Promise<CatalogueCache | null> {
  if (opened) {
    void opened.refreshQuietly();
    return opened;
  }
  const { chain } = await pageConfig();
  if (!chain) return null;
  const catalogue = new CatalogueCache(chain);
  await onceStarted(() => catalogue.refresh(), onStarting);
  return (opened = catalogue);
}
