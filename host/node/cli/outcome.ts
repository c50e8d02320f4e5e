import type { Outcome } from "../../engine/view.ts";

/** Names are quoted as JSON, so that none can pass for output or move the terminal's cursor. */
export function outcomeLine(
  { winner, reason }: Outcome,
  players: readonly { name: string }[],
): string {
  if (winner === null) return `Draw (${reason})`;
  const name = JSON.stringify(players[winner]?.name);
  return `Winner: ${name}, seat ${winner} (${reason})`;
}
