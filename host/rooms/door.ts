import type { Game } from "../engine/game.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../protocol/invite.ts";
import type { Seated } from "../protocol/messages.ts";
import type { RequestOf } from "../protocol/requests.ts";
import { Rng } from "../engine/rng.ts";
import type { Answer } from "./answer.ts";
import { recallConclusions } from "./concluding.ts";
import {
  orSpareHost,
  publicList,
  referTo,
  roomElsewhere,
  waitingForQuickMatch,
} from "./finding.ts";
import type { Guest } from "./guest.ts";
import type { Host } from "./host.ts";
import {
  hashOfToken,
  MEMBER_ID_BYTES,
  type Newcomer,
  newPerson,
} from "./members.ts";
import { offerPreparations } from "./preparing.ts";
import { Queue } from "./queue.ts";
import { lastRequest, type Member, type RoomRecord } from "./record.ts";
import type { Room } from "./room.ts";
import { addBot, admit, configure, defaultSettings } from "./seating.ts";
import { nextMatch } from "./starting.ts";
import { roomSummary } from "./views.ts";

export type DoorRequest = RequestOf<
  "list" | "conclusions" | "peek" | "create" | "quickMatch" | "join" | "resume"
>;

function holderOf(room: Room, token: string): Member | undefined {
  const tokenHash = hashOfToken(token);
  return room.record.members.find((member) => member.tokenHash === tokenHash);
}

/** The way into a host's rooms: finding, making and entering them. */
export class Door {
  readonly #host: Host;
  /** New rooms are made one at a time, so two quick matches at once meet and a repeat finds its room. */
  readonly #making = new Queue();
  readonly #madeWith = new Map<string, Room>();
  readonly #tokensOf = new Map<Room, string[]>();

  constructor(host: Host) {
    this.#host = host;
  }

  async answer(guest: Guest, request: DoorRequest): Promise<Answer> {
    if (request.type === "list") return publicList(this.#host);
    if (request.type === "conclusions") {
      return recallConclusions(this.#host.wiring, request.matchId);
    }
    if (request.type === "create" || request.type === "quickMatch") {
      return orSpareHost(this.#host, await this.#findOrMake(guest, request));
    }
    const code = request.code.toUpperCase();
    const room = this.#host.rooms.get(code);
    if (room && request.type !== "peek" && holderOf(room, request.token)) {
      return this.#enter(room, guest, request.token);
    }
    // Past the limit a right code is refused like a wrong one, or guessing would still pay.
    const guesses = this.#host.guessesOf(guest);
    if (guesses.isSpent) return refuse("too-many-wrong-codes");
    if (!room) {
      guesses.take();
      if (request.type === "resume") return refuse("room-gone");
      const answer = await roomElsewhere(this.#host, code, guest);
      if (answer.link) guesses.giveBack();
      return answer;
    }
    if (request.type === "peek") {
      return { result: roomSummary(room.record, room.game) };
    }
    if (request.type === "resume") return refuse("bad-token");
    return this.#enter(room, guest, request.token, request, request.watch);
  }

  /** Lets a repeated `create` find this room, after a restart too. */
  remember(room: Room): void {
    this.forget(room);
    const hashes = room.record.members.flatMap((one) => one.tokenHash ?? []);
    this.#tokensOf.set(room, hashes);
    for (const hash of hashes) this.#madeWith.set(hash, room);
  }

  forget(room: Room): void {
    for (const hash of this.#tokensOf.get(room) ?? []) {
      if (this.#madeWith.get(hash) === room) this.#madeWith.delete(hash);
    }
    this.#tokensOf.delete(room);
  }

  #enter(
    room: Room,
    guest: Guest,
    token: string,
    newcomer?: Newcomer,
    watch = false,
  ): Promise<Answer> {
    return room.enqueue(async () => {
      if (room.isClosed || room.record.owner === "") return refuse("room-gone");
      let member = holderOf(room, token);
      const { visit } = guest;
      if (
        visit &&
        (visit.code !== room.code || visit.memberId !== member?.id)
      ) {
        return refuse("already-in-room");
      }
      if (!member) {
        if (!newcomer) return refuse("bad-token");
        const id = room.wiring.randomHex(MEMBER_ID_BYTES);
        const person = {
          ...newPerson(id, room.game, newcomer),
          seated: !watch,
        };
        const refusal = await room.commit((draft) => admit(draft, person));
        if (refusal) return refusal;
        member = person;
      }
      if (!visit) await room.attach(guest, member.id);
      const result: Seated = {
        code: room.code,
        lastRequest: lastRequest(member),
      };
      return { result };
    });
  }

  /** Other hosts are asked outside the queue, so that a slow directory holds up nobody else. */
  async #findOrMake(
    guest: Guest,
    request: RequestOf<"create" | "quickMatch">,
  ): Promise<Answer> {
    const { directory, games } = this.#host.wiring;
    const isLooking =
      request.type === "quickMatch" &&
      games.some(({ id }) => id === request.game) &&
      !guest.visit &&
      !this.#madeWith.has(hashOfToken(request.token));
    const found = isLooking
      ? await directory.others?.quickMatch(request.game)
      : undefined;
    if (found && "link" in found) return referTo(found.link);
    return this.#making.run(() => this.#make(guest, request, found?.promised));
  }

  async #make(
    guest: Guest,
    request: RequestOf<"create" | "quickMatch">,
    promised: readonly string[] = [],
  ): Promise<Answer> {
    const { token } = request;
    const made = this.#madeWith.get(hashOfToken(token));
    if (made) return this.#enter(made, guest, token);
    if (guest.visit) return refuse("already-in-room");
    const game = this.#host.wiring.games.find(({ id }) => id === request.game);
    if (!game) return refuse("no-such-game");

    if (request.type === "quickMatch") {
      for (const room of await waitingForQuickMatch(this.#host, game)) {
        if (promised.includes(room.code)) continue;
        const answer = await this.#enter(room, guest, token, request);
        if (isRefusal(answer)) continue;
        this.remember(room);
        return answer;
      }
    }
    const refusal = this.#host.newRoomRefusal(guest);
    if (refusal) return refusal;
    const options =
      request.type === "create"
        ? request
        : { ...request, listed: true, capacity: game.seats.least };
    const record = this.#draftRoom(game, options);
    if (isRefusal(record)) return record;
    record.code = await this.#claimCode();
    const room = await this.#host.open(game, record, guest);
    return isRefusal(room) ? room : this.#enter(room, guest, token);
  }

  #draftRoom(
    game: Game,
    options: Omit<RequestOf<"create">, "type">,
  ): RoomRecord | Refusal {
    const { wiring } = this.#host;
    const owner = newPerson(wiring.randomHex(MEMBER_ID_BYTES), game, options);
    const room: RoomRecord = {
      code: "",
      game: game.id,
      phase: "lobby",
      settings: defaultSettings(game),
      listed: false,
      capacity: game.seats.most,
      owner: owner.id,
      members: [owner],
      next: nextMatch(wiring, null),
      preparations: {},
      start: null,
      conditions: {},
      match: null,
      unconcluded: [],
    };
    offerPreparations(room, wiring);
    const draft = { room, game, wiring };
    let refusal = configure(draft, options);
    for (const bot of options.bots ?? []) refusal ??= addBot(draft, bot);
    return refusal ?? room;
  }

  async #claimCode(): Promise<string> {
    const { directory, randomHex } = this.#host.wiring;
    const rng = new Rng(randomHex(32));
    for (;;) {
      const letters = { length: CODE_LENGTH };
      const code = Array.from(letters, () => rng.pick(CODE_ALPHABET)).join("");
      if (await directory.claim(code)) return code;
    }
  }
}
