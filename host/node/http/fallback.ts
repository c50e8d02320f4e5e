import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { Host } from "../../rooms/host.ts";
import {
  FramedChannel,
  type Heartbeat,
} from "../../transport/framed-channel.ts";
import { WEBSOCKET_BINDING } from "../../transport/websocket.ts";

export const FALLBACK_PATH = "/ws";

/** What a data channel carries at most. Up to here an oversized frame gets a refusal; past it, a close. */
const LARGEST_FRAME = 256 * 1024;

/** The same protocol over a WebSocket, for guests whom WebRTC fails. */
export function fallbackSockets(
  host: Host,
  heartbeat: Heartbeat,
): (
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  address: string | null,
) => void {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LARGEST_FRAME,
    clientTracking: false,
  });
  return (request, socket, head, address) =>
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const channel = new FramedChannel(
        {
          route: "websocket",
          binding: WEBSOCKET_BINDING,
          address,
          send: (frame) => webSocket.send(frame),
          backlog: () => webSocket.bufferedAmount,
          close: () =>
            webSocket.bufferedAmount > 0
              ? webSocket.terminate()
              : webSocket.close(),
        },
        "host",
        heartbeat,
      );
      webSocket.on("message", (data, isBinary) =>
        channel.receive(isBinary ? data : data.toString()),
      );
      webSocket.on("error", () => channel.close());
      webSocket.on("close", () => channel.close());
      host.accept(channel);
    });
}
