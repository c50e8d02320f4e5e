import type { Game } from "../../engine/game.ts";

export async function gameNamed(id: string): Promise<Game> {
  const { GAMES } = await import("../../games/index.ts");
  const game = GAMES.find((one) => one.id === id.toLowerCase());
  if (game) return game;
  const known = GAMES.map((one) => one.id).join(", ");
  throw new Error(`There is no game named "${id}". Choose one of: ${known}.`);
}
