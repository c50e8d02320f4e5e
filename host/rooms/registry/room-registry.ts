import type { Refusal } from "../../engine/refusal.ts";
import { refuse } from "../../protocol/errors.ts";
import type { KnownRules } from "../../protocol/messages.ts";
import type { MatchResult } from "../../protocol/room-view.ts";
import { RoomCreators } from "../limits/room-creators.ts";
import type { Member, RoomRecord } from "../record/record.ts";
import { Room, type RoomEvents, type RoomServices } from "../room.ts";
import { upgradeRefusal } from "../room/client-versions.ts";
import {
  holderOf,
  MEMBER_ID_BYTES,
  type Newcomer,
  newPerson,
} from "../room/members.ts";
import { newRoomRecord, type NewRoomOptions } from "../room/new-room.ts";
import { isSearching } from "../room/quick-match.ts";
import { admit } from "../room/seating.ts";
import { Queue } from "../scheduling/queue.ts";
import { RoomQueue } from "../scheduling/room-queue.ts";
import type { StallDetector } from "../scheduling/stall-detector.ts";
import { claimCode } from "./codes.ts";
import { closeOneAbandoned } from "./housekeeping.ts";
import { MissingRulesError, readStoredRoom } from "./recovery.ts";
import { TokenIndex } from "./token-index.ts";

const CLOSED_CODES_KEPT = 1000;

export interface NewRoom extends NewRoomOptions {
  game: string;
  owner: Newcomer;
  /** Where the request came from, for the limit on each client's rooms. */
  address?: string | null;
}

interface SeatOptions {
  watch?: boolean;
  /** What the person's client can show, if they have one yet. */
  knownRules?: KnownRules;
}

export interface FinishedMatch {
  code: string;
  /** The code of the party that dealt the table, if one did. */
  party: string | null;
  matchId: string;
  /** Member ids, by seat. */
  players: string[];
  result: MatchResult;
}

async function admitTo(
  room: Room,
  person: Member,
  knownRules?: KnownRules,
): Promise<Refusal | undefined> {
  const isNewPairing =
    person.seated && room.record.match && isSearching(room.record, room.game);
  const unsaved = isNewPairing ? await room.forgetLastMatch() : undefined;
  return (
    unsaved ??
    room.edit(
      (draft) =>
        admit(draft, person) ??
        (knownRules && upgradeRefusal(knownRules, draft.room, draft.game)),
    )
  );
}

/** Every room of one host. Nothing here needs a connection. */
export class RoomRegistry {
  /** By code. */
  readonly rooms = new Map<string, Room>();
  /** While set, there are no new rooms and no rematches. */
  isDraining = false;
  /** The codes of the stored rooms that did not open, though the host has their rules. */
  readonly damaged: string[] = [];
  readonly #services: RoomServices;
  readonly #stalls: StallDetector;
  readonly #tokens = new TokenIndex();
  /** Rooms are made one at a time, so that a repeated request finds the room of the first. */
  readonly #creating = new Queue();
  readonly #creators = new RoomCreators();
  /** By code: the id of the room's match, if it has one. */
  readonly #awaitingRules = new Map<string, string | undefined>();
  /** The oldest first. */
  readonly #closedCodes = new Set<string>();
  readonly #finishListeners = new Set<(match: FinishedMatch) => void>();
  readonly #events: RoomEvents = {
    changed: (before, after) => {
      this.#tokens.remove(before);
      this.#tokens.add(after);
    },
    matchFinished: (record) => this.#matchFinished(record),
    closed: (record) => this.#closed(record),
  };

  constructor(services: RoomServices, stalls: StallDetector) {
    this.#services = services;
    this.#stalls = stalls;
  }

  /** Opens every room in the journal. One that cannot be opened is logged, and left there. */
  async recover(): Promise<void> {
    const { journal, directory, log } = this.#services;
    for (const code of await journal.roomCodes()) {
      await directory.claim(code);
      let room: Room | undefined;
      try {
        const { record, match } = await readStoredRoom(code, this.#services);
        room = this.#roomFor(record);
        room.restore(match);
        this.rooms.set(room.code, room);
      } catch (error) {
        room?.stop();
        const lacksRules = error instanceof MissingRulesError;
        if (lacksRules) this.#awaitingRules.set(code, error.matchId);
        else this.damaged.push(code);
        log.error(
          { err: error },
          lacksRules
            ? "a room waits for its rules"
            : "a damaged room was not loaded",
        );
      }
    }
  }

  /** Whether the journal holds this room, but the host was started without its game or its version. */
  isAwaitingRules(code: string): boolean {
    return this.#awaitingRules.has(code);
  }

  wasClosedLately(code: string): boolean {
    return this.#closedCodes.has(code);
  }

  isMatchAwaitingRules(matchId: string): boolean {
    return [...this.#awaitingRules.values()].includes(matchId);
  }

  /** Makes a room with its owner seated. Given the same owner's token again, it gives the same room. */
  create(request: NewRoom): Promise<Room | Refusal> {
    return this.#creating.run(
      () => this.roomOf(request.owner.token) ?? this.#create(request),
    );
  }

  /** The room that a token was given a seat in. */
  roomOf(token: string): Room | undefined {
    return this.rooms.get(this.#tokens.codeOf(token) ?? "");
  }

  /** The room whose current or last match this is. */
  roomPlaying(matchId: string): Room | undefined {
    for (const room of this.rooms.values()) {
      if (room.record.match?.origin.matchId === matchId) return room;
    }
    return undefined;
  }

  /** Gives a person a seat, or a spectator's place. They take it up by resuming with their token. */
  reserveSeat(
    room: Room,
    newcomer: Newcomer,
    { watch = false, knownRules }: SeatOptions = {},
  ): Promise<Member | Refusal> {
    return room.enqueue(async () => {
      if (!room.isOpen) return refuse("room-gone");
      const holder = holderOf(room.record, newcomer.token);
      if (holder) return holder;
      const id = this.#services.randomHex(MEMBER_ID_BYTES);
      const person = { ...newPerson(id, room.game, newcomer), seated: !watch };
      return (await admitTo(room, person, knownRules)) ?? person;
    });
  }

  /** Moves the only person in one searching room to another, with their token and connection, and closes the first. */
  moveSearcher(from: Room, to: Room): Promise<void> {
    // Only the matchmaker holds two rooms' queues at once, and it does so one pair at a time.
    return from.enqueue(() =>
      to.enqueue(async () => {
        const [member, ...others] = from.record.members;
        const session = member && from.presence.sessionOf(member.id);
        const areSearching = [from, to].every(
          (room) => room.isOpen && isSearching(room.record, room.game),
        );
        if (!session || others.length > 0 || !areSearching) return;
        const moved = {
          ...member,
          entropy: null,
          readyWithdrawn: null,
          wins: 0,
          applied: [...member.applied],
        };
        if (await admitTo(to, moved, session.sink.knownRules)) return;
        from.endSession(session, null);
        await to.attach(session.sink, member.id);
        await from.close();
      }),
    );
  }

  /** The listener hears each result once it is in the journal. Gives a function that stops it. */
  onMatchFinished(listener: (match: FinishedMatch) => void): () => void {
    this.#finishListeners.add(listener);
    return () => void this.#finishListeners.delete(listener);
  }

  /** Lets each room finish what it is doing. The journal keeps every match. */
  async stop(): Promise<void> {
    const rooms = [...this.rooms.values()];
    await Promise.all(rooms.map((room) => room.enqueue(() => room.stop())));
  }

  async #create(request: NewRoom): Promise<Room | Refusal> {
    const { catalog, directory } = this.#services;
    const { owner, address = null } = request;
    const game = catalog.latest(request.game);
    if (!game) return refuse("no-such-game");
    await this.#makeWayFor(address);
    const record =
      this.#capacityRefusal(address) ??
      newRoomRecord(game, owner, request, this.#services);
    if (!("members" in record)) return record;
    record.code = await claimCode(this.#services);
    const room = this.#roomFor(record);
    const unsaved = await room.store.commit(() => undefined);
    if (unsaved) {
      directory.release(record.code);
      return unsaved;
    }
    this.rooms.set(room.code, room);
    this.#creators.add(room.code, address);
    return room;
  }

  /** A class shares one address, and its members close their tabs without leaving. */
  async #makeWayFor(address: string | null): Promise<void> {
    const codes = this.#creators.codesOf(address);
    if (this.isDraining || codes.length < this.#services.limits.roomsPerClient)
      return;
    await closeOneAbandoned(codes.flatMap((it) => this.rooms.get(it) ?? []));
  }

  #capacityRefusal(address: string | null): Refusal | undefined {
    const { roomsPerHost, roomsPerClient } = this.#services.limits;
    if (this.isDraining) return refuse("host-draining");
    if (this.rooms.size >= roomsPerHost) {
      return refuse(
        "host-full",
        `This host holds at most ${roomsPerHost} rooms.`,
      );
    }
    if (this.#creators.codesOf(address).length >= roomsPerClient) {
      const message = `You can have at most ${roomsPerClient} rooms open here.`;
      return refuse("too-many-rooms", message);
    }
    return undefined;
  }

  #roomFor(record: RoomRecord): Room {
    const queue = new RoomQueue(this.#stalls, this.#services.log);
    return new Room(record, queue, this.#services, this.#events);
  }

  #matchFinished({ code, party, match }: RoomRecord): void {
    if (!match?.result) return;
    const players = match.players.map(({ id }) => id);
    const { origin, result } = match;
    for (const listener of this.#finishListeners) {
      try {
        listener({ code, party, matchId: origin.matchId, players, result });
      } catch (error) {
        this.#services.log.error({ err: error }, "a result's listener failed");
      }
    }
  }

  #closed(record: RoomRecord): void {
    const { code } = record;
    this.rooms.delete(code);
    this.#creators.remove(code);
    const [oldest = code] = this.#closedCodes.add(code);
    if (this.#closedCodes.size > CLOSED_CODES_KEPT)
      this.#closedCodes.delete(oldest);
    this.#tokens.remove(record);
    this.#services.directory.release(code);
  }
}
