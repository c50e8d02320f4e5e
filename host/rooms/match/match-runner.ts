import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/log.ts";
import type { Match } from "../../engine/match.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Seat, Viewer } from "../../engine/set-up.ts";
import type { BaseView, Outcome } from "../../engine/view.ts";
import { refuse } from "../../protocol/errors.ts";
import type {
  ClockState,
  HostMessage,
  WaitMode,
} from "../../protocol/messages.ts";
import type { NoContest } from "../../protocol/room-view.ts";
import type { Uses } from "../dependencies.ts";
import type { MatchHeader } from "../record/record.ts";
import { QueuedTimer } from "../scheduling/queued-timer.ts";
import type { RoomQueue } from "../scheduling/room-queue.ts";
import { BotSeats } from "./bot-seats.ts";
import { catchUpMessage } from "./catch-up.ts";
import { FactResolver } from "./fact-resolver.ts";
import { JournalledMatch, MOST_IN_A_ROW } from "./journalled-match.ts";
import { MatchClock } from "./match-clock.ts";
import {
  entryForMove,
  hasFilledShare,
  peopleIn,
  type SentMove,
} from "./move-checks.ts";
import { noContestOutcome } from "./no-contest.ts";
import { type Attendance, OutageHold, presentLately } from "./outage-hold.ts";
import { canWait, SoloWait } from "./solo-wait.ts";
import {
  type MoveRequest,
  type Subscriber,
  ViewBroadcaster,
} from "./view-broadcaster.ts";

/** Settles once an entry is journalled and sent, or refused. */
type Recording = Promise<Refusal | undefined>;

export interface RunnerContext {
  services: Uses<
    | "clock"
    | "journal"
    | "limits"
    | "log"
    | "metrics"
    | "randomHex"
    | "services"
    | "signatureCheck"
  >;
  queue: RoomQueue;
  presence: Attendance & { broadcast(message: HostMessage): void };
  /** Called when the match ends. */
  wake(): void;
}

/**
 * Runs one match: its clock, bots and viewers. Call its methods in the room's queue. None of them
 * throws: if the game's own code does, this match is called off and nothing else is touched.
 */
export class MatchRunner {
  /** Null until the match is over, by its rules or by being called off. */
  outcome: Outcome | null;
  noContest: NoContest | undefined;
  readonly #log: JournalledMatch;
  readonly #header: MatchHeader;
  readonly #context: RunnerContext;
  readonly #clock: MatchClock;
  readonly #viewers = new ViewBroadcaster();
  readonly #bots: BotSeats | null = null;
  readonly #facts: FactResolver | null = null;
  readonly #alarm: QueuedTimer;
  #alarmAt = Infinity;
  #hold: OutageHold | null = null;
  #wait: SoloWait | null = null;
  /** False before the start, and during a hold. */
  #isRunning = false;
  #isStopped = false;

  /** Throws if the rules refuse the log. The clock stays held until `run`. */
  constructor(
    game: Game,
    header: MatchHeader,
    log: readonly Entry[],
    context: RunnerContext,
  ) {
    const { services, queue } = context;
    this.#header = header;
    this.#context = context;
    this.#log = new JournalledMatch(game, header, log, services);
    this.outcome = header.result?.outcome ?? this.match.outcome;
    this.noContest = header.result?.noContest;
    this.#clock = new MatchClock(services.clock, this.match.time);
    this.#alarm = new QueuedTimer(services.clock, queue);
    if (header.setUp.seats.some(({ bot }) => bot)) {
      this.#bots = new BotSeats(this.match, services, (seat, move) =>
        queue.later(() => this.#botsMayMove && this.play(seat, move)),
      );
    }
    if (game.facts) {
      this.#facts = new FactResolver(game, services, (fact, isCurrent) =>
        queue.later(() => this.#learn(fact, isCurrent)),
      );
    }
  }

  get match(): Match {
    return this.#log.match;
  }

  /** Whether it waits for its people after an outage. */
  get isHeld(): boolean {
    return this.#hold !== null;
  }

  /** Catches a connection up. The set-up's events go only to those who are there at the start. */
  subscribe(subscriber: Subscriber, viewer: Viewer, atStart = false): void {
    try {
      const message = catchUpMessage(this, this.#header, viewer, {
        clock: this.#clockState,
        atStart,
      });
      subscriber.send(JSON.stringify(message));
      this.#viewers.add(subscriber, viewer);
    } catch (error) {
      this.#gameFailed(error);
    }
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#viewers.remove(subscriber);
  }

  play(seat: Seat, move: SentMove, request?: MoveRequest): Recording {
    const at = this.#clock.now();
    this.#wait?.renew(seat);
    const entry = (views: BaseView[]): Entry | Refusal => {
      const view = this.#viewers.viewOf(seat, views) ?? this.match.view(seat);
      return entryForMove(
        this.match,
        move,
        { seat, at, view },
        this.#header,
        this.#context.services,
      );
    };
    return this.#recordAt(at, entry, request);
  }

  async forfeit(seat: Seat, request?: MoveRequest): Recording {
    const at = this.#clock.now();
    const entry: Entry = { at, kind: "forfeit", seat };
    this.#wait?.cancel();
    const refusal = await this.#recordAt(at, () => entry, request);
    if (!refusal) await this.#hold?.review();
    return refusal;
  }

  /** Has time wait for the only person in a match against bots. Nothing of it is logged. */
  wait(seat: Seat, mode: WaitMode): Refusal | undefined {
    if (this.outcome) return refuse(this.noContest ?? "match-over");
    if (!canWait(this.#header.setUp)) return refuse("cannot-wait");
    const { services, queue } = this.#context;
    this.#wait ??= new SoloWait(
      new QueuedTimer(services.clock, queue),
      services.limits.idleRoomMs,
      () => {
        this.#schedule();
        return this.#logPresence();
      },
    );
    if (this.#wait.ask(seat, mode)) this.#schedule({ rewindsForBots: true });
    return undefined;
  }

  /** After an outage: stops match time at the last entry, until `OutageHold` lets it go on. */
  hold({ hostWasDown = false } = {}): void {
    if (this.outcome || this.#isStopped) return;
    const { services, queue, presence } = this.#context;
    this.#hold ??= new OutageHold({
      clock: services.clock,
      queue,
      attendance: presence,
      people: () => peopleIn(this.match, this.#header),
      hostWasDown,
      staked: this.#header.setUp.staked,
      idleRoomMs: services.limits.idleRoomMs,
      onResume: () => this.run(),
      onAbandon: () => this.callOff("match-abandoned"),
    });
    this.#isRunning = false;
    this.#clock.holdAt(this.match.time);
    this.#schedule();
    this.#announceClock();
  }

  async run(): Promise<void> {
    if (this.outcome) return;
    this.#isRunning = true;
    this.#clock.run();
    this.#endHold();
    this.#schedule();
    await this.#logPresence();
  }

  /** Call it whenever a member connects or disconnects. */
  async presenceChanged(memberId: string): Promise<void> {
    if (this.#hold) return void (await this.#hold.review());
    await this.#logPresence();
    const people = peopleIn(this.match, this.#header);
    const { presence } = this.#context;
    const isLastToGo =
      people.includes(memberId) && !people.some((id) => presence.isOnline(id));
    // The host cannot tell people leaving together from its own network failing.
    if (isLastToGo && presentLately(people, presence).length > 1) this.hold();
  }

  /** Ends the match with no winner. */
  callOff(why: NoContest, request?: MoveRequest): void {
    this.noContest = why;
    this.outcome = noContestOutcome(why);
    this.#viewers.end(this.#clock.now(), this.outcome, request);
    this.#context.presence.broadcast({ type: "notice", ...refuse(why) });
    this.#ended();
  }

  stop(): void {
    this.#isStopped = true;
    this.#hold?.cancel();
    this.#schedule();
  }

  get #isIdle(): boolean {
    return this.#isStopped || !this.#isRunning || this.outcome !== null;
  }

  get #botsMayMove(): boolean {
    return !this.#isIdle && !this.#wait?.stopsBots;
  }

  get #clockState(): ClockState {
    const at = this.#clock.now();
    return !this.#isIdle && this.#clock.isHeld
      ? { at, paused: true, still: true }
      : { at, paused: this.#hold !== null };
  }

  #announceClock(): void {
    this.#context.presence.broadcast({ type: "clock", ...this.#clockState });
  }

  #endHold(): void {
    if (!this.#hold) return;
    this.#hold.cancel();
    this.#hold = null;
    this.#announceClock();
  }

  #ended(): void {
    this.#endHold();
    this.#schedule();
    this.#context.wake();
  }

  /** An outcome that the rules had already reached stands. */
  #gameFailed(error: unknown, request?: MoveRequest): void {
    const { matchId } = this.#header.origin;
    this.#context.services.log.error({ err: error, matchId }, "game failed");
    if (!this.outcome) this.callOff("game-failed", request);
  }

  /** All with one time stamp, so that of two seats that are away, neither is away first. */
  async #logPresence(): Promise<void> {
    if (!this.match.game.presence) return;
    const { players, setUp } = this.#header;
    const { presence, services } = this.#context;
    const at = this.#clock.now();
    for (const [seat, { id }] of players.entries()) {
      // Someone who is waited for is not missed, or the rules would play on without them.
      const isExcused = setUp.seats[seat]?.bot || this.#wait?.isFor(seat);
      const online = Boolean(isExcused) || presence.isOnline(id);
      if (online === this.match.isOnline(seat) || this.#isIdle) continue;
      if (hasFilledShare(this.match, seat, services.limits.logEntries))
        continue;
      await this.#recordAt(at, () => ({ at, kind: "presence", seat, online }));
    }
  }

  #learn(fact: unknown, isCurrent: () => boolean): Recording {
    const at = this.#clock.now();
    return this.#recordAt(at, () =>
      isCurrent() ? { at, kind: "fact", fact } : undefined,
    );
  }

  /** Logs the time-outs that are due by `at`, and then the entry, if there is one. */
  async #recordAt(
    at: number,
    entryNow?: (views: BaseView[]) => Entry | Refusal | undefined,
    request?: MoveRequest,
  ): Recording {
    try {
      for (let count = 0; !this.outcome && this.#log.dueAt <= at; count++) {
        if (count === MOST_IN_A_ROW)
          throw new Error("Time-outs do not move the deadline on");
        // A time-out is stamped with its deadline, however late the timer or the next move comes.
        const due = Math.max(this.match.time, this.#log.dueAt);
        const unsaved = await this.#record(
          { at: due, kind: "timeout" },
          this.#viewers.views(this.match),
        );
        if (unsaved) return unsaved;
      }
      if (this.outcome) return refuse(this.noContest ?? "match-over");
      if (!entryNow) return undefined;
      const before = this.#viewers.views(this.match);
      const entry = entryNow(before);
      return entry && "kind" in entry
        ? await this.#record(entry, before, request)
        : entry;
    } catch (error) {
      this.#gameFailed(error);
      return refuse("game-failed");
    }
  }

  /** Rules, then journal, then viewers: nobody hears of an entry before it is written. */
  async #record(
    entry: Entry,
    before: BaseView[],
    request?: MoveRequest,
  ): Recording {
    const refusal = await this.#log.record(entry, request?.id ?? null);
    if (refusal?.code === "not-saved") this.hold();
    if (refusal) return refusal;
    if (entry.kind === "fact") this.#facts?.reset();
    try {
      this.outcome = this.match.outcome;
      this.#viewers.update(this.match, before, request);
    } catch (error) {
      // The entry is saved, so its sender is answered with the end of the match and not a refusal.
      if (this.outcome) this.#viewers.end(entry.at, this.outcome, request);
      this.#gameFailed(error, request);
    }
    if (this.outcome) this.#ended();
    else this.#schedule();
    return undefined;
  }

  /** Sets the alarm, the bots and the open question by the state as it now is. */
  #schedule({ rewindsForBots = false } = {}): void {
    if (this.outcome || this.#isStopped) this.#wait?.cancel();
    if (this.#isIdle) {
      this.#alarm.cancel();
      this.#alarmAt = Infinity;
      this.#bots?.stop();
      this.#facts?.reset();
      return;
    }
    try {
      // A bot that is interrupted thinks from the start again, so it gets its time back.
      const rewinds = rewindsForBots && this.#bots?.isAwaited(this.match);
      if (this.#wait?.steer(this.#clock, this.match, rewinds))
        this.#announceClock();
      this.#setAlarm();
      if (this.#botsMayMove) this.#bots?.think(this.match);
      else this.#bots?.stop();
      this.#facts?.ask(this.match.question);
    } catch (error) {
      this.#gameFailed(error);
    }
  }

  /** Most moves put the deadline back. The alarm is then left to wake early, which saves a timer a move. */
  #setAlarm(): void {
    const at = this.#log.dueAt;
    if (at >= this.#alarmAt) return;
    if (this.#clock.isHeld && at > this.#clock.now()) return;
    this.#alarmAt = at;
    this.#alarm.start(at - this.#clock.now(), this.#ring.bind(this));
  }

  async #ring(): Promise<void> {
    this.#alarmAt = Infinity;
    await this.#recordAt(this.#clock.now());
    if (!this.#isIdle) this.#setAlarm();
  }
}
