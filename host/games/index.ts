import type { Game } from "../engine/game.ts";

/** Every game that a host offers. */
export const GAMES: readonly Game[] = [];
