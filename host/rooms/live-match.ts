import { BotDriver } from "../engine/bot-driver.ts";
import type { Cancel } from "../engine/clock.ts";
import type { Entry } from "../engine/log.ts";
import { Match } from "../engine/match.ts";
import type { Refusal } from "../engine/refusal.ts";
import { Rng } from "../engine/rng.ts";
import { seedFrom } from "../engine/seed.ts";
import type { Seat, Viewer } from "../engine/set-up.ts";
import { isSignedBySeat } from "../engine/signed-move.ts";
import { refuse } from "../protocol/errors.ts";
import { type Acceptance, Audience } from "./audience.ts";
import { MatchClock } from "./match-clock.ts";
import type { MatchHeading } from "./record.ts";
import type { Room } from "./room.ts";
import type { Visit } from "./visit.ts";

const LONGEST_HOLD_MS = 30_000;
/** Keeps a write that fails every time from being retried in a tight loop. */
const RETRY_MS = 1000;

/** Settles once an entry is journalled and told, or refused. */
type Recording = Promise<Refusal | undefined>;

interface Act {
  input: unknown;
  turn?: number | undefined;
  signature?: string | undefined;
}

/** A match in a room: its clock, journal, bots and audience. Its methods run in the room's queue. */
export class LiveMatch {
  match: Match;
  readonly #room: Room;
  readonly #heading: MatchHeading;
  readonly #clock: MatchClock;
  readonly #audience = new Audience();
  /** By seat. */
  readonly #bots: (BotDriver | null)[];
  #alarmAt = NaN;
  #cancelAlarm: Cancel | undefined;
  #cancelHold: Cancel | undefined;
  #asked: string | null = null;
  #stopped = false;

  constructor(room: Room, heading: MatchHeading, log: readonly Entry[]) {
    const { clock, randomHex } = room.wiring;
    this.#room = room;
    this.#heading = heading;
    this.match = this.#replay(log);
    this.#clock = new MatchClock(clock);
    this.#clock.holdAt(this.match.time);
    this.#bots = heading.setUp.seats.map(({ bot: strength }, seat) => {
      if (!strength) return null;
      const mind = { seat, strength, rng: new Rng(randomHex(32)) };
      const send = (input: unknown, turn: number): void =>
        this.#later(() => this.play(seat, { input, turn }));
      return new BotDriver(room.game, mind, clock, send);
    });
  }

  /** Catches a connection up. The set-up's events go only to those who are there at the start. */
  show(visit: Visit, viewer: Viewer, atStart = false): void {
    this.#audience.add(visit, viewer);
    visit.tell({
      type: "match",
      id: this.#heading.origin.matchId,
      at: this.#clock.now(),
      paused: this.#clock.isHeld && !atStart && !this.match.outcome,
      view: this.match.view(viewer),
      events: atStart ? this.match.events(viewer) : [],
      ...(this.#heading.signing &&
        viewer !== null && { signedMoves: this.#movesBy(viewer) }),
    });
  }

  hide(visit: Visit): void {
    this.#audience.remove(visit);
  }

  play(seat: Seat, act: Act, acceptance?: Acceptance): Recording {
    return this.#recordNow((at) => this.#entryFor(seat, act, at), acceptance);
  }

  forfeit(seat: Seat, acceptance?: Acceptance): Recording {
    return this.#recordNow((at) => ({ at, kind: "forfeit", seat }), acceptance);
  }

  /** Stops match time at the last entry until every seat is back, or for 30 s at most. */
  hold(): void {
    if (this.match.outcome) return;
    const { clock } = this.#room.wiring;
    this.#clock.holdAt(this.match.time);
    this.#plan();
    this.#tellClock();
    this.#cancelHold?.();
    this.#cancelHold = clock.after(LONGEST_HOLD_MS, () =>
      this.#later(() => this.run()),
    );
    clock.after(RETRY_MS, () => this.#later(() => this.attendanceChanged()));
  }

  async run(): Promise<void> {
    if (this.match.outcome) return;
    const wasWaiting = this.#cancelHold !== undefined;
    this.#cancelHold?.();
    this.#cancelHold = undefined;
    this.#clock.run();
    if (wasWaiting) this.#tellClock();
    this.#plan();
    await this.#logPresence();
  }

  async attendanceChanged(): Promise<void> {
    if (!this.#clock.isHeld) return this.#logPresence();
    const room = this.#room;
    const isAwaited = ({ id }: { id: string }): boolean =>
      room.member(id)?.bot === null && !room.isOnline(id);
    if (!this.#heading.players.some(isAwaited)) await this.run();
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelHold?.();
    this.#plan();
  }

  #replay(log: readonly Entry[]): Match {
    const { origin, setUp } = this.#heading;
    const seed = seedFrom(origin.secret, origin.entropy);
    return Match.replay(this.#room.game, seed, setUp, log);
  }

  #entryFor(
    seat: Seat,
    { input, turn, signature }: Act,
    at: number,
  ): Entry | Refusal {
    if (this.#hasFilledShare(seat)) {
      const most = this.#room.wiring.limits.logEntries;
      const message = `A match holds at most ${most} moves, and you have made your share.`;
      return refuse("log-full", message);
    }
    const entry = { at, kind: "input", seat, input } as const;
    if (this.match.outcome) return entry;
    const view = this.match.view(seat);
    if (turn !== undefined && turn !== view.turn) return refuse("stale-move");
    const { signing } = this.#heading;
    if (!signing) return entry;
    const move = { count: this.#movesBy(seat), turn: view.turn, input };
    return signature && isSignedBySeat(signing, seat, move, signature)
      ? { ...entry, signature }
      : refuse("move-unsigned");
  }

  /** Each seat has an equal share of the log, as has the host, so none can use up another's moves. */
  #hasFilledShare(seat: Seat): boolean {
    const { log, setUp } = this.match;
    const { logEntries } = this.#room.wiring.limits;
    const share = logEntries / (setUp.seats.length + 1);
    if (log.length < share) return false;
    const own = log.filter((entry) => "seat" in entry && entry.seat === seat);
    return own.length >= share || log.length >= logEntries;
  }

  #movesBy(seat: Seat): number {
    return this.match.log.filter(
      (entry) => entry.kind === "input" && entry.seat === seat,
    ).length;
  }

  #later(task: () => Promise<unknown>): void {
    this.#room.later(() => (this.#stopped ? undefined : task()));
  }

  #tellClock(): void {
    const paused = this.#clock.isHeld;
    this.#room.tellAll({ type: "clock", at: this.#clock.now(), paused });
  }

  async #logPresence(): Promise<void> {
    if (!this.#room.game.presence) return;
    for (const [seat, { id }] of this.#heading.players.entries()) {
      const online = this.#bots[seat] !== null || this.#room.isOnline(id);
      if (online === this.match.isOnline(seat) || this.match.outcome) continue;
      if (this.#hasFilledShare(seat)) continue;
      await this.#recordNow((at) => ({ at, kind: "presence", seat, online }));
    }
  }

  /** Time-outs are stamped with their deadline, however late the timer or the next move comes. */
  async #timeOutUntil(time: number): Recording {
    while (this.match.deadline <= time) {
      const at = Math.max(this.match.time, this.match.deadline);
      const refusal = await this.#record({ at, kind: "timeout" });
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** Time-outs that are due come first. */
  #recordNow(
    entryAt: (at: number) => Entry | Refusal,
    acceptance?: Acceptance,
  ): Recording {
    const at = this.#clock.now();
    const record = (): Recording => {
      const entry = entryAt(at);
      return "kind" in entry
        ? this.#record(entry, acceptance)
        : Promise.resolve(entry);
    };
    if (at < this.match.deadline) return record();
    return this.#timeOutUntil(at).then((unsaved) => unsaved ?? record());
  }

  /** Rules, then journal, then players: nothing is told before it is written. */
  async #record(entry: Entry, acceptance?: Acceptance): Recording {
    const { match } = this;
    const { journal, log } = this.#room.wiring;
    const { matchId } = this.#heading.origin;
    const index = match.log.length;
    const before = this.#audience.views(match);
    try {
      const refusal = match.record(entry);
      if (refusal) return refusal;
      const request = acceptance?.requestId ?? null;
      const logged = match.log[index] ?? entry;
      await journal.append(matchId, index, { entry: logged, request });
    } catch (error) {
      const unsaved = match.log.length > index;
      log.error(
        { err: error, matchId },
        unsaved ? "write failed" : "rule threw",
      );
      if (unsaved) this.#room.counts.failedWrites++;
      this.match = this.#replay(match.log.slice(0, index));
      // A move that makes a rule throw must not buy its sender time.
      if (unsaved || entry.kind === "timeout") this.hold();
      return refuse(unsaved ? "not-saved" : "host-error");
    }
    if (entry.kind === "input") this.#room.counts.moves++;
    if (entry.kind === "fact") this.#asked = null;
    this.#audience.update(match, before, acceptance);
    this.#plan();
    if (match.outcome) this.#room.matchEnded();
    return undefined;
  }

  get #isIdle(): boolean {
    return this.#stopped || this.#clock.isHeld || this.match.outcome !== null;
  }

  /** Sets the alarm, the bots and the open question by the state as it now is. */
  #plan(): void {
    const idle = this.#isIdle;
    this.#setAlarm();
    this.#bots.forEach((bot, seat) => {
      if (idle) bot?.stop();
      else bot?.see(this.match.view(seat));
    });
    if (idle) this.#asked = null;
    else this.#ask();
  }

  /** Most moves put the deadline back. The alarm is then left to wake early, which saves a timer a move. */
  #setAlarm(): void {
    const at = this.#isIdle ? NaN : this.match.deadline;
    if (at >= this.#alarmAt) return;
    this.#cancelAlarm?.();
    this.#alarmAt = at;
    if (Number.isNaN(at)) return;
    const delayMs = at - this.#clock.now();
    this.#cancelAlarm = this.#room.wiring.clock.after(delayMs, () => {
      this.#alarmAt = NaN;
      this.#later(async () => {
        await this.#timeOutUntil(this.#clock.now());
        this.#setAlarm();
      });
    });
  }

  #ask(): void {
    const { game, wiring } = this.#room;
    const { question } = this.match;
    const asked = question === null ? null : JSON.stringify(question);
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (asked === null) return;

    const answer = async (): Promise<unknown> => {
      try {
        const service = wiring.services[game.id];
        if (service) return await service(question as never);
      } catch (error) {
        wiring.log.error({ err: error, game: game.id }, "look-up failed");
      }
      return game.facts?.lookUp(question);
    };
    const learn = async (fact: unknown): Promise<void> => {
      const at = this.#clock.now();
      await this.#timeOutUntil(at);
      // An answer to a question that has since closed is dropped.
      if (this.#asked === asked) await this.#record({ at, kind: "fact", fact });
    };
    answer().then(
      (fact) => this.#later(() => learn(fact)),
      (error: unknown) => wiring.log.error({ err: error }, "look-up failed"),
    );
  }
}
