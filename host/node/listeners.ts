import type { Server } from "node:http";
import { systemClock } from "../engine/clock.ts";
import { signallingToken } from "../protocol/host-key.ts";
import type { Host } from "../rooms/host.ts";
import { Heartbeat } from "../transport/framed-channel.ts";
import { PeerListener } from "../transport/peer-listener.ts";
import { clientAddress, UNKNOWN_ADDRESS } from "./addresses.ts";
import { FALLBACK_PATH, fallbackSockets } from "./http/fallback.ts";
import { embeddedSignalling, SIGNALLING_PATH } from "./http/signalling.ts";
import { type HostOptions, peerConfig } from "./options.ts";
import { type HostUrls, isOwnPage } from "./host-urls.ts";
import { IceUfrags } from "./webrtc/ice-ufrags.ts";
import type { NodeRtc } from "./webrtc/node-connection.ts";
import { loadNodePeer } from "./webrtc/node-peer.ts";

/**
 * Listens for guests: WebRTC on one UDP port, its signalling, and the WebSocket fallback.
 * `registered` resolves once guests can find the host at its PeerServer.
 */
export async function openListeners(
  host: Host,
  server: Server,
  options: HostOptions & { udpPort: number },
  urls: HostUrls,
  onStop: (undo: () => void) => void,
): Promise<{ registered: Promise<void> }> {
  const { key, limits, log } = host.services;
  const heartbeat = new Heartbeat(systemClock);
  const identity = { id: key.id, token: signallingToken(key) };
  const signalling = embeddedSignalling(server, identity, limits);
  onStop(() => signalling.close());
  const fallback = fallbackSockets(host, heartbeat);

  server.on("upgrade", (request, socket, head) => {
    // Any site's page can call from the operator's own browser, and is not the operator.
    const { origin } = request.headers;
    const address =
      clientAddress(request, options.trustProxy ?? false) ??
      (origin && !isOwnPage(options, origin, urls.sharedUrl)
        ? UNKNOWN_ADDRESS
        : null);
    const [path] = (request.url ?? "").split("?");
    // Each branch hangs up or hands the socket to `ws` at once, so none needs an error listener here.
    if (path === FALLBACK_PATH) fallback(request, socket, head, address);
    else if (path !== `${SIGNALLING_PATH}peerjs`) socket.destroy();
    else signalling.upgrade(request, socket, head, address);
  });

  const peers = peerConfig(
    options,
    new URL(SIGNALLING_PATH, urls.localUrl).href,
  );
  // TURN goes to guests only: one side's relay is enough, and the shared UDP port cannot use one.
  const rtc: RTCConfiguration & NodeRtc = {
    iceServers: peers.iceServers,
    enableIceUdpMux: true,
    portRangeBegin: options.udpPort,
    portRangeEnd: options.udpPort,
    ...(urls.takesOutsideUdp ? {} : { bindAddress: "127.0.0.1" }),
    ...(options.publicIp ? { announceAddress: options.publicIp } : {}),
  };
  const iceUfrags = new IceUfrags();
  const registered = Promise.withResolvers<undefined>();
  let wasRegistered = true;
  const listener = new PeerListener({
    ...identity,
    Peer: await loadNodePeer(),
    signalling: peers.signalling,
    rtc,
    heartbeat,
    canAnswer: (connection) => iceUfrags.claim(connection),
    clock: systemClock,
    // An outside PeerServer does not say where its callers are.
    addressOf: (peerId) =>
      options.signalling ? null : signalling.addressOf(peerId),
    accept: (channel) => host.accept(channel),
    onOffer: (address) => host.missedGuests.offered(address),
    onRegistered(isRegistered) {
      if (!isRegistered) host.missedGuests.atHost("signalling");
      if (isRegistered) registered.resolve(undefined);
      if (isRegistered === wasRegistered) return;
      wasRegistered = isRegistered;
      if (isRegistered) log.info({}, "signalling is back");
      else
        log.error(
          {},
          "signalling is unreachable, or our id is taken: retrying",
        );
    },
  });
  onStop(() => listener.close());
  return { registered: registered.promise };
}
