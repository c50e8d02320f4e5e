// Joins one client's room to the seat that plays there.
import * as v from "valibot";
import type { Client } from "../client/client.ts";
import type { DuelTerms } from "../duel/terms.ts";
import type { Refusal } from "../engine/refusal.ts";
import {
  DUEL_GAME,
  DUEL_STAKE,
  type DuelView,
} from "../games/bingo-duel/public.ts";
import { isSameJson } from "../protocol/patch.ts";
import type { RoomView } from "../protocol/room-view.ts";
import { readTerms } from "./agreement.ts";
import type { Duelist } from "./duelist.ts";
import type { Relay } from "./ports.ts";
import { hostTextSchema } from "./record.ts";
import { refuse } from "./refusals.ts";
import { type Relayed, readRelayed } from "./relayed.ts";

export interface Seats {
  /** Stores a fresh key for a duel with no stake, and gives its address. */
  newKey(room: RoomView): Promise<string>;
  /** Null if these are not terms that this member agreed to. */
  under(terms: DuelTerms, room: RoomView): Promise<Duelist | null>;
  /** Every open duel for a stake that began in this room. */
  from(room: RoomView): Duelist[];
  onChange(): void;
  onRefused(refusal: Refusal): void;
}

const viewIn = ({ state }: Client): DuelView | null =>
  (state.match?.view as DuelView | undefined) ?? null;

/** Those of the start under way, or else of the current or last match. */
function termsIn(client: Client, room: RoomView): DuelTerms | null {
  if (room.phase === "starting") return readTerms(room.conditions[DUEL_STAKE]);
  if (!room.match || room.match.seat === null) return null;
  return readTerms(room.match.conditions[DUEL_STAKE] ?? viewIn(client)?.terms);
}

function isAtStake({
  state: { terms, stage, isBackingOut },
}: Duelist): boolean {
  const isInPlay = stage === "playing" || stage === "on-chain";
  return isInPlay && !isBackingOut && terms.stake !== "0";
}

function relayOver(
  client: Client,
  terms: DuelTerms,
  withdraw: () => void,
): Relay {
  const view = (): Relayed | null => {
    const shown = readRelayed(viewIn(client));
    return isSameJson(shown?.terms.sessionKeys, terms.sessionKeys)
      ? shown
      : null;
  };
  return {
    view,
    timeLeft() {
      const { paused, link } = client.state;
      const timer = view()?.timer;
      return timer && !paused && link === "online"
        ? Math.max(0, timer.endsAt - client.matchTime())
        : null;
    },
    send: (input) => client.request("act", { input }),
    withdraw,
  };
}

export class RoomLink {
  /** The seat of the current or last duel in the room. */
  duelist: Duelist | null = null;
  readonly #client: Client;
  readonly #seats: Seats;
  readonly #unsubscribe: () => void;
  #relay: Relay | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  /** The match for which a key has been named, and the terms that have been judged. */
  #keyedMatch: string | null = null;
  #judged: DuelTerms | null = null;
  /** The terms of the duel from which this seat has withdrawn. */
  #withdrawn: DuelTerms | null = null;
  #isLookDue = false;
  #isStopped = false;

  constructor(client: Client, seats: Seats) {
    this.#client = client;
    this.#seats = seats;
    this.#unsubscribe = client.subscribe(() => this.#lookSoon());
  }

  stop(): void {
    this.#isStopped = true;
    this.#unsubscribe();
    void this.duelist?.relayThrough(null);
  }

  /** At most one look waits, so that a flood from the host cannot hold up the chain's news. */
  #lookSoon(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    this.#queue = this.#queue
      .then(() => this.#look())
      .catch(() => this.#seats.onRefused(refuse("duel-not-stored")));
  }

  async #look(): Promise<unknown> {
    this.#isLookDue = false;
    const { room, link } = this.#client.state;
    if (this.#isStopped) return;
    if (room?.game !== DUEL_GAME || link === "closed" || link === "unreachable")
      return this.duelist?.relayThrough(null);
    const terms = termsIn(this.#client, room);
    // Otherwise the host could put another table in front of one whose timer is running.
    if (!this.duelist || !isAtStake(this.duelist)) {
      await this.#nameKey(room);
      if (terms) await this.#judge(terms, room);
    }
    if (this.#isStopped) return;
    this.#withdraw(room, terms);

    const isShown = ({ state }: Duelist): boolean =>
      isSameJson(state.terms.sessionKeys, terms?.sessionKeys);
    // The room has called their start off. A seat that has sealed ignores this.
    for (const duelist of this.#seats.from(room))
      if (!isShown(duelist)) await duelist.cancel();
    if (!this.duelist) return;
    if (!isShown(this.duelist)) return this.duelist.relayThrough(null);
    const matchId = room.phase === "starting" ? null : room.match?.id;
    return this.duelist.relayThrough(
      this.#relay,
      v.is(hostTextSchema, matchId) ? matchId : null,
    );
  }

  #withdraw({ phase }: RoomView, shown: DuelTerms | null): void {
    // By now the room may have gone on to another duel, which must be left alone.
    if (shown && isSameJson(this.#withdrawn, shown))
      void this.#client.request(
        phase === "starting" ? "unready" : "resign",
        {},
      );
    this.#withdrawn = null;
  }

  async #nameKey(room: RoomView): Promise<void> {
    const { id = null, seat = null } = room.match ?? {};
    const view = viewIn(this.#client);
    if (!view || view.outcome || seat === null || view.keys[seat]) return;
    if (this.#keyedMatch === id) return;
    const key = await this.#seats.newKey(room);
    this.#keyedMatch = id;
    void this.#client
      .request("act", { input: { type: "key", key } })
      .then((reply) => {
        if (!reply.ok) this.#keyedMatch = null;
      });
  }

  async #judge(terms: DuelTerms, room: RoomView): Promise<void> {
    const isLive = room.phase === "starting" || room.phase === "playing";
    // After a start that was called off, the room shows the match before it again.
    if (isSameJson(terms, this.#judged) || (!isLive && this.duelist)) return;
    const duelist = await this.#seats.under(terms, room);
    this.#judged = terms;
    if (!duelist) {
      if (!isLive || !room.you.seated) return;
      if (room.phase === "starting") void this.#client.request("unready", {});
      return this.#seats.onRefused(
        refuse(
          room.phase === "starting" ? "duel-wrong-terms" : "duel-elsewhere",
        ),
      );
    }
    if (duelist !== this.duelist) void this.duelist?.relayThrough(null);
    this.duelist = duelist;
    this.#relay = relayOver(this.#client, terms, () => {
      this.#withdrawn = terms;
      this.#lookSoon();
    });
    this.#seats.onChange();
  }
}
