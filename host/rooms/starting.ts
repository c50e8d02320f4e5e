import { botSeat } from "../engine/bot-driver.ts";
import type { Cancel } from "../engine/clock.ts";
import { nth } from "../engine/indexed.ts";
import type { Refusal } from "../engine/refusal.ts";
import { Rng } from "../engine/rng.ts";
import { commitmentTo } from "../engine/seed.ts";
import { refuse } from "../protocol/errors.ts";
import {
  askConditions,
  conditionsFor,
  type Confirmed,
  type Refused,
  unconditional,
} from "./confirming.ts";
import { LiveMatch } from "./live-match.ts";
import { loadoutRule } from "./loadouts.ts";
import {
  isBetweenMatches,
  isBound,
  type MatchHeading,
  memberOf,
  playersOf,
  type RoomRecord,
  type Start,
} from "./record.ts";
import type { Room } from "./room.ts";
import { callOffStart } from "./seating.ts";
import type { Wiring } from "./wiring.ts";

const MATCH_ID_BYTES = 16;
const RETRY_MS = 2000;

export function nextMatch(
  wiring: Wiring,
  opener: number | null,
): RoomRecord["next"] {
  const matchId = wiring.randomHex(MATCH_ID_BYTES);
  return { matchId, secret: wiring.randomHex(32), opener };
}

/** Takes a room from "everyone is ready", through its start conditions, into play. */
export class Starter {
  readonly #room: Room;
  #attempt: AbortController | null = null;
  #cancelRewrite: Cancel | null = null;

  constructor(room: Room) {
    this.#room = room;
  }

  /** Runs in the room's queue after every change. */
  async consider(): Promise<void> {
    const room = this.#room;
    if (!room.record.start) this.stop();
    if (this.#attempt) return;
    if (room.record.start) return this.#confirm(room.record.start);
    if (!this.#isEveryoneReady()) {
      this.#cancelRewrite = null;
      return;
    }

    const start = this.#plan();
    if (conditionsFor(room.wiring, start.plan).length === 0) {
      return this.#begin(start, unconditional(start.plan));
    }
    const unsaved = await room.commit((draft) => {
      draft.room.phase = "starting";
      draft.room.start = start;
    });
    if (unsaved) this.#notWritten(unsaved);
  }

  /** Everyone is still ready, so nothing else would try again. They are told once. */
  #notWritten(why: Refusal): void {
    const room = this.#room;
    if (this.#cancelRewrite) this.#cancelRewrite();
    else room.tellAll({ type: "notice", ...why });
    this.#cancelRewrite = room.wiring.clock.after(RETRY_MS, () =>
      room.later(() => this.consider()),
    );
  }

  stop(): void {
    this.#attempt?.abort();
    this.#attempt = null;
  }

  #isEveryoneReady(): boolean {
    const room = this.#room;
    const players = playersOf(room.record);
    const people = players.filter(({ bot }) => !bot);
    return (
      isBetweenMatches(room.record) &&
      players.length >= room.game.seats.least &&
      people.length > 0 &&
      people.every(({ id, entropy }) => entropy !== null && room.isOnline(id))
    );
  }

  #plan(): Start {
    const { record, game, wiring } = this.#room;
    const { id, rulesVersion, longestMs } = game;
    const players = playersOf(record);
    return {
      plan: {
        matchId: record.next.matchId,
        game: { id, rulesVersion, longestMs },
        settings: record.settings,
        commitment: commitmentTo(record.next.secret),
        loadoutRule: loadoutRule(game, record.settings),
        preparations: record.preparations,
        seats: players.map((player) => ({
          member: player.id,
          name: player.name,
          bot: player.bot,
          kit: player.kit,
          items: player.loadout,
          wallet: player.wallet,
          entropy: player.entropy ?? wiring.randomHex(32),
        })),
      },
      players: players.map(({ id, avatar }) => ({ id, avatar })),
      boundBy: [],
      leavers: [],
    };
  }

  #confirm({ plan }: Start): void {
    const room = this.#room;
    const { signal } = (this.#attempt = new AbortController());
    void askConditions(room, plan, signal)
      .catch((error: unknown): Refused => {
        if (!signal.aborted) {
          room.wiring.log.error({ err: error }, "start condition failed");
        }
        return { why: refuse("host-error"), by: null };
      })
      .then((verdict) =>
        room.later(async () => {
          const { start } = room.record;
          if (signal.aborted || !start) return;
          if ("why" in verdict) await this.#refused(start, verdict);
          else await this.#begin(start, verdict);
          if (room.record.start) this.#tryAgain(signal);
          else this.#attempt = null;
        }),
      );
  }

  #tryAgain(signal: AbortSignal): void {
    const room = this.#room;
    room.wiring.clock.after(RETRY_MS, () =>
      room.later(() => {
        if (signal.aborted) return undefined;
        this.stop();
        return this.consider();
      }),
    );
  }

  async #refused({ boundBy }: Start, { why, by }: Refused): Promise<void> {
    const room = this.#room;
    if (isBound(room.record) && !boundBy.includes(by ?? "")) return;
    const unsaved = await room.commit((draft) => callOffStart(draft.room));
    if (!unsaved) room.tellAll({ type: "notice", ...why });
  }

  #heading({ players }: Start, confirmed: Confirmed): MatchHeading {
    const { record, game, wiring } = this.#room;
    const { settings, next } = record;
    const { plan, fixed, staked, signing } = confirmed;
    const itemCount = Math.max(...plan.seats.map(({ items }) => items.length));
    const seats = plan.seats.map(({ name, bot, kit, items }, seat) => {
      if (!bot) return { name, bot, kit, items };
      const mind = { seat, strength: bot, rng: new Rng(wiring.randomHex(32)) };
      return botSeat(game, name, settings, itemCount, mind);
    });
    const opener = next.opener === null ? null : next.opener % seats.length;
    return {
      origin: {
        matchId: next.matchId,
        secret: next.secret,
        entropy: plan.seats.map(({ entropy }) => entropy),
        conditions: fixed,
      },
      rulesVersion: game.rulesVersion,
      setUp: { settings, seats, opener, staked },
      players,
      signing,
      result: null,
      conclusions: {},
    };
  }

  async #begin(start: Start, confirmed: Confirmed): Promise<void> {
    const room = this.#room;
    const heading = this.#heading(start, confirmed);
    const live = new LiveMatch(room, heading, []);
    const unsaved = await room.commit((draft) => {
      draft.room.phase = "playing";
      draft.room.start = null;
      draft.room.conditions = {};
      draft.room.match = heading;
      draft.room.next = nextMatch(
        room.wiring,
        live.match.view(null).opener + 1,
      );
      start.players.forEach(({ id }, seat) => {
        const player = memberOf(draft.room, id);
        if (!player) return;
        player.entropy = null;
        player.loadout = nth(confirmed.plan.seats, seat).items;
      });
    });
    if (unsaved) return this.#notWritten(unsaved);
    for (const { seat, code, message } of confirmed.notices) {
      const { id } = nth(heading.players, seat);
      room.tell(id, { type: "notice", code, message });
    }
    await room.stage(live);
    for (const seat of start.leavers) await live.forfeit(seat);
  }
}
