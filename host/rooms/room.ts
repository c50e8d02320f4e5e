import type { Game } from "../engine/game.ts";
import { prove } from "../engine/proof.ts";
import type { Refusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import type { HostMessage } from "../protocol/messages.ts";
import { Chat } from "./chat.ts";
import { Concluder, conclusionsDue } from "./concluding.ts";
import type { LiveMatch } from "./live-match.ts";
import { Queue } from "./queue.ts";
import {
  copyOf,
  type Member,
  memberOf,
  noteApplied,
  type RoomRecord,
  seatOf,
} from "./record.ts";
import type { Draft } from "./seating.ts";
import { Starter } from "./starting.ts";
import { roomSummary, roomViews } from "./views.ts";
import { type Caller, Visit } from "./visit.ts";
import type { Counts, Wiring } from "./wiring.ts";

const FINISH_RETRY_MS = 5000;

/** What a room needs from the host that holds it. */
export interface Landlord {
  wiring: Wiring;
  counts: Counts;
  readonly isDraining: boolean;
  beforeWork(): void;
  closed(room: Room): void;
}

type Change<Extra extends unknown[] = []> =
  | ((draft: Draft, ...extra: Extra) => Refusal | undefined)
  | ((draft: Draft, ...extra: Extra) => void);

/** One room: its record, who is connected, and the queue that every change goes through. */
export class Room {
  readonly game: Game;
  readonly wiring: Wiring;
  readonly counts: Counts;
  readonly chat = new Chat();
  /** When each absent person was last here. */
  readonly lastSeen = new Map<string, number>();
  record: RoomRecord;
  live: LiveMatch | null = null;
  isClosed = false;
  readonly #landlord: Landlord;
  readonly #queue = new Queue();
  readonly #visits = new Map<string, Visit>();
  readonly #starter = new Starter(this);
  readonly #concluder = new Concluder(this);

  constructor(landlord: Landlord, game: Game, record: RoomRecord) {
    this.#landlord = landlord;
    this.wiring = landlord.wiring;
    this.counts = landlord.counts;
    this.game = game;
    this.record = record;
    const now = this.wiring.clock.now();
    for (const { id, bot } of record.members) {
      if (!bot) this.lastSeen.set(id, now);
    }
  }

  get code(): string {
    return this.record.code;
  }

  get isEmpty(): boolean {
    return this.#visits.size === 0;
  }

  /** A draining host lets a room play its first match, and no more. */
  get isOnLastMatch(): boolean {
    return this.#landlord.isDraining && this.record.match !== null;
  }

  member(id: string): Member | undefined {
    return memberOf(this.record, id);
  }

  isOnline(memberId: string): boolean {
    return this.#visits.has(memberId);
  }

  /** Whether this visit still speaks for its member. */
  hosts(visit: Visit): boolean {
    return this.#visits.get(visit.memberId) === visit;
  }

  /** A room handles one thing at a time. Everything below `later` must run in its queue. */
  enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.#queue.run(() => {
      this.#landlord.beforeWork();
      return task();
    });
  }

  /** Queues work that nobody waits for. */
  later(task: () => unknown): void {
    this.enqueue(() => (this.isClosed ? undefined : task())).catch(
      (error: unknown) => this.wiring.log.error({ err: error }, "room failed"),
    );
  }

  /** Changes a copy of the record, journals it, and only then adopts it and tells everyone. */
  async commit(
    change: Change,
    save = (room: RoomRecord) => this.wiring.journal.saveRoom(room),
  ): Promise<Refusal | undefined> {
    if (this.isClosed) return refuse("room-closed");
    const room = copyOf(this.record);
    const refusal = change({ room, game: this.game, wiring: this.wiring });
    if (refusal) return refusal;
    try {
      await save(room);
    } catch (error) {
      this.counts.failedWrites++;
      this.wiring.log.error({ err: error }, "write failed");
      return refuse("not-saved");
    }
    this.record = room;
    for (const id of [...this.#visits.keys(), ...this.lastSeen.keys()]) {
      if (!this.member(id)) this.#forget(id);
    }
    this.showRoom();
    return undefined;
  }

  /** Commits a change that a member asked for, noting the request so that a repeat is known. */
  edit(
    visit: Visit,
    request: { id: number },
    change: Change<[Member]>,
  ): Promise<Refusal | undefined> {
    return this.commit((draft) => {
      const member = memberOf(draft.room, visit.memberId);
      if (!member || !this.hosts(visit)) return refuse("not-in-room");
      noteApplied(member, request.id);
      return change(draft, member) ?? undefined;
    });
  }

  /** The newest connection holds the seat. */
  async attach(caller: Caller, memberId: string): Promise<void> {
    const earlier = this.#visits.get(memberId);
    if (earlier) this.endVisit(earlier, refuse("seat-taken-over"));
    const visit = new Visit(this.code, memberId, caller);
    this.#visits.set(memberId, visit);
    this.lastSeen.delete(memberId);
    this.showRoom();
    this.live?.show(visit, seatOf(this.record, memberId));
    const { lines } = this.chat;
    if (lines.length > 0) visit.tell({ type: "chat", lines });
    caller.bind(visit);
    await this.live?.attendanceChanged();
  }

  async detach(visit: Visit): Promise<void> {
    if (!this.hosts(visit)) return;
    this.endVisit(visit, null);
    this.showRoom();
    await this.live?.attendanceChanged();
  }

  endVisit(visit: Visit, why: Refusal | null): void {
    this.#visits.delete(visit.memberId);
    this.lastSeen.set(visit.memberId, this.wiring.clock.now());
    this.live?.hide(visit);
    visit.end(why);
  }

  tell(memberId: string, message: HostMessage): void {
    this.#visits.get(memberId)?.tell(message);
  }

  tellAll(message: HostMessage): void {
    const frame = JSON.stringify(message);
    for (const { caller } of this.#visits.values()) caller.send(frame);
  }

  /** Sends everyone the room as it now is, and sees whether anything is due. */
  showRoom(): void {
    const { record, game } = this;
    const viewFor = roomViews(record, game, (id) => this.isOnline(id));
    for (const member of record.members) {
      const visit = this.#visits.get(member.id);
      visit?.tell({ type: "room", room: viewFor(member) });
    }
    const isListed = record.listed && !this.isEmpty;
    const summary = isListed ? roomSummary(record, game) : null;
    this.wiring.directory.show(this.code, summary);
    this.later(() => {
      this.#concluder.consider();
      return this.#starter.consider();
    });
  }

  /** Puts a new match in front of everyone and starts its clock. */
  async stage(live: LiveMatch): Promise<void> {
    this.live?.stop();
    this.live = live;
    for (const [id, visit] of this.#visits) {
      live.show(visit, seatOf(this.record, id), true);
    }
    await live.run();
  }

  matchEnded(): void {
    this.later(() => this.#finish());
  }

  /** Ends the room for good. */
  async close(): Promise<void> {
    await this.wiring.journal.deleteRoom(this.record);
    for (const visit of this.#visits.values()) {
      this.endVisit(visit, refuse("room-closed"));
    }
    this.stop();
    this.#landlord.closed(this);
  }

  /** Stops all work and leaves the journal as it is, for the next start. */
  stop(): void {
    this.isClosed = true;
    this.#starter.stop();
    this.#concluder.stop();
    this.live?.stop();
  }

  #forget(memberId: string): void {
    const visit = this.#visits.get(memberId);
    if (visit) this.endVisit(visit, refuse("removed"));
    this.lastSeen.delete(memberId);
    this.chat.forget(memberId);
  }

  async #finish(): Promise<void> {
    const heading = this.record.match;
    if (!this.live || !heading || heading.result) return;
    const { proof, verified } = prove(this.live.match, heading.origin);
    const { outcome, matchId } = proof.record;
    const { journal, clock, log } = this.wiring;
    const unsaved = await this.commit(
      ({ room }) => {
        room.phase = "finished";
        room.match = {
          ...heading,
          result: { outcome, verified, hash: proof.hash },
        };
        const winnerId = heading.players[outcome.winner ?? -1]?.id;
        const winner = memberOf(room, winnerId ?? "");
        if (winner) winner.wins++;
        if (verified) {
          room.unconcluded.push(...conclusionsDue(this.wiring, proof));
        }
      },
      (room) => journal.finish(room, proof),
    );
    if (unsaved) {
      clock.after(FINISH_RETRY_MS, () => this.matchEnded());
      return;
    }
    this.counts.matchesFinished++;
    if (!verified) this.counts.matchesUnverified++;
    log.info({ matchId, game: this.game.id, verified }, "match finished");
  }
}
