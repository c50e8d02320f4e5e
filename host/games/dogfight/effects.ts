import type { Status, StatusId } from "./statuses.ts";

export const KINDS = ["attack", "defend", "status"] as const;
export type Kind = (typeof KINDS)[number];

/** What raises an attack's damage. `amount` is added once for each time the thing is counted. */
export interface Bonus {
  per: "card-played" | "foe-intent" | "foe-bleeding" | "own-shield";
  amount: number;
}

export type Effect =
  | { does: "strike"; amount: number; bonus?: Bonus }
  | { does: "gain"; status: Status; ifFoeDeclared?: Kind }
  | { does: "inflict"; status: Status }
  | { does: "strip"; status: StatusId }
  | { does: "cleanse" }
  | { does: "repair" | "recoil" | "bank" | "draw"; amount: number };

export function strike(amount: number, bonus?: Bonus): Effect {
  return bonus ? { does: "strike", amount, bonus } : { does: "strike", amount };
}

const dose =
  (does: "gain" | "inflict", id: StatusId) =>
  (potency: number, stacks: number, duration: number): Effect => ({
    does,
    status: { id, potency, stacks, duration },
  });

export const regen = dose("gain", "regen");
export const amplify = dose("gain", "amplify");
export const evade = dose("gain", "evade");
export const counter = dose("gain", "counter");
export const bleed = dose("inflict", "bleed");
export const vulnerable = dose("inflict", "vulnerable");
export const weak = dose("inflict", "weak");
export const stun = dose("inflict", "stunned")(1, 1, 1);

export function shield(
  stacks: number,
  duration = 1,
): Effect & { does: "gain" } {
  return {
    does: "gain",
    status: { id: "shield", potency: 1, stacks, duration },
  };
}

export const repair = (amount: number): Effect => ({ does: "repair", amount });
export const recoil = (amount: number): Effect => ({ does: "recoil", amount });
export const bank = (amount: number): Effect => ({ does: "bank", amount });
export const draw = (amount: number): Effect => ({ does: "draw", amount });
