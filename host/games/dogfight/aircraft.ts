import type { CardId } from "./cards.ts";
import {
  bank,
  bleed,
  counter,
  type Effect,
  evade,
  type Kind,
} from "./effects.ts";

/** Fires once a turn, after the `nth` card of a kind (of any kind, if null). */
export interface Trait {
  name: string;
  nth: 1 | 2 | 3;
  kind: Kind | null;
  effect: Effect;
}

export interface Aircraft {
  name: string;
  role: string;
  style: string;
  hull: number;
  trait: Trait;
  readyDeck: CardId[];
}

export const AIRCRAFT_IDS = [
  "kestrel",
  "ironside",
  "hornet",
  "albatross",
] as const;
export type AircraftId = (typeof AIRCRAFT_IDS)[number];

const pairs = (ids: CardId[]): CardId[] => ids.flatMap((id) => [id, id]);

// prettier-ignore
export const AIRCRAFT: Record<AircraftId, Aircraft> = {
  kestrel: {
    name: "Kestrel",
    role: "Interceptor",
    style: "Strings cheap cards together and is hard to hit.",
    hull: 170,
    trait: { name: "Nimble", nth: 3, kind: null, effect: evade(30, 1, 1) },
    readyDeck: [
      ...pairs(["pot-shot", "wingover", "scissors", "boom-and-zoom", "snap-shot", "cannon-burst", "strafing-run"]),
      "immelmann", "full-throttle", "barrel-roll", "out-of-the-sun", "lead-the-target", "jink",
    ],
  },
  ironside: {
    name: "Ironside",
    role: "Heavy fighter",
    style: "Sits behind armour and makes every attack on it hurt.",
    hull: 165,
    trait: { name: "Turret", nth: 1, kind: "defend", effect: counter(3, 1, 1) },
    readyDeck: [
      ...pairs(["ram", "covering-fire", "flak-curtain", "strafing-run", "jink", "snap-shot"]),
      "armour-plate", "tail-gunner", "sealing-tanks", "break-turn", "cloud-cover", "steel-core", "head-on-pass", "extinguisher",
    ],
  },
  hornet: {
    name: "Hornet",
    role: "Raider",
    style: "Sets small fires and lets them do the work.",
    hull: 172,
    trait: { name: "Tracers", nth: 2, kind: "attack", effect: bleed(2, 1, 2) },
    readyDeck: [
      ...pairs(["sting", "incendiary", "fan-the-flames", "fuel-leak", "snap-shot", "strafing-run"]),
      "oil-slick", "on-their-six", "smoke-trail", "star-shell", "head-on-pass", "barrel-roll", "jink", "patch-up",
    ],
  },
  albatross: {
    name: "Albatross",
    role: "Bomber",
    style: "Banks points, then spends them on one huge turn.",
    hull: 160,
    trait: { name: "Long Range", nth: 1, kind: "status", effect: bank(1) },
    readyDeck: [
      ...pairs(["ranging-shot", "bomb-run", "blockbuster", "climb", "bombsight", "strafing-run", "snap-shot"]),
      "hold-formation", "high-altitude", "smoke-trail", "cannon-burst", "jink", "steel-core",
    ],
  },
};
