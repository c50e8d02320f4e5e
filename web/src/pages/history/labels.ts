import { DUEL_GAME } from "../../../../host/games/bingo-duel/public.ts";
import type { SavedMatch } from "../../features/history/archive.ts";
import type { MissingStatus } from "../../features/history/missing-status.svelte.ts";
import { resultFor } from "../../session/outcome.ts";

const RESULT_STAMPS = {
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  "called-off": "Called off",
};

const MISSING = {
  asking: { stamp: "Unknown", note: "Asking the host how it ended…" },
  live: { stamp: "In play", note: "The match has not ended yet." },
  "host-away": {
    stamp: "Unknown",
    note: "The host cannot be reached to ask how it ended.",
  },
  duel: { stamp: "Unknown", note: "This browser has not seen it end." },
  "no-record": {
    stamp: "Unknown",
    note: "The host has no record of how it ended.",
  },
};

/** A match's stamp in History, the stamp's class, and any sentence that must go with it. */
export function labelsOf(
  { game, result, seat, players, check, settledAs }: SavedMatch,
  status: MissingStatus | undefined,
): { stamp: string; kind: string; note: string } {
  const left = players[seat]?.hasLeft ? "You left. " : "";
  const atTable = result && resultFor(result.outcome, seat);
  if (settledAs && settledAs !== atTable) {
    const stamp =
      settledAs === "called-off" ? "Void" : RESULT_STAMPS[settledAs];
    const note = `${atTable ? "Overruled" : "Settled"} on the chain.`;
    return { stamp, kind: settledAs, note: left + note };
  }
  if (!result) {
    const { stamp, note } =
      MISSING[game === DUEL_GAME ? "duel" : (status ?? "asking")];
    return { stamp, kind: "missing", note: left + note };
  }
  const kind = resultFor(result.outcome, seat);
  const hasFailed = !result.noContest && (!result.verified || check?.problem);
  const note = left + (hasFailed ? "Check failed." : "");
  return { stamp: RESULT_STAMPS[kind], kind, note };
}
