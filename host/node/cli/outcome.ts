import type { Outcome } from "../../engine/view.ts";
import { inertLine } from "../terminal.ts";

/** Names are quoted as JSON, so that none can pass for output. */
export function outcomeLine(
  { winner, reason }: Outcome,
  players: readonly { name: string }[],
): string {
  if (winner === null) return inertLine(`Draw (${reason})`);
  const name = JSON.stringify(players[winner]?.name);
  return inertLine(`Winner: ${name}, seat ${winner} (${reason})`);
}
