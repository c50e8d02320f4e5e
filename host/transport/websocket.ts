import type { Channel } from "../protocol/channel.ts";
import { FramedChannel, type Heartbeat } from "./framed-channel.ts";

/** A WebSocket goes to the page's own server, so it has no fingerprints to sign. */
export const WEBSOCKET_BINDING = "websocket";

export function dialWebSocket(
  url: string,
  heartbeat: Heartbeat,
  signal: AbortSignal,
): Promise<Channel> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = new WebSocket(url.replace(/^http/, "ws"));
    const giveUp = (): void => {
      reject(new Error("The host's server does not answer."));
      socket.close();
    };
    signal.addEventListener("abort", giveUp);
    socket.onclose = giveUp;
    socket.onopen = () => {
      signal.removeEventListener("abort", giveUp);
      const channel = new FramedChannel(
        {
          route: "websocket",
          binding: WEBSOCKET_BINDING,
          address: null,
          send: (frame) => socket.send(frame),
          backlog: () => socket.bufferedAmount,
          close: () => socket.close(),
        },
        "guest",
        heartbeat,
      );
      socket.onmessage = ({ data }) => channel.receive(data);
      socket.onclose = () => channel.close();
      resolve(channel);
    };
  });
}
