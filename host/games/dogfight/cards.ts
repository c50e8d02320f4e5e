import {
  amplify,
  bank,
  bleed,
  counter,
  draw,
  type Effect,
  evade,
  type Kind,
  recoil,
  regen,
  repair,
  shield,
  strike,
  stun,
  vulnerable,
  weak,
} from "./effects.ts";
import { MOST_COPIES } from "./numbers.ts";

export interface Card {
  name: string;
  kind: Kind;
  cost: number;
  /** Resolved in order. */
  effects: Effect[];
  mostCopies: number;
}

const ofKind =
  (kind: Kind) =>
  (name: string, cost: number, ...effects: Effect[]): Card => ({
    name,
    kind,
    cost,
    effects,
    mostCopies: MOST_COPIES,
  });
const attack = ofKind("attack");
const defend = ofKind("defend");
const status = ofKind("status");

/** Any aircraft may carry the common cards. The other sets are each one aircraft's own. */
// prettier-ignore
export const CARD_SETS = {
  common: {
    "snap-shot":       attack("Snap Shot", 1, strike(8)),
    "cannon-burst":    attack("Cannon Burst", 2, strike(15)),
    "strafing-run":    attack("Strafing Run", 3, strike(23)),
    "head-on-pass":    attack("Head-on Pass", 2, strike(22), recoil(7)),
    "lead-the-target": attack("Lead the Target", 2, strike(12, { per: "foe-intent", amount: 5 })),
    "steel-core":      attack("Steel Core", 3, { does: "strip", status: "shield" }, strike(15)),
    "jink":            defend("Jink", 1, shield(9)),
    "cloud-cover":     defend("Cloud Cover", 2, shield(15, 2)),
    "barrel-roll":     defend("Barrel Roll", 1, evade(50, 1, 2)),
    "patch-up":        defend("Patch Up", 2, repair(12)),
    "break-turn":      defend("Break Turn", 1, shield(6), { ...shield(5), ifFoeDeclared: "attack" }),
    "extinguisher":    defend("Extinguisher", 1, { does: "cleanse" }, repair(3)),
    "climb":           status("Climb", 2, bank(3)),
    "out-of-the-sun":  status("Out of the Sun", 1, amplify(40, 1, 2)),
    "smoke-trail":     status("Smoke Trail", 1, weak(30, 1, 1)),
    "star-shell":      { ...status("Star Shell", 5, stun, recoil(15)), mostCopies: 1 },
  },
  kestrel: {
    "pot-shot":        attack("Pot Shot", 0, strike(2)),
    "wingover":        attack("Wingover", 1, strike(6), draw(1)),
    "scissors":        attack("Scissors", 2, strike(9, { per: "card-played", amount: 3 })),
    "boom-and-zoom":   attack("Boom and Zoom", 3, strike(18), evade(50, 1, 1)),
    "immelmann":       defend("Immelmann", 2, evade(60, 2, 2)),
    "full-throttle":   status("Full Throttle", 1, bank(1), draw(2)),
  },
  ironside: {
    "ram":             attack("Ram", 2, strike(13, { per: "own-shield", amount: 6 })),
    "covering-fire":   attack("Covering Fire", 3, strike(18), weak(25, 1, 1)),
    "armour-plate":    defend("Armour Plate", 3, shield(24, 2)),
    "flak-curtain":    defend("Flak Curtain", 2, shield(13), counter(4, 1, 1)),
    "tail-gunner":     status("Tail Gunner", 2, counter(3, 1, 3)),
    "sealing-tanks":   status("Sealing Tanks", 2, regen(5, 1, 3)),
  },
  hornet: {
    "sting":           attack("Sting", 1, strike(3), bleed(3, 1, 2)),
    "incendiary":      attack("Incendiary", 2, strike(10), bleed(3, 1, 2)),
    "fan-the-flames":  attack("Fan the Flames", 2, strike(12, { per: "foe-bleeding", amount: 6 })),
    "oil-slick":       defend("Oil Slick", 2, shield(11), weak(30, 1, 1)),
    "fuel-leak":       status("Fuel Leak", 2, bleed(3, 2, 3)),
    "on-their-six":    status("On Their Six", 2, vulnerable(50, 1, 2)),
  },
  albatross: {
    "ranging-shot":    attack("Ranging Shot", 2, strike(10), bank(1)),
    "bomb-run":        attack("Bomb Run", 4, strike(27), vulnerable(15, 1, 2)),
    "blockbuster":     attack("Blockbuster", 7, strike(50)),
    "hold-formation":  defend("Hold Formation", 2, shield(12), bank(1)),
    "high-altitude":   status("High Altitude", 4, bank(5)),
    "bombsight":       status("Bombsight", 1, amplify(30, 1, 3)),
  },
} satisfies Record<string, Record<string, Card>>;

const { common, kestrel, ironside, hornet, albatross } = CARD_SETS;

export const CARDS = {
  ...common,
  ...kestrel,
  ...ironside,
  ...hornet,
  ...albatross,
};
export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];
