import type { Game } from "../engine/game.ts";
import { bands } from "./bands/game.ts";
import { bingo } from "./bingo/game.ts";
import { dogfight } from "./dogfight/game.ts";

/** Every game that a host offers. */
export const GAMES: readonly Game[] = [bingo, bands, dogfight];
