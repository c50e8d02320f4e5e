import { isRefusal } from "../engine/refusal.ts";
import type { Channel } from "../protocol/channel.ts";
import { refuse } from "../protocol/errors.ts";
import { leadingId, readRequest } from "../protocol/frames.ts";
import { helloStatement } from "../protocol/host-key.ts";
import {
  type HostMessage,
  PROTOCOL_VERSION,
  type Referral,
  type Results,
} from "../protocol/messages.ts";
import type { Request, RequestOf } from "../protocol/requests.ts";
import { Allowance } from "./allowance.ts";
import type { Answer, Reply } from "./answer.ts";
import type { Host } from "./host.ts";
import { Queue } from "./queue.ts";
import { answerInRoom } from "./room-requests.ts";
import type { Caller, Visit } from "./visit.ts";

/** A connection this far over the rate limit is a flood, and answering it only helps the flood. */
const FLOOD_FRAMES = 200;

/** One connection: it checks each frame, passes it to the door or a room, and sends the answer. */
export class Guest implements Caller {
  readonly channel: Channel;
  visit: Visit | null = null;
  readonly #host: Host;
  readonly #requests: Allowance;
  #flood: Allowance | undefined;
  /** One request at the door at a time, so that a connection never ends up in two rooms. */
  readonly #atDoor = new Queue();
  #greeted = false;
  #closed = false;

  constructor(host: Host, channel: Channel) {
    const { clock, limits } = host.wiring;
    const { requestBurst, requestsPerSecond } = limits;
    this.#host = host;
    this.channel = channel;
    this.#requests = new Allowance(clock, requestBurst, requestsPerSecond);
    channel.onMessage = (frame) => this.#receive(frame);
    channel.onClose = () => {
      this.#closed = true;
      this.#stepOut();
      host.left(this);
    };
  }

  send(frame: string): void {
    this.channel.send(frame);
  }

  bind(visit: Visit | null): void {
    this.visit = visit;
    // The connection may have closed while its join was in the room's queue.
    if (this.#closed) this.#stepOut();
  }

  #stepOut(): void {
    const { visit } = this;
    const room = visit && this.#host.rooms.get(visit.code);
    if (visit) room?.later(() => room.detach(visit));
  }

  #receive(frame: string): void {
    const { clock, limits } = this.#host.wiring;
    if (!this.#requests.take()) {
      const perSecond = limits.requestsPerSecond;
      this.#flood ??= new Allowance(clock, FLOOD_FRAMES, perSecond);
      if (!this.#flood.take()) return this.channel.close();
      const message = `At most ${perSecond} requests a second.`;
      return this.#refuse(leadingId(frame), refuse("too-fast", message));
    }
    const reading = readRequest(frame, limits);
    if ("refusal" in reading) return this.#refuse(reading.id, reading.refusal);
    void this.#serve(reading.request);
  }

  async #serve(request: Request): Promise<void> {
    try {
      await this.#answer(request, (answer) => this.#reply(request.id, answer));
    } catch (error) {
      const facts = { err: error, request: request.type };
      this.#host.wiring.log.error(facts, "request failed");
      this.#refuse(request.id, refuse("host-error"));
    }
  }

  #answer(request: Request, reply: Reply): void | Promise<void> {
    if (request.type === "hello") return reply(this.#hello(request));
    if (!this.#greeted) return reply(refuse("hello-first"));
    switch (request.type) {
      case "list":
      case "conclusions":
      case "peek":
      case "create":
      case "quickMatch":
      case "join":
      case "resume":
        return this.#atDoor
          .run(() => this.#host.door.answer(this, request))
          .then(reply);
      default: {
        const room = this.visit && this.#host.rooms.get(this.visit.code);
        if (!this.visit || !room) return reply(refuse("not-in-room"));
        return answerInRoom(room, this.visit, request, reply);
      }
    }
  }

  #hello({ protocol, challenge }: RequestOf<"hello">): Answer {
    if (this.#greeted) return refuse("hello-first");
    if (protocol !== PROTOCOL_VERSION) return refuse("wrong-protocol");
    this.#greeted = true;
    const { key, kind, games, chain } = this.#host.wiring;
    const result: Results["hello"] = {
      protocol,
      key: key.publicKey,
      kind,
      games: games.map(({ id }) => id),
      chain: chain !== null,
      signature: key.sign(helloStatement(challenge, this.channel.binding)),
    };
    return { result };
  }

  #reply(id: number, answer: Answer): void {
    if (isRefusal(answer)) return this.#refuse(id, answer);
    if (answer && "told" in answer) return;
    this.#tell({ type: "accepted", id, result: answer?.result ?? null });
  }

  #refuse(id: number | null, { code, message, link }: Referral): void {
    this.#host.counts.refusals++;
    this.#tell({ type: "refused", id, code, message, link });
  }

  #tell(message: HostMessage): void {
    this.send(JSON.stringify(message));
  }
}
