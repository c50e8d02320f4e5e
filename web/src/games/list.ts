import { type ListedGame, listed } from "./listed.ts";

/** Every game that the page can show, in the home page's order. */
export const GAME_LIST: readonly ListedGame[] = [
  listed("bingo", () => import("./bingo/index.ts")),
  listed("bands", () => import("./bands/index.ts")),
  listed("dogfight", () => import("./dogfight/index.ts")),
];
