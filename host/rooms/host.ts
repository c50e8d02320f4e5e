import type { Cancel } from "../engine/clock.ts";
import type { Game } from "../engine/game.ts";
import type { Refusal } from "../engine/refusal.ts";
import { type Channel, SILENCE_MS } from "../protocol/channel.ts";
import { refuse } from "../protocol/errors.ts";
import type { HostMessage } from "../protocol/messages.ts";
import { AddressCounts } from "./address-counts.ts";
import { Allowance } from "./allowance.ts";
import { Door } from "./door.ts";
import { Guest } from "./guest.ts";
import { tidy } from "./housekeeping.ts";
import { Pulse } from "./pulse.ts";
import type { RoomRecord } from "./record.ts";
import { recoverRoom } from "./recovery.ts";
import { type Landlord, Room } from "./room.ts";
import type { Counts, Wiring } from "./wiring.ts";

const SWEEP_MS = 15_000;

/** A guest's address where it is known, else the connection itself. */
type Client = string | Guest;

const clientOf = (guest: Guest): Client => guest.channel.address ?? guest;

/** The authority: every room of one host, and every connection to it. */
export class Host implements Landlord {
  readonly wiring: Wiring;
  readonly rooms = new Map<string, Room>();
  readonly guests = new Set<Guest>();
  readonly door = new Door(this);
  readonly counts: Counts = {
    moves: 0,
    refusals: 0,
    matchesFinished: 0,
    matchesUnverified: 0,
    failedWrites: 0,
  };
  /** While set, there are no new rooms and no rematches. */
  isDraining = false;
  readonly #pulse: Pulse;
  readonly #makers = new Map<Room, string | null>();
  readonly #roomsMade = new AddressCounts();
  readonly #connections = new AddressCounts();
  readonly #guesses = new Map<Client, Allowance>();
  #cancelSweep: Cancel | undefined;
  #stopped = false;

  private constructor(wiring: Wiring) {
    this.wiring = wiring;
    this.#pulse = new Pulse(wiring.clock, (gapMs) => this.#stalled(gapMs));
    this.#sweep();
  }

  /** Starts a host with every room that its journal holds. A damaged room is logged and left there. */
  static async start(wiring: Wiring): Promise<Host> {
    const host = new Host(wiring);
    for (const code of await wiring.journal.roomCodes()) {
      await wiring.directory.claim(code);
      try {
        host.#add(await recoverRoom(host, code));
      } catch (error) {
        wiring.log.error({ err: error }, "a damaged room was not loaded");
      }
    }
    return host;
  }

  accept(channel: Channel): void {
    const refusal = this.#connectionRefusal(channel);
    if (refusal) {
      const message: HostMessage = { type: "refused", id: null, ...refusal };
      channel.send(JSON.stringify(message));
    }
    if (refusal || this.#stopped) return channel.close();
    this.guests.add(new Guest(this, channel));
    this.#connections.add(channel.address);
  }

  left(guest: Guest): void {
    this.guests.delete(guest);
    this.#guesses.delete(guest);
    this.#connections.remove(guest.channel.address);
  }

  /** What is left of this client's wrong room codes. */
  guessesOf(guest: Guest): Allowance {
    const { clock, limits } = this.wiring;
    const guesses =
      this.#guesses.get(clientOf(guest)) ??
      Allowance.perMinute(clock, limits.wrongCodesPerMinute);
    this.#guesses.set(clientOf(guest), guesses);
    return guesses;
  }

  newRoomRefusal({ channel }: Guest): Refusal | undefined {
    const { roomsPerHost, roomsPerClient } = this.wiring.limits;
    if (this.wiring.kind === "tab" && channel.route !== "local") {
      return refuse("not-owner", "Only a tab's owner can open rooms on it.");
    }
    if (this.isDraining) return refuse("host-draining");
    if (this.rooms.size >= roomsPerHost) {
      const message = `This host holds at most ${roomsPerHost} rooms.`;
      return refuse("host-full", message);
    }
    if (this.#roomsMade.of(channel.address) >= roomsPerClient) {
      const message = `You can have at most ${roomsPerClient} rooms open here.`;
      return refuse("too-many-rooms", message);
    }
    return undefined;
  }

  async open(
    game: Game,
    record: RoomRecord,
    maker: Guest,
  ): Promise<Room | Refusal> {
    const room = new Room(this, game, record);
    const unsaved = await room.commit(() => undefined);
    if (unsaved) {
      this.wiring.directory.release(record.code);
      return unsaved;
    }
    this.#add(room);
    const { address } = maker.channel;
    this.#makers.set(room, address);
    this.#roomsMade.add(address);
    return room;
  }

  beforeWork(): void {
    this.#pulse.check();
  }

  closed(room: Room): void {
    this.rooms.delete(room.code);
    this.#roomsMade.remove(this.#makers.get(room) ?? null);
    this.#makers.delete(room);
    this.door.forget(room);
    this.wiring.directory.release(room.code);
  }

  /** Hangs up, and lets each room finish what it is doing. The journal keeps every match. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#pulse.stop();
    this.#cancelSweep?.();
    const rooms = [...this.rooms.values()];
    const stopping = rooms.map((room) => room.enqueue(() => room.stop()));
    // At once: a stopped room would refuse its players, who must instead ask the next host.
    this.#hangUp();
    await Promise.all(stopping);
  }

  #connectionRefusal({ address }: Channel): Refusal | undefined {
    const { connectionsPerHost, connectionsPerClient } = this.wiring.limits;
    if (this.guests.size >= connectionsPerHost) {
      const message = `This host takes at most ${connectionsPerHost} connections.`;
      return refuse("too-many-connections", message);
    }
    if (this.#connections.of(address) >= connectionsPerClient) {
      const message = `One address can have at most ${connectionsPerClient} connections.`;
      return refuse("too-many-connections", message);
    }
    return undefined;
  }

  #add(room: Room): void {
    this.rooms.set(room.code, room);
    this.door.remember(room);
  }

  #hangUp(): void {
    for (const { channel } of this.guests) channel.close();
  }

  #stalled(gapMs: number): void {
    this.wiring.log.info({ gapMs: Math.round(gapMs) }, "the host stalled");
    for (const room of this.rooms.values()) room.live?.hold();
    // After this long every client has given its connection up, and must be waited for.
    if (gapMs > SILENCE_MS) this.#hangUp();
  }

  #sweep(): void {
    for (const room of this.rooms.values()) {
      if (room.isEmpty || room.lastSeen.size > 0) room.later(() => tidy(room));
    }
    for (const [client, guesses] of this.#guesses) {
      if (guesses.isFull) this.#guesses.delete(client);
    }
    this.#cancelSweep = this.wiring.clock.after(SWEEP_MS, () => this.#sweep());
  }
}
