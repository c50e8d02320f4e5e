import type { Refusal } from "../../engine/refusal.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Uses } from "../dependencies.ts";
import { AddressCounts } from "../limits/address-counts.ts";
import { checkStored } from "../ports/read-journal.ts";
import { claimCode } from "../registry/codes.ts";
import type { RoomRegistry } from "../registry/room-registry.ts";
import { hashOfToken, type Newcomer } from "../room/members.ts";
import { Queue } from "../scheduling/queue.ts";
import { RoomQueue } from "../scheduling/room-queue.ts";
import type { StallDetector } from "../scheduling/stall-detector.ts";
import { newMember } from "./membership.ts";
import { Party, type PartyServices } from "./party.ts";
import { type PartyRecord, partyRecordSchema } from "../record/party.ts";
import { RoomTables } from "./room-tables.ts";
import { PartySecrets } from "./secrets.ts";

type Services = PartyServices &
  Uses<"catalog" | "chain" | "directory" | "freeItems">;

/** Every party of one host. Their codes and the rooms' come from one directory, so a code names one or the other. */
export class PartyRegistry {
  /** By code. */
  readonly #parties = new Map<string, Party>();
  readonly secrets: PartySecrets;
  /** The codes of the stored parties that did not open. */
  readonly damaged: string[] = [];
  readonly #services: Services;
  readonly #rooms: RoomRegistry;
  readonly #stalls: StallDetector;
  /** Parties are made one at a time, so that a repeated request finds the party of the first. */
  readonly #creating = new Queue();
  readonly #partiesByAddress = new AddressCounts();

  constructor(services: Services, rooms: RoomRegistry, stalls: StallDetector) {
    this.secrets = new PartySecrets(services.key);
    this.#services = services;
    this.#rooms = rooms;
    this.#stalls = stalls;
    rooms.onMatchFinished(({ party }) =>
      this.#parties.get(party ?? "")?.wake(),
    );
  }

  get all(): Party[] {
    return [...this.#parties.values()];
  }

  /** In any letter case. */
  withCode(code: string): Party | undefined {
    return this.#parties.get(code.toUpperCase());
  }

  /** Call it once the rooms are open. A party that cannot be opened is logged, and left in the journal. */
  async recover(): Promise<void> {
    const { journal, directory, log } = this.#services;
    for (const code of await journal.partyCodes()) {
      await directory.claim(code);
      try {
        const stored = await journal.party(code);
        const party = this.#partyFor(
          checkStored(partyRecordSchema, stored, "A stored party"),
          null,
        );
        this.#parties.set(code, party);
        await party.queue.run(() => party.sweep());
        party.wake();
      } catch (error) {
        if (!this.#parties.has(code)) this.damaged.push(code);
        log.error({ err: error }, "a damaged party was not loaded");
      }
    }
  }

  /** Given the same organiser's token again, it gives the same party. */
  create(
    organiser: Newcomer,
    address: string | null,
  ): Promise<Party | Refusal> {
    return this.#creating.run(
      () =>
        this.partyOf(organiser.token) ??
        this.#capacityRefusal(address) ??
        this.#create(organiser, address),
    );
  }

  /** The party that knows a token. */
  partyOf(token: string): Party | undefined {
    const hash = hashOfToken(token);
    return this.all.find(({ record }) =>
      record.members.some(({ tokenHash }) => tokenHash === hash),
    );
  }

  sweep(): void {
    for (const party of this.all) party.queue.later(() => party.sweep());
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((it) => it.queue.run(() => it.stop())));
  }

  #capacityRefusal(address: string | null): Refusal | undefined {
    const { partiesPerHost, partiesPerClient } = this.#services.limits;
    if (this.#rooms.isDraining) return refuse("host-draining");
    if (this.#parties.size >= partiesPerHost) {
      const message = `This host keeps at most ${partiesPerHost} parties.`;
      return refuse("host-full", message);
    }
    if (this.#partiesByAddress.of(address) >= partiesPerClient) {
      const message = `You can have at most ${partiesPerClient} parties here. Go back to one, or delete one.`;
      return refuse("too-many-rooms", message);
    }
    return undefined;
  }

  async #create(
    newcomer: Newcomer,
    address: string | null,
  ): Promise<Party | Refusal> {
    const services = this.#services;
    const organiser = {
      ...newMember(services, newcomer, "player"),
      isIn: true,
    };
    const code = await claimCode(services);
    const party = this.#partyFor(
      {
        code,
        organiser: organiser.id,
        locked: false,
        keptOut: [],
        visitedAt: services.wallTime(),
        members: [organiser],
        next: { game: services.catalog.ids[0] ?? null, settings: {} },
        rounds: [],
        nights: [],
        showsPodium: false,
      },
      address,
    );
    const unsaved = await party.edit(() => undefined);
    if (unsaved) {
      services.directory.release(code);
      return unsaved;
    }
    this.#parties.set(code, party);
    this.#partiesByAddress.add(address);
    return party;
  }

  #partyFor(record: PartyRecord, creator: string | null): Party {
    const services = this.#services;
    const { code } = record;
    return new Party(record, {
      queue: new RoomQueue(this.#stalls, services.log),
      tables: new RoomTables(code, this.#rooms, services),
      secrets: this.secrets,
      services,
      deleted: () => {
        this.#parties.delete(code);
        this.#partiesByAddress.remove(creator);
        services.directory.release(code);
      },
    });
  }
}
