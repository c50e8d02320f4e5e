import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, WebSocket, WebSocketServer } from "ws";
import type { Host } from "../../rooms/host.ts";
import {
  FramedChannel,
  type Heartbeat,
  type FrameSocket,
} from "../../transport/framed-channel.ts";
import { WEBSOCKET_BINDING } from "../../transport/websocket.ts";

export const FALLBACK_PATH = "/ws";

/** What a data channel carries at most. Up to here an oversized frame gets a refusal; past it, a close. */
const LARGEST_FRAME = 256 * 1024;

/** A guest's socket, which knows its channel so that all sockets can share their listeners. */
class GuestSocket extends WebSocket {
  channel?: FramedChannel;
}

function received(this: GuestSocket, data: RawData, isBinary: boolean): void {
  this.channel?.receive(isBinary ? data : data.toString());
}

function ended(this: GuestSocket): void {
  this.channel?.close();
}

class WebSocketAdapter implements FrameSocket {
  readonly route = "websocket";
  readonly binding = WEBSOCKET_BINDING;
  readonly address: string | null;
  readonly #socket: WebSocket;

  constructor(socket: WebSocket, address: string | null) {
    this.#socket = socket;
    this.address = address;
  }

  send(frame: string): void {
    this.#socket.send(frame);
  }

  backlog(): number {
    return this.#socket.bufferedAmount;
  }

  close(): void {
    if (this.backlog() > 0) this.#socket.terminate();
    else this.#socket.close();
  }
}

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
    WebSocket: GuestSocket,
  });
  return (request, socket, head, address) =>
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const adapter = new WebSocketAdapter(webSocket, address);
      webSocket.channel = new FramedChannel(adapter, "host", heartbeat);
      webSocket.on("message", received).on("error", ended).on("close", ended);
      host.accept(webSocket.channel);
    });
}
