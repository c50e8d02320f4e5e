import type { Cancel, Clock } from "../engine/clock.ts";
import { type Channel, type Route, SILENCE_MS } from "../protocol/channel.ts";
import { LIMITS } from "../protocol/limits.ts";

/** What a data channel and a WebSocket have in common. */
export interface FrameSocket {
  route: Route;
  binding: string;
  address: string | null;
  send(frame: string): void;
  backlog(): number;
  close(): void;
}

// Control frames and chunk prefixes. No JSON text starts with any of these.
const PING = "?";
const PONG = "!";
const MORE = "+";
const LAST = "=";

/** At three bytes a character this stays under the 64 KiB that every browser carries. */
const CHUNK_CHARACTERS = 16_000;
const HEARTBEAT_MS = 1500;
const SILENT_BEATS = SILENCE_MS / HEARTBEAT_MS;

const isHighSurrogate = (code: number): boolean => (code & 0xfc00) === 0xd800;

/**
 * One timer for all of an endpoint's channels. It counts ticks, not elapsed time, so that when
 * this process stalls it does not close channels whose other end is fine.
 */
export class Heartbeat {
  readonly #clock: Clock;
  readonly #channels = new Set<FramedChannel>();
  #cancel: Cancel | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(channel: FramedChannel): void {
    this.#channels.add(channel);
    if (!this.#cancel) this.#schedule();
  }

  remove(channel: FramedChannel): void {
    this.#channels.delete(channel);
    if (this.#channels.size > 0) return;
    this.#cancel?.();
    this.#cancel = null;
  }

  #schedule(): void {
    this.#cancel = this.#clock.after(HEARTBEAT_MS, () => {
      this.#schedule();
      for (const channel of this.#channels) channel.beat();
    });
  }
}

/**
 * Whole messages and a heartbeat over a socket. Only the host pings, since a hidden tab's timers are
 * throttled but its replies are not. Only the host chunks, since a request fits one frame.
 */
export class FramedChannel implements Channel {
  onMessage: (message: string) => void = () => {};
  onClose: () => void = () => {};
  readonly #socket: FrameSocket;
  readonly #side: "host" | "guest";
  readonly #heartbeat: Heartbeat;
  #partial = "";
  #silentBeats = 0;
  #pinged = false;
  #closed = false;

  constructor(
    socket: FrameSocket,
    side: "host" | "guest",
    heartbeat: Heartbeat,
  ) {
    this.#socket = socket;
    this.#side = side;
    this.#heartbeat = heartbeat;
    heartbeat.add(this);
  }

  get route(): Route {
    return this.#socket.route;
  }

  get binding(): string {
    return this.#socket.binding;
  }

  get address(): string | null {
    return this.#socket.address;
  }

  send(message: string): void {
    if (message.length <= CHUNK_CHARACTERS || this.#side === "guest") {
      return this.#sendFrame(message);
    }
    for (let start = 0; start < message.length;) {
      let end = start + CHUNK_CHARACTERS;
      if (isHighSurrogate(message.charCodeAt(end - 1))) end--;
      const mark = end < message.length ? MORE : LAST;
      this.#sendFrame(mark + message.slice(start, end));
      start = end;
    }
  }

  backlog(): number {
    return this.#closed ? 0 : this.#socket.backlog();
  }

  /** Called by the socket. A binary frame is passed on as "", so that it is refused as bad JSON. */
  receive(frame: unknown): void {
    if (this.#closed) return;
    this.#silentBeats = 0;
    if (typeof frame !== "string") return this.onMessage("");
    if (this.#side === "host") {
      if (frame === PONG && this.#pinged) this.#pinged = false;
      else this.onMessage(frame);
    } else if (frame === PING) {
      this.#sendFrame(PONG);
    } else if (frame.startsWith(MORE)) {
      this.#partial += frame.slice(1);
      if (this.#partial.length > LIMITS.proofFileBytes) this.close();
    } else if (frame.startsWith(LAST)) {
      const message = this.#partial + frame.slice(1);
      this.#partial = "";
      this.onMessage(message);
    } else {
      this.onMessage(frame);
    }
  }

  beat(): void {
    if (++this.#silentBeats > SILENT_BEATS) return this.close();
    if (this.#side === "guest") return;
    if (this.#silentBeats > 1 && !this.#pinged) {
      this.#pinged = true;
      this.#sendFrame(PING);
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#heartbeat.remove(this);
    this.#socket.close();
    this.onClose();
  }

  #sendFrame(frame: string): void {
    if (this.#closed) return;
    try {
      this.#socket.send(frame);
    } catch {
      this.close();
    }
  }
}
