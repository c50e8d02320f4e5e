export type Seat = number;

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export const STRENGTHS = ["easy", "medium", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A skill or consumable brought to a match. `tokenId` and `rarity` are null unless it is owned. */
export interface Item {
  effect: string;
  charges: number;
  tokenId: string | null;
  rarity: string | null;
}

export interface SeatSetUp<Kit = unknown> {
  name: string;
  bot: Strength | null;
  /** What the seat chose in the lobby, such as a deck. */
  kit: Kit;
  items: Item[];
}

/** Everything a match starts from, apart from its seed. */
export interface SetUp<Settings = unknown, Kit = unknown> {
  settings: Settings;
  seats: SeatSetUp<Kit>[];
  /** Who should move first, as in a rematch; null leaves it to the game. */
  opener: Seat | null;
  /** Whether the result is settled on chain. */
  staked: boolean;
}
