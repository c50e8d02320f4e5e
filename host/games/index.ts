import type { Game } from "../engine/game.ts";
import { bingo } from "./bingo/game.ts";

/** Every game that a host offers. */
export const GAMES: readonly Game[] = [bingo];
