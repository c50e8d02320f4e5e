// What a seat takes from the host and from the chain. Whatever does not check out is ignored.
import { DuelError } from "../duel/error.ts";
import { extend } from "../duel/extend.ts";
import { findFork, type Fork, forkerOf } from "../duel/fork.ts";
import { sliceHex } from "../duel/hex.ts";
import { compare } from "../duel/stored.ts";
import { rivalOf } from "../duel/terms.ts";
import { lengthOf } from "../duel/transcript.ts";
import { checkedConcession } from "../games/bingo-duel/moves.ts";
import type { Exchange } from "../games/bingo-duel/types.ts";
import { callerOf } from "./misses.ts";
import { positionOf } from "./own-moves.ts";
import type { SeatRecord, Sighting } from "./record.ts";
import type { Relayed } from "./relayed.ts";

function withFork(record: SeatRecord, fork: Fork | null): SeatRecord {
  const isRivals = fork && forkerOf(record.terms, fork) !== record.seat;
  return isRivals ? { ...record, fork } : record;
}

function withRelayedSteps(record: SeatRecord, heard: Exchange): SeatRecord {
  const { terms, transcript: ours, seat } = record;
  const { steps, signatures } = heard.transcript;
  const signature = signatures[rivalOf(seat)];
  if (ours.steps.startsWith(steps)) return record;
  if (!steps.startsWith(ours.steps)) {
    // With no stake there is no contract to show a fork to.
    if (!record.offer) return record;
    return withFork(record, findFork(terms, ours, { steps, signature }));
  }
  // Otherwise the rival could keep this seat playing here while its time runs out there.
  if (record.onChain) return record;
  const step = sliceHex(steps, lengthOf(ours));
  const transcript = extend(terms, ours, rivalOf(seat), { step, signature });
  if (!transcript) return record;

  // The host is believed about a missed turn only for the rival's newest call. Otherwise it could
  // report three misses of this seat's, and so make it concede.
  const call = positionOf(record).calls.length;
  const position = positionOf({ ...record, transcript });
  const isMissed =
    position.calls.length > call &&
    callerOf(position, call) !== seat &&
    heard.missed.includes(call);
  const missed = isMissed ? [...record.missed, call] : record.missed;
  return { ...record, transcript, missed };
}

function withRelayedConcession(
  record: SeatRecord,
  heard: Exchange,
): SeatRecord {
  if (record.concession || !heard.concession) return record;
  const concession = checkedConcession(
    record.terms,
    positionOf(record),
    rivalOf(record.seat),
    heard.concession,
  );
  return concession ? { ...record, concession } : record;
}

export function withRelayed(
  record: SeatRecord,
  view: Relayed | null,
): SeatRecord {
  // Before both have paid, a rival's concession or fork costs it nothing, and is no win.
  if (!view || !record.funded || record.done || record.fork) return record;
  const told = withRelayedConcession(withRelayedSteps(record, view), view);
  // With a stake, the host's word on the outcome counts for nothing.
  if (record.offer || !view.outcome) return told;
  return { ...told, hostOutcome: view.outcome, done: true };
}

export function withPosted(
  known: SeatRecord,
  sighting: Sighting | null,
): SeatRecord {
  // Only a post sets a deadline. The transcript stays on chain after the duel has ended there.
  if (!sighting?.deadline || known.done || known.fork) return known;
  const record = known.onChain ? known : { ...known, onChain: true };
  try {
    const posted = compare(record.terms, record.transcript, sighting);
    if (posted.kind === "forked") return withFork(record, posted.fork);
    if (posted.kind !== "longer") return record;
    return { ...record, transcript: posted.transcript };
  } catch (error) {
    // The node's answer does not fit what this seat has signed. The next one may.
    if (error instanceof DuelError) return record;
    throw error;
  }
}
