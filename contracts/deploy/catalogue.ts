import { RARITIES } from "../../host/chain/item.ts";
import type {
  Effect,
  NewItem,
  Rarity,
  SkinSlot,
} from "../../host/chain/item.ts";

export interface LaunchItem extends NewItem {
  id: number;
  /** In wei. */
  price: bigint;
  /** Null never sells out. */
  cap: number | null;
}

type EffectRow = [effectType: string, name: string, description: string];
type SkinRow = [
  slot: SkinSlot,
  rarity: Rarity,
  name: string,
  description: string,
];

const SKILLS: EffectRow[] = [
  ["WILD_DAUB", "Wild Daub", "Mark any cell of your card, then call as usual."],
  ["DOUBLE_CALL", "Double Call", "Call two numbers in one turn."],
  ["GHOST_CALL", "Ghost Call", "Call a number that only your board marks."],
  ["CELL_SWAP", "Cell Swap", "Trade the numbers of two cells on your board."],
  ["NULLIFY", "Nullify", "Cancel a skill as an opponent casts it."],
];

const POWERUPS: EffectRow[] = [
  ["ADD_TIME", "Add Time", "Ten more seconds for this turn."],
  ["ZAPPER", "Zapper", "Free a played band to be played once more."],
  ["MIRROR", "Mirror", "Play your opponent's last band back at them."],
  ["SCRAMBLER", "Scrambler", "Trade the letter you need for a random one."],
];

const SKINS: SkinRow[] = [
  ["board-theme", "common", "Seaside Pier", "A card in deckchair stripes."],
  ["board-theme", "rare", "Midnight Velvet", "Gold numbers on deep blue."],
  ["daub-effect", "common", "Ink Splash", "Every mark lands with a splat."],
  ["daub-effect", "rare", "Wax Seal", "Every mark is pressed in red wax."],
  [
    "avatar-frame",
    "common",
    "Brass Ring",
    "A polished ring for your portrait.",
  ],
  [
    "avatar-frame",
    "rare",
    "Laurel Wreath",
    "Leaves of gold for your portrait.",
  ],
  ["victory-animation", "common", "Ticker Tape", "Win under falling paper."],
  ["victory-animation", "rare", "Fireworks", "Win under a sky of rockets."],
];

const MILLI_COIN = 10n ** 15n;
const CONSUMABLE_PRICE = MILLI_COIN / 50n;

/** Commons have no cap, so that no effect is ever scarce. */
const TIERS: Record<
  Rarity,
  { title: string; price: bigint; cap: number | null }
> = {
  common: { title: "", price: MILLI_COIN / 10n, cap: null },
  rare: { title: "Gilded ", price: MILLI_COIN, cap: 1000 },
  legendary: { title: "Radiant ", price: 5n * MILLI_COIN, cap: 100 },
};

export const ROYALTY_BPS = 500;

function effectsOf(game: string, rows: EffectRow[]): Effect[] {
  return rows.map(([effectType]) => ({
    effectType,
    game,
    charges: 1,
    maxPerLoadout: 1,
  }));
}

export const LAUNCH_EFFECTS = [
  ...effectsOf("bingo", SKILLS),
  ...effectsOf("bands", POWERUPS),
];

const skills = RARITIES.flatMap((rarity) => {
  const { title, price, cap } = TIERS[rarity];
  return SKILLS.map(([effectType, name, description]) => ({
    kind: "skill" as const,
    rarity,
    effectType,
    name: title + name,
    description,
    price,
    cap,
  }));
});

const consumables = POWERUPS.map(([effectType, name, description]) => ({
  kind: "consumable" as const,
  rarity: "common" as const,
  effectType,
  name,
  description,
  price: CONSUMABLE_PRICE,
  cap: null,
}));

const skins = SKINS.map(([slot, rarity, name, description]) => {
  const { price, cap } = TIERS[rarity];
  return { kind: "skin" as const, rarity, slot, name, description, price, cap };
});

/** The registry numbers items in this order, from 1. */
export const LAUNCH_ITEMS: LaunchItem[] = [
  ...skills,
  ...consumables,
  ...skins,
].map((item, index) => ({ id: index + 1, ...item }));
