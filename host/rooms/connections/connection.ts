import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Channel } from "../../protocol/channel.ts";
import { refuse } from "../../protocol/errors.ts";
import { leadingId, readRequest } from "../../protocol/frames.ts";
import type {
  HostMessage,
  KnownRules,
  Referral,
} from "../../protocol/messages.ts";
import type { Request } from "../../protocol/requests.ts";
import type { Uses } from "../dependencies.ts";
import { TokenBucket } from "../limits/token-bucket.ts";
import type { FrameSink, MemberSession } from "../room/member-session.ts";
import { Queue } from "../scheduling/queue.ts";
import type { Answer } from "./answer.ts";

/** A connection this far over the rate limit is a flood, and answering it only helps the flood. */
const FLOOD_FRAMES = 200;
/** For a client that names no versions. */
const FIRST_RULES: KnownRules = Object.freeze({});

/** All of a host's connections share one of these. */
export interface ConnectionHandlers {
  /** Must call `connection.reply` once, or throw. */
  dispatch(connection: Connection, request: Request): void | Promise<void>;
  /** The session's connection has gone. */
  disconnected(session: MemberSession): void;
  sent(frame: string): void;
  closed(connection: Connection): void;
}

type Services = Uses<"clock" | "limits" | "log" | "metrics">;

/** One client's channel. It rate-limits and parses frames, dispatches them, and sends the answers. */
export class Connection implements FrameSink {
  readonly channel: Channel;
  /** Requests that find or enter a room run here one at a time, so that it never ends up in two. */
  readonly entering = new Queue();
  session: MemberSession | null = null;
  isGreeted = false;
  knownRules: KnownRules = FIRST_RULES;
  readonly #services: Services;
  readonly #handlers: ConnectionHandlers;
  readonly #requests: TokenBucket;
  #flood: TokenBucket | undefined;
  #chainRequests: TokenBucket | undefined;
  #isClosed = false;

  constructor(
    channel: Channel,
    services: Services,
    handlers: ConnectionHandlers,
  ) {
    const { requestBurst, requestsPerSecond } = services.limits;
    this.channel = channel;
    this.#services = services;
    this.#handlers = handlers;
    this.#requests = new TokenBucket(
      services.clock,
      requestBurst,
      requestsPerSecond,
    );
    // A bound method takes less memory than an arrow function and its scope.
    channel.onMessage = this.#receive.bind(this);
    channel.onClose = this.#closed.bind(this);
  }

  get address(): string | null {
    return this.channel.address;
  }

  /** The released name of `session`, which programs can reach through `RunningHost.host`. */
  get visit(): MemberSession | null {
    return this.session;
  }

  send(frame: string): void {
    this.channel.send(frame);
    this.#handlers.sent(frame);
  }

  /** Counts one request that costs the host RPC calls. */
  chainRequestRefusal(): Refusal | undefined {
    const { clock, limits } = this.#services;
    const most = limits.chainRequestsPerMinute;
    this.#chainRequests ??= TokenBucket.perMinute(clock, most);
    if (this.#chainRequests.take()) return undefined;
    return refuse(
      "too-fast",
      `You can have a wallet checked ${most} times a minute.`,
    );
  }

  bind(session: MemberSession | null): void {
    this.session = session;
    // The channel may have closed while its join was in the room's queue.
    if (session && this.#isClosed) this.#handlers.disconnected(session);
  }

  reply(id: number, answer: Answer): void {
    if (isRefusal(answer)) return this.#refuse(id, answer);
    if (answer && "sent" in answer) return;
    if (answer && "resultJson" in answer) {
      return this.send(
        `{"type":"accepted","id":${id},"result":${answer.resultJson}}`,
      );
    }
    this.#sendMessage({ type: "accepted", id, result: answer?.result ?? null });
  }

  #receive(frame: string): void {
    const { clock, limits } = this.#services;
    if (!this.#requests.take()) {
      const perSecond = limits.requestsPerSecond;
      this.#flood ??= new TokenBucket(clock, FLOOD_FRAMES, perSecond);
      if (!this.#flood.take()) return this.channel.close();
      const message = `At most ${perSecond} requests a second.`;
      return this.#refuse(leadingId(frame), refuse("too-fast", message));
    }
    const reading = readRequest(frame, limits);
    if ("refusal" in reading) return this.#refuse(reading.id, reading.refusal);
    void this.#serve(reading.request);
  }

  #closed(): void {
    this.#isClosed = true;
    if (this.session) this.#handlers.disconnected(this.session);
    this.#handlers.closed(this);
  }

  async #serve(request: Request): Promise<void> {
    try {
      await this.#handlers.dispatch(this, request);
    } catch (error) {
      this.#services.log.error(
        { err: error, request: request.type },
        "request failed",
      );
      this.#refuse(request.id, refuse("host-error"));
    }
  }

  #refuse(id: number | null, { code, message, link }: Referral): void {
    this.#services.metrics.refusals++;
    this.#sendMessage({ type: "refused", id, code, message, link });
  }

  #sendMessage(message: HostMessage): void {
    this.send(JSON.stringify(message));
  }
}
