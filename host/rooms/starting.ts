import { botSeat } from "../engine/bot-driver.ts";
import { nth } from "../engine/indexed.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { Rng } from "../engine/rng.ts";
import { commitmentTo } from "../engine/seed.ts";
import { refuse } from "../protocol/errors.ts";
import { LiveMatch } from "./live-match.ts";
import { loadoutRule } from "./loadouts.ts";
import type {
  Confirmation,
  MatchPlan,
  Noticeboard,
  StartCondition,
} from "./ports.ts";
import {
  isBetweenMatches,
  type MatchHeading,
  playersOf,
  type RoomRecord,
} from "./record.ts";
import type { Room } from "./room.ts";
import { callOffStart } from "./seating.ts";
import type { Wiring } from "./wiring.ts";

const MATCH_ID_BYTES = 16;

export function nextMatch(
  wiring: Wiring,
  opener: number | null,
): RoomRecord["next"] {
  const matchId = wiring.randomHex(MATCH_ID_BYTES);
  return { matchId, secret: wiring.randomHex(32), opener };
}

interface Confirmed {
  plan: MatchPlan;
  fixed: Record<string, unknown>;
  notices: NonNullable<Confirmation["notices"]>;
}

/** Takes a room from "everyone is ready", through its start conditions, into play. */
export class Starter {
  readonly #room: Room;
  #attempt: AbortController | null = null;

  constructor(room: Room) {
    this.#room = room;
  }

  /** Runs in the room's queue after every change. */
  async consider(): Promise<void> {
    const room = this.#room;
    if (room.record.phase !== "starting") this.stop();
    if (this.#attempt) return;
    if (room.record.phase === "starting") return this.#confirm(this.#plan());
    if (!this.#isEveryoneReady()) return;

    const plan = this.#plan();
    if (this.#conditions(plan).length === 0) {
      return this.#begin({ plan, fixed: {}, notices: [] });
    }
    const unsaved = await room.commit((draft) => {
      draft.room.phase = "starting";
      const players = playersOf(draft.room);
      // Bots' entropy is fixed here too, so that a restart confirms the very same plan.
      plan.seats.forEach(
        (seat, at) => (nth(players, at).entropy = seat.entropy),
      );
    });
    if (unsaved) room.tellAll({ type: "notice", ...unsaved });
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

  #conditions(plan: MatchPlan): StartCondition[] {
    const all = this.#room.wiring.chain?.conditions ?? [];
    return all.filter((condition) => condition.applies?.(plan) ?? true);
  }

  #plan(): MatchPlan {
    const { record, game, wiring } = this.#room;
    const { id, rulesVersion, longestMs } = game;
    return {
      matchId: record.next.matchId,
      game: { id, rulesVersion, longestMs },
      settings: record.settings,
      commitment: commitmentTo(record.next.secret),
      loadoutRule: loadoutRule(game, record.settings),
      seats: playersOf(record).map((player) => ({
        name: player.name,
        bot: player.bot,
        kit: player.kit,
        items: player.loadout,
        wallet: player.wallet,
        entropy: player.entropy ?? wiring.randomHex(32),
      })),
    };
  }

  #confirm(plan: MatchPlan): void {
    const room = this.#room;
    const attempt = (this.#attempt = new AbortController());
    void this.#askConditions(plan, attempt.signal)
      .catch((error: unknown) => {
        if (!attempt.signal.aborted) {
          room.wiring.log.error({ err: error }, "start condition failed");
        }
        return refuse("host-error");
      })
      .then((verdict) =>
        room.later(() => {
          if (attempt.signal.aborted) return undefined;
          this.#attempt = null;
          return isRefusal(verdict)
            ? this.#callOff(verdict)
            : this.#begin(verdict);
        }),
      );
  }

  async #askConditions(
    plan: MatchPlan,
    signal: AbortSignal,
  ): Promise<Confirmed | Refusal> {
    const confirmed: Confirmed = { plan, fixed: {}, notices: [] };
    for (const condition of this.#conditions(plan)) {
      const board = this.#noticeboard(condition.name, signal);
      const answer = await condition.confirm(confirmed.plan, board);
      if (isRefusal(answer)) return answer;
      const seats = confirmed.plan.seats.map((seat, index) => ({
        ...seat,
        items: answer.items?.[index] ?? seat.items,
      }));
      confirmed.plan = { ...plan, seats };
      confirmed.notices.push(...(answer.notices ?? []));
      if (answer.fixed !== undefined) {
        confirmed.fixed[condition.name] = answer.fixed;
      }
    }
    return confirmed;
  }

  #noticeboard(name: string, signal: AbortSignal): Noticeboard {
    const room = this.#room;
    return {
      signal,
      get posted() {
        return room.record.conditions[name] ?? null;
      },
      post: (value) =>
        room.enqueue(async () => {
          signal.throwIfAborted();
          const unsaved = await room.commit((draft) => {
            draft.room.conditions[name] = value;
          });
          if (unsaved) throw new Error(unsaved.message);
        }),
    };
  }

  async #callOff(why: Refusal): Promise<void> {
    await this.#room.commit((draft) => callOffStart(draft.room));
    this.#room.tellAll({ type: "notice", ...why });
  }

  #heading({ plan, fixed }: Confirmed): MatchHeading {
    const { record, game, wiring } = this.#room;
    const { settings, next } = record;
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
      setUp: { settings, seats, opener, staked: false },
      players: playersOf(record).map(({ id, avatar }) => ({ id, avatar })),
      result: null,
    };
  }

  async #begin(confirmed: Confirmed): Promise<void> {
    const room = this.#room;
    const heading = this.#heading(confirmed);
    const live = new LiveMatch(room, heading, []);
    const unsaved = await room.commit((draft) => {
      draft.room.phase = "playing";
      draft.room.match = heading;
      draft.room.next = nextMatch(
        room.wiring,
        live.match.view(null).opener + 1,
      );
      playersOf(draft.room).forEach((player, seat) => {
        player.entropy = null;
        player.loadout = nth(confirmed.plan.seats, seat).items;
      });
    });
    if (unsaved) return room.tellAll({ type: "notice", ...unsaved });
    for (const { seat, code, message } of confirmed.notices) {
      const { id } = nth(heading.players, seat);
      room.tell(id, { type: "notice", code, message });
    }
    await room.stage(live);
  }
}
