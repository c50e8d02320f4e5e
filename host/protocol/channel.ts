/** How a guest reaches the host. `relay` is WebRTC by way of TURN; `local` is the hosting tab itself. */
export type Route = "direct" | "relay" | "websocket" | "local";

/** An ordered, reliable stream of whole text messages. */
export interface Channel {
  readonly route: Route;
  /** What both ends see of this connection and nobody between them can copy. The host signs it. */
  readonly binding: string;
  /** Who is calling, for limits that outlast a connection. Null if unknown or trusted. */
  readonly address: string | null;
  send(message: string): void;
  /** Bytes sent that the other end has not taken yet, where that can happen. */
  backlog?(): number;
  close(): void;
  onMessage: (message: string) => void;
  /** Called once, whichever end closed. */
  onClose: () => void;
}

/** What can fail on the way to a host. `webrtc` is the browser's own support for it. */
export type DialStep =
  | "page"
  | "webrtc"
  | "signalling"
  | "finding"
  | "path"
  | "fallback"
  | "identity"
  | "admission";

/** Its message says what to try. Where a fallback failed, its cause is why WebRTC did. */
export class DialError extends Error {
  readonly steps: DialStep[];

  constructor(step: DialStep, message: string, cause?: unknown) {
    super(message, { cause });
    this.steps = cause instanceof DialError ? [...cause.steps, step] : [step];
  }
}

/** Opens a channel to a host, or rejects with a sentence that says what to try. */
export type Dial = (hostId: string, signal: AbortSignal) => Promise<Channel>;

/** A vanished peer gives no close event, so either end gives up after hearing nothing for this long. */
export const SILENCE_MS = 7500;
