import type { Seat } from "../../engine/set-up.ts";
import type { BaseView } from "../../engine/view.ts";
import type { AircraftId } from "./aircraft.ts";
import type { CardId } from "./cards.ts";
import type { Kind } from "./effects.ts";
import type { Status, StatusId } from "./statuses.ts";

export type DogfightSettings = Record<string, never>;

export type DogfightInput =
  | { type: "declareIntent"; kinds: Kind[] }
  | { type: "playCard"; id: number }
  | { type: "endTurn" };

/** `id` counts the seat's draws, so it says nothing of the card or of the deck. */
export interface HeldCard {
  id: number;
  card: CardId;
}

export interface Intent {
  kinds: Kind[];
  /** How many of the kinds have been played. */
  done: number;
  carried: boolean;
}

/** All that is public about one seat's aircraft, and all that combat acts on. */
export interface Fighter {
  seat: Seat;
  aircraft: AircraftId;
  hull: number;
  statuses: Status[];
  bank: number;
  intent: Intent | null;
  /** The kinds played so far in this seat's turn. */
  played: Kind[];
  /** Its last turn was lost to a stun. */
  stunImmune: boolean;
  /** The second seat, in round one: damage against it is halved. */
  sheltered: boolean;
}

export interface FighterView extends Fighter {
  handCount: number;
  deckCount: number;
  discardCount: number;
  /** While its connection is lost, the match time at which it forfeits. */
  forfeitsAt: number | null;
}

/** In `planning` the house declares its next turn, and can do nothing else. */
export type Phase = "flying" | "planning";

export type EndReason =
  "shot-down" | "both-down" | "hull" | "level" | "forfeit" | "went-dark";

export type TurnEnding = "chosen" | "clock" | "dark" | "stunned";

/** Every event is public, and flat. `seat` is the seat that it happens to. */
export type DogfightEvent = { seat: Seat } & (
  | { type: "turn-began"; round: number; points: number }
  | { type: "turn-ended"; how: TurnEnding }
  | { type: "declared"; kinds: Kind[] }
  | { type: "intent-carried" | "intent-lapsed" }
  | { type: "played"; card: CardId; carried: boolean }
  | { type: "trait" | "evaded" | "resisted" | "reshuffled" }
  | { type: "hit"; amount: number; absorbed: number; hull: number }
  | {
      type: "hurt";
      by: "bleed" | "counter" | "recoil";
      amount: number;
      hull: number;
    }
  | { type: "repaired"; by: "card" | "regen"; amount: number; hull: number }
  | ({ type: "status-gained" } & Status)
  | { type: "status-removed"; id: StatusId }
  | { type: "banked" | "drew"; amount: number }
  | { type: "went-dark" | "came-back" | "fell" }
);

export interface DogfightView extends BaseView {
  round: number;
  active: Seat;
  phase: Phase;
  /** What the active seat has left to spend. */
  points: number;
  house: Seat | null;
  fighters: FighterView[];
  /** The viewer's own cards; empty for a spectator. */
  hand: HeldCard[];
  /** The latest events, oldest first. */
  log: DogfightEvent[];
}
