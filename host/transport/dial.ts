import type { Peer } from "peerjs";
import { type Clock, systemClock } from "../engine/clock.ts";
import { type Channel, type Dial, DialError } from "../protocol/channel.ts";
import type { PageConfig } from "../protocol/page-config.ts";
import { Heartbeat } from "./framed-channel.ts";
import { dialPeer } from "./peer-dialler.ts";
import type { UpgradingDial } from "./upgrading-dial.ts";
import { dialWebSocket } from "./websocket.ts";

/** How long WebRTC gets before the WebSocket is tried, where there is one. */
const BEFORE_FALLBACK_MS = 5000;
const ATTEMPT_MS = 15_000;

export interface DialOptions {
  /** Asked before each attempt, since TURN credentials expire. Its URLs must be absolute. */
  config(): PageConfig | Promise<PageConfig>;
  /** `loadPeer` of load-peer.ts in a browser; Node has its own. */
  loadPeer(): Promise<typeof Peer>;
  /** Added to the WebRTC configuration. */
  rtc?: object;
  clock?: Clock;
}

/** Dials over WebRTC, and falls back to the Node host's WebSocket if that does not connect. */
export function dialler(options: DialOptions): Dial {
  const clock = options.clock ?? systemClock;
  const heartbeat = new Heartbeat(clock);

  async function withTimeout(
    ms: number,
    signal: AbortSignal,
    attempt: (signal: AbortSignal) => Promise<Channel>,
  ): Promise<Channel> {
    signal.throwIfAborted();
    const timeout = new AbortController();
    const abort = (): void => timeout.abort();
    const cancel = clock.after(ms, abort);
    signal.addEventListener("abort", abort);
    try {
      return await attempt(timeout.signal);
    } finally {
      cancel();
      signal.removeEventListener("abort", abort);
    }
  }

  let upgrading: Promise<UpgradingDial> | undefined;

  return async (hostId, signal) => {
    const config = await options.config();
    const { signalling, iceServers, iceTransportPolicy } = config;
    const socketUrl = hostId === config.hostId ? config.websocketUrl : null;
    const direct = async (ms: number): Promise<Channel> => {
      const rtc = { iceServers, iceTransportPolicy, ...options.rtc };
      const peer = {
        Peer: await options.loadPeer(),
        signalling,
        rtc,
        heartbeat,
      };
      return withTimeout(ms, signal, (one) => dialPeer(peer, hostId, one));
    };
    if (!socketUrl) return direct(ATTEMPT_MS);
    const socket = (cause?: unknown): Promise<Channel> =>
      withTimeout(ATTEMPT_MS, signal, (one) =>
        dialWebSocket(socketUrl, heartbeat, one),
      ).catch(({ message }: Error) => {
        throw new DialError("fallback", message, cause);
      });
    // Where one server has both, and only signalling failed, the host came up between the two tries.
    const isWorthAnotherTry = (error: unknown): boolean =>
      error instanceof DialError &&
      error.steps.includes("signalling") &&
      new URL(signalling.url).host === new URL(socketUrl).host;
    if (!config.tunnel) {
      return direct(BEFORE_FALLBACK_MS).catch(async (error: unknown) => {
        const fallback = await socket(error);
        if (!isWorthAnotherTry(error)) return fallback;
        fallback.close();
        return direct(BEFORE_FALLBACK_MS).catch(socket);
      });
    }
    // Across the internet WebRTC often fails, and is slow where it works, so neither waits for the other.
    upgrading ??= import("./upgrading-dial.ts").then(
      ({ UpgradingDial }) => new UpgradingDial(clock),
    );
    return (await upgrading).dial(
      { direct: () => direct(ATTEMPT_MS), socket, isWorthAnotherTry },
      signal,
    );
  };
}
