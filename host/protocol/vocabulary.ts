// The engine's words that also appear on the wire. Transport and client take them from here.
export { type Cancel, type Clock, systemClock } from "../engine/clock.ts";
export type { Refusal } from "../engine/refusal.ts";
export type { Item, Strength, Viewer } from "../engine/set-up.ts";
export type { Move } from "../engine/signed-move.ts";
export type { BaseView, Outcome } from "../engine/view.ts";
