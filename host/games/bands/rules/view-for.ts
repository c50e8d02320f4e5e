import type { Viewer } from "../../../engine/set-up.ts";
import { LIMITS } from "../limits.ts";
import type { BandsView, Link, Tries } from "../view.ts";
import { askRefusal } from "./asking.ts";
import { type BandsState, opponentOf, requiredLetter } from "./state.ts";
import { timerFor } from "./turn-clock.ts";

/** The latest band, if this viewer may not see it yet. */
function hiddenFrom(match: BandsState, viewer: Viewer): Link | undefined {
  const latest = match.chain.at(-1);
  return match.turn.revealAt !== null && latest?.seat !== viewer
    ? latest
    : undefined;
}

export function seenChain(match: BandsState, viewer: Viewer): Link[] {
  return hiddenFrom(match, viewer) ? match.chain.slice(0, -1) : match.chain;
}

function triesOf(match: BandsState): Tries {
  const { tries, lookUp, refused, askable } = match.turn;
  return {
    left: LIMITS.triesPerTurn - tries,
    checking: lookUp?.typed ?? null,
    refused: refused && { ...refused },
    canAsk: askable !== null && !askRefusal(match),
  };
}

export function viewFor(match: BandsState, viewer: Viewer): BandsView {
  const { turn, players, outcome } = match;
  const { mover, ask } = turn;
  const hidden = hiddenFrom(match, viewer);
  const hidesMirror = (seat: number): boolean =>
    hidden?.powerup === "mirror" && hidden.seat === seat;
  const waitingOn = ask ? [mover, opponentOf(mover)] : [mover];
  return {
    turn: turn.number,
    opener: match.opener,
    waitingOn: outcome ? [] : waitingOn,
    timer: outcome ? null : timerFor(match, viewer),
    outcome: outcome && { ...outcome },
    mover,
    list: match.list,
    turnMs: match.turnMs,
    chain: seenChain(match, viewer).map((link) => ({ ...link })),
    revealAt: turn.revealAt,
    requiredLetter: hidden ? null : requiredLetter(match),
    activeScramblerLetter: turn.activeScramblerLetter,
    currentTimerMaxMs: match.timer.maxMs,
    zappedBands: [...match.zappedBands],
    powerupsBrought: players.map(({ powerupsBrought }) => [...powerupsBrought]),
    powerupsUsed: players.map(({ powerupsUsed }, seat) =>
      powerupsUsed.filter((type) => type !== "mirror" || !hidesMirror(seat)),
    ),
    asksLeft: players.map(({ asksLeft }) => asksLeft),
    ask: ask && {
      name: viewer === null ? null : ask.band.name,
      endsAt: ask.endsAt,
    },
    awayUntil: turn.awayUntil,
    tries: viewer === mover && !outcome ? triesOf(match) : null,
  };
}
