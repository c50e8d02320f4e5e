import type { Clock } from "../engine/clock.ts";
import { type Channel, DialError } from "../protocol/channel.ts";

/** Enough for WebRTC on a good network, which then needs no change of channel. */
const HEAD_START_MS = 1000;

const UNCLAIMED_MS = 3000;

interface Attempts {
  direct(): Promise<Channel>;
  socket(): Promise<Channel>;
  /** Asked of WebRTC's failure, once the WebSocket has opened. */
  isWorthAnotherTry(error: unknown): boolean;
}

/**
 * Connects by WebSocket unless WebRTC is quick, and moves to WebRTC if that opens later. The move is a
 * reconnection: the WebSocket is closed, and the client's next dial is given the open data channel.
 */
export class UpgradingDial {
  readonly #clock: Clock;
  /** By the signal of the client that it is for. */
  readonly #spares = new WeakMap<AbortSignal, Channel>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  async dial(
    { direct, socket, isWorthAnotherTry }: Attempts,
    signal: AbortSignal,
  ): Promise<Channel> {
    const spare = this.#spares.get(signal);
    this.#spares.delete(signal);
    if (spare) return spare;

    const viaWebRtc = direct();
    const headStart = new Promise<null>((resolve) =>
      this.#clock.after(HEAD_START_MS, () => resolve(null)),
    );
    const early = await Promise.race([viaWebRtc.catch(() => null), headStart]);
    if (early) return early;

    let fallback: Channel;
    try {
      fallback = await socket();
    } catch (error) {
      return viaWebRtc.catch((cause: unknown) => {
        throw new DialError("fallback", (error as Error).message, cause);
      });
    }
    viaWebRtc
      .catch((error: Error) =>
        isWorthAnotherTry(error) ? direct() : Promise.reject(error),
      )
      .then(
        // By a timer, so that the client has taken the WebSocket and will hear it close.
        (channel) =>
          this.#clock.after(0, () => this.#moveTo(channel, fallback, signal)),
        () => {},
      );
    return fallback;
  }

  #moveTo(channel: Channel, fallback: Channel, signal: AbortSignal): void {
    if (signal.aborted) return channel.close();
    this.#spares.get(signal)?.close();
    this.#spares.set(signal, channel);
    // If the client had already replaced the WebSocket, nothing claims this one.
    this.#clock.after(UNCLAIMED_MS, () => {
      if (this.#spares.get(signal) !== channel) return;
      this.#spares.delete(signal);
      channel.close();
    });
    fallback.close();
  }
}
