import type { Viewer } from "../../../host/engine/set-up.ts";
import type { Outcome } from "../../../host/engine/view.ts";
import { CALLED_OFF } from "../../../host/protocol/client-sentences.ts";
import type { NoContest } from "../../../host/protocol/room-view.ts";
import { isCalledOff } from "../table-kit/endings.ts";
import type { GameScreens, Table } from "../table-kit/screens.ts";
import { isolateName, namesOf } from "../ui/names.ts";

export type Ending = "won" | "lost" | "drawn" | "called-off";

export function resultFor(outcome: Outcome, seat: Viewer): Ending {
  if (isCalledOff(outcome)) return "called-off";
  if (outcome.winner === null) return "drawn";
  return outcome.winner === seat ? "won" : "lost";
}

export function headline(
  outcome: Outcome,
  seat: Viewer,
  players: readonly { name: string }[],
): string {
  const { winner } = outcome;
  if (winner === null) return isCalledOff(outcome) ? "Called off" : "A draw";
  return winner === seat
    ? "You win!"
    : `${isolateName(players[winner]?.name)} wins`;
}

export function headlineSentence(...args: Parameters<typeof headline>): string {
  const title = headline(...args);
  return title.endsWith("!") ? title : `${title}.`;
}

/** Null for a match that its own rules ended. */
export function whyCalledOff(outcome: Outcome): string | null {
  return isCalledOff(outcome) ? CALLED_OFF[outcome.reason as NoContest] : null;
}

/** The sentence under a headline. With no table, only a match that was called off has one. */
export function whyItEnded(
  outcome: Outcome,
  table: Table | null,
  screens: GameScreens,
): string {
  const calledOff = whyCalledOff(outcome);
  if (calledOff || !table) return calledOff ?? "";
  const { view, players, rulesVersion } = table;
  const names = namesOf(players);
  return (
    screens.describe?.({ outcome, view, players, rulesVersion, names }) ?? ""
  );
}
