import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, WebSocket, WebSocketServer } from "ws";
import type { Route } from "../../protocol/channel.ts";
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
class GuestSocket extends WebSocket implements FrameSocket {
  address: string | null = null;
  channel?: FramedChannel;

  get route(): Route {
    return "websocket";
  }

  get binding(): string {
    return WEBSOCKET_BINDING;
  }

  backlog(): number {
    return this.bufferedAmount;
  }

  /** A closing handshake would wait behind what the guest has not read. */
  override close(code?: number, reason?: string | Buffer): void {
    if (this.bufferedAmount > 0) this.terminate();
    else super.close(code, reason);
  }
}

/** `ws` types a listener's `this` as its own class. */
type Listening = WebSocket & Pick<GuestSocket, "channel">;

function received(this: Listening, data: RawData, isBinary: boolean): void {
  this.channel?.receive(isBinary ? data : data.toString());
}

function ended(this: Listening): void {
  this.channel?.close();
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
      webSocket.address = address;
      webSocket.channel = new FramedChannel(webSocket, "host", heartbeat);
      webSocket.on("message", received).on("error", ended).on("close", ended);
      host.accept(webSocket.channel);
    });
}
