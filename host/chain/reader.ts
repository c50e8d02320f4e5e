import { Contract } from "ethers";
import type { ContractRunner, Provider } from "ethers";
import { nth } from "../engine/indexed.ts";
import { ABI } from "./abi.ts";
import type { ContractName } from "./abi.ts";
import { KINDS, RARITIES, SKIN_SLOTS } from "./item.ts";
import type { RegisteredItem } from "./item.ts";

/** Addresses by contract name. */
export type Addresses = Record<string, string>;

interface RawEntry {
  id: bigint;
  item: {
    kind: bigint;
    rarity: bigint;
    slot: bigint;
    active: boolean;
    name: string;
    description: string;
    image: string;
    animationUrl: string;
  };
  effect: {
    effectType: string;
    game: string;
    charges: bigint;
    maxPerLoadout: bigint;
  };
}

const PAGE_SIZE = 100;

export function contractAt(
  addresses: Addresses,
  name: ContractName,
  runner: ContractRunner,
): Contract {
  const address = addresses[name];
  if (!address) throw new Error(`The deployment has no ${name}.`);
  return new Contract(address, ABI[name], runner);
}

function decodeEntry({ id, item, effect }: RawEntry): RegisteredItem {
  return {
    tokenId: id.toString(),
    kind: nth(KINDS, Number(item.kind)),
    rarity: nth(RARITIES, Number(item.rarity)),
    slot: nth(SKIN_SLOTS, Number(item.slot)),
    active: item.active,
    name: item.name,
    description: item.description,
    image: item.image || null,
    animationUrl: item.animationUrl || null,
    effect: effect.effectType
      ? {
          effectType: effect.effectType,
          game: effect.game,
          charges: Number(effect.charges),
          maxPerLoadout: Number(effect.maxPerLoadout),
        }
      : null,
  };
}

/** Typed reads of one deployment. Token ids are in decimal. */
export class ChainReader {
  readonly provider: Provider;
  readonly #addresses: Addresses;
  readonly #contracts: Partial<Record<ContractName, Contract>> = {};

  constructor(provider: Provider, addresses: Addresses) {
    this.provider = provider;
    this.#addresses = addresses;
  }

  read<Answer>(
    name: ContractName,
    method: string,
    ...args: unknown[]
  ): Promise<Answer> {
    this.#contracts[name] ??= contractAt(this.#addresses, name, this.provider);
    return this.#contracts[name].getFunction(method).staticCall(...args);
  }

  /** In the order asked, with null for an id that is not registered. */
  async items(tokenIds: readonly string[]): Promise<(RegisteredItem | null)[]> {
    const entries = await this.read<RawEntry[]>(
      "SkillRegistry",
      "entries",
      tokenIds,
    );
    return [...entries].map((entry) => (entry.id ? decodeEntry(entry) : null));
  }

  async catalogue(): Promise<RegisteredItem[]> {
    const items: RegisteredItem[] = [];
    for (;;) {
      const page = await this.read<RawEntry[]>(
        "SkillRegistry",
        "page",
        items.length,
        PAGE_SIZE,
      );
      items.push(...[...page].map(decodeEntry));
      if (page.length < PAGE_SIZE) return items;
    }
  }

  async balances(
    owner: string,
    tokenIds: readonly string[],
  ): Promise<bigint[]> {
    const owners = tokenIds.map(() => owner);
    return [
      ...(await this.read<bigint[]>(
        "SkillCollection",
        "balanceOfBatch",
        owners,
        tokenIds,
      )),
    ];
  }

  /** What the owner burned for the match with this commitment (hex with no prefix). */
  async consumed(owner: string, commitment: string): Promise<string[]> {
    const ids = await this.read<bigint[]>(
      "SkillCollection",
      "consumed",
      owner,
      `0x${commitment}`,
    );
    return [...ids].map(String);
  }
}
