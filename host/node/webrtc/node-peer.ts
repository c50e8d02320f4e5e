import { createRequire } from "node:module";
import { extname } from "node:path";
import type { Peer } from "peerjs";
import { loadPeer } from "../../transport/load-peer.ts";
import type * as WebRtc from "./node-connection.ts";

/** What peerjs tries out as it is imported. A real one would start the native library's threads. */
class ProbedConnection {
  createDataChannel(): Partial<RTCDataChannel> {
    return { ordered: true, close() {} };
  }

  close(): void {}
}

/** Synchronous, because peerjs makes its connection in the same step that hears the offer. */
function webRtc(): typeof WebRtc {
  const path = `./node-connection${extname(import.meta.url)}`;
  return createRequire(import.meta.url)(path) as typeof WebRtc;
}

const GLOBALS = {
  RTCPeerConnection: () => webRtc().NodeConnection,
  RTCSessionDescription: () => webRtc().RTCSessionDescription,
};

async function load(): Promise<typeof Peer> {
  Object.assign(globalThis, { RTCPeerConnection: ProbedConnection });
  const loaded = await loadPeer();
  for (const [name, get] of Object.entries(GLOBALS)) {
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  return loaded;
}

let loading: Promise<typeof Peer> | undefined;

/** peerjs on node-datachannel, which loads with the first connection: its timer wakes 100 times a second. */
export function loadNodePeer(): Promise<typeof Peer> {
  return (loading ??= load());
}
