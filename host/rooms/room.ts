import type { Game } from "../engine/game.ts";
import type { Entry } from "../engine/log.ts";
import type { Refusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import type { Uses } from "./dependencies.ts";
import type { LifecycleContext } from "./lifecycle/context.ts";
import { RoomLifecycle } from "./lifecycle/room-lifecycle.ts";
import type { MatchRunner } from "./match/match-runner.ts";
import { memberOf, seatOf } from "./record/queries.ts";
import type { MatchHeader, RoomRecord } from "./record/record.ts";
import { Chat } from "./room/chat.ts";
import { upgradeRefusal } from "./room/client-versions.ts";
import { type FrameSink, MemberSession } from "./room/member-session.ts";
import { Presence } from "./room/presence.ts";
import { RoomStore } from "./room/room-store.ts";
import type { Draft } from "./room/draft.ts";
import { roomFrames, roomSummary } from "./room/views.ts";
import type { RoomQueue } from "./scheduling/room-queue.ts";

export type RoomServices = LifecycleContext["services"] &
  Uses<"directory" | "freeItems">;

/** Called with a room's record. All of a host's rooms share one of these. */
export interface RoomEvents {
  changed(before: RoomRecord, after: RoomRecord): void;
  matchFinished(record: RoomRecord): void;
  closed(record: RoomRecord): void;
}

/** One of the lobby's rules, applied to a draft. */
export type Edit =
  ((draft: Draft) => Refusal | undefined) | ((draft: Draft) => void);

/** One room. It joins its parts up, and keeps every connection's view of it current. */
export class Room {
  readonly queue: RoomQueue;
  readonly store: RoomStore;
  readonly presence: Presence;
  readonly chat = new Chat();
  readonly #lifecycle: RoomLifecycle;
  readonly #services: RoomServices;
  readonly #events: RoomEvents;

  constructor(
    record: RoomRecord,
    queue: RoomQueue,
    services: RoomServices,
    events: RoomEvents,
  ) {
    const store = new RoomStore(record, services, this.#changed.bind(this));
    const presence = new Presence(services.clock);
    this.queue = queue;
    this.store = store;
    this.presence = presence;
    this.#services = services;
    this.#events = events;
    this.#lifecycle = new RoomLifecycle(
      { services, store, presence, queue },
      events,
    );
  }

  get record(): RoomRecord {
    return this.store.record;
  }

  get code(): string {
    return this.record.code;
  }

  get game(): Game {
    return this.store.game;
  }

  /** The current or last match. */
  get live(): MatchRunner | null {
    return this.#lifecycle.runner;
  }

  get isEmpty(): boolean {
    return this.presence.isEmpty;
  }

  /** False once the room has closed, or its last person has left. */
  get isOpen(): boolean {
    return !this.queue.isClosed && this.record.owner !== "";
  }

  /** Runs a task in the room's queue. */
  enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.queue.run(task);
  }

  /** Carries on from the journal, after a restart. Throws if the rules refuse the log. */
  restore(
    match: { game: Game; header: MatchHeader; log: readonly Entry[] } | null,
  ): void {
    if (match) this.#lifecycle.restore(match.game, match.header, match.log);
    this.#changed();
  }

  /** Starts a match without waiting for anyone to connect or be ready. */
  startMatch(): Promise<Refusal | undefined> {
    return this.enqueue(() => this.#lifecycle.startNow());
  }

  // Call every method below in the room's queue.

  edit(change: Edit): Promise<Refusal | undefined> {
    const { game } = this;
    return this.store.commit((room) =>
      change({ room, game, services: this.#services }),
    );
  }

  /** Connects a member, and catches them up. The newest connection holds the seat. */
  async attach(sink: FrameSink, memberId: string): Promise<void> {
    const earlier = this.presence.sessionOf(memberId);
    if (earlier) this.endSession(earlier, refuse("seat-taken-over"));
    const session = new MemberSession(this.code, memberId, sink);
    this.presence.connect(session);
    this.#changed();
    this.live?.subscribe(sink, seatOf(this.record, memberId));
    if (this.chat.recent) session.send(this.chat.recent);
    sink.bind(session);
    await this.live?.presenceChanged(memberId);
  }

  async detach(session: MemberSession): Promise<void> {
    if (!this.presence.isCurrent(session)) return;
    this.endSession(session, null);
    this.#changed();
    await this.live?.presenceChanged(session.memberId);
  }

  endSession(session: MemberSession, why: Refusal | null): void {
    this.presence.disconnect(session.memberId);
    this.live?.unsubscribe(session.sink);
    session.end(why);
  }

  /** Makes it a new lobby again, so that a stranger is shown nothing of who was here before. */
  async forgetLastMatch(): Promise<Refusal | undefined> {
    const unsaved = await this.store.commit((draft) => {
      draft.match = null;
      for (const member of draft.members) member.wins = 0;
    });
    if (unsaved) return unsaved;
    this.#lifecycle.dropRunner();
    this.chat.recent = null;
    return undefined;
  }

  /** Ends the room for good. */
  async close(): Promise<void> {
    await this.#services.journal.deleteRoom(this.record);
    for (const session of this.presence.sessions) {
      this.endSession(session, refuse("room-closed"));
    }
    this.stop();
    this.#events.closed(this.record);
  }

  /** Stops all work and leaves the journal as it is, for the host's next start. */
  stop(): void {
    this.queue.isClosed = true;
    this.store.close();
    this.#lifecycle.stop();
  }

  /** After any change to the record, or to who is connected. */
  #changed(before = this.record): void {
    this.#events.changed(before, this.record);
    this.#trackMembers(before);
    this.#dismissOldClients();
    this.#lifecycle.wake();
    this.#publish(before);
  }

  #trackMembers(before: RoomRecord): void {
    const { record, presence } = this;
    for (const { id, bot } of record.members) if (!bot) presence.expect(id);
    for (const id of presence.memberIds) {
      if (memberOf(record, id)) continue;
      const session = presence.sessionOf(id);
      const isKeptOut = record.keptOut.includes(
        memberOf(before, id)?.tokenHash ?? "",
      );
      if (session)
        this.endSession(session, refuse(isKeptOut ? "kept-out" : "removed"));
      presence.forget(id);
      this.chat.forget(id);
    }
  }

  /** They keep their seats, to come back to once they have upgraded. */
  #dismissOldClients(): void {
    for (const session of this.presence.sessions) {
      const tooOld = upgradeRefusal(
        session.sink.knownRules,
        this.record,
        this.game,
      );
      if (tooOld) this.endSession(session, tooOld);
    }
  }

  #publish(before: RoomRecord): void {
    const { record, game, presence } = this;
    const frameFor = roomFrames(record, game, (id) => presence.isOnline(id));
    for (const member of record.members) {
      const session = presence.sessionOf(member.id);
      session?.sink.send(frameFor(member));
      // For programs that read notices and know nothing of `you.readyWithdrawn`.
      if (member.readyWithdrawn && memberOf(before, member.id)?.entropy) {
        session?.send({
          type: "notice",
          ...refuse("ready-withdrawn", member.readyWithdrawn.message),
        });
      }
    }
    const isListed = record.listed && !presence.isEmpty;
    this.#services.directory.show(
      record.code,
      isListed ? roomSummary(record, game) : null,
    );
  }
}
