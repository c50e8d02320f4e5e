// node-datachannel gives each callback a libuv handle of its own, and libuv walks every handle for
// each message on any connection. Its polyfill subscribes to twelve callbacks; four are enough, or
// five with a STUN or TURN server.
import {
  type DataChannel,
  type DataChannelInitConfig,
  type DescriptionType,
  PeerConnection,
  type RtcConfig,
} from "node-datachannel";

type Described = (sdp: string, type: DescriptionType) => void;
type Found = (candidate: string, mid: string) => void;

const ignore = (): void => {};

function withFewerCallbacks(channel: DataChannel): DataChannel {
  const subscribeToOpen = channel.onOpen.bind(channel);
  const onOpen = (opened: () => void): void =>
    channel.isOpen() ? queueMicrotask(opened) : subscribeToOpen(opened);
  // The native methods are read-only, so they cannot be assigned over.
  return Object.defineProperties(channel, {
    onOpen: { value: onOpen },
    onError: { value: ignore },
    onBufferedAmountLow: { value: ignore },
  });
}

/** As it is before gathering: no candidates, and the address and port that stand for none (RFC 8840). */
function withoutCandidates(sdp: string): string {
  return sdp
    .replace(/^a=(candidate:.*|end-of-candidates)\r\n/gm, "")
    .replace(/^m=application \d+/m, "m=application 9")
    .replace(/^c=.*/m, "c=IN IP4 0.0.0.0");
}

function serverUrls(server: RTCIceServer): string[] {
  const { urls, username, credential } = server;
  const login = username && credential ? `${username}:${credential}@` : "";
  return [urls].flat().map((url) => url.replace(":", () => `:${login}`));
}

/** The native connection under the polyfill, with only the callbacks that peerjs needs. */
export class MinimalPeerConnection extends PeerConnection {
  readonly #hasIceServers: boolean;
  #iceChanged: (state: string) => void = ignore;
  #described: Described = ignore;
  #found: Found = ignore;

  constructor(config: RTCConfiguration) {
    const iceServers = config.iceServers?.flatMap(serverUrls) ?? [];
    super("parlour", { ...config, iceServers } as RtcConfig);
    this.#hasIceServers = iceServers.length > 0;
  }

  /** peerjs acts only on ICE failing or closing, and either changes the connection's state too. */
  override onStateChange(changed: (state: string) => void): void {
    super.onStateChange((state) => {
      this.#iceChanged(this.iceState());
      changed(state);
    });
  }

  override onIceStateChange(changed: (state: string) => void): void {
    this.#iceChanged = changed;
  }

  override onSignalingStateChange(): void {}

  override onGatheringStateChange(): void {}

  override onLocalDescription(described: Described): void {
    this.#described = described;
  }

  /** Only a STUN or TURN server's candidates come later than the description. */
  override onLocalCandidate(found: Found): void {
    if (this.#hasIceServers) super.onLocalCandidate(found);
    else this.#found = found;
  }

  override onDataChannel(offered: (channel: DataChannel) => void): void {
    super.onDataChannel((channel) => offered(withFewerCallbacks(channel)));
  }

  override createDataChannel(
    label: string,
    config?: DataChannelInitConfig,
  ): DataChannel {
    const channel = super.createDataChannel(label, config);
    this.#announceDescription();
    return withFewerCallbacks(channel);
  }

  override setRemoteDescription(sdp: string, type: DescriptionType): void {
    super.setRemoteDescription(sdp, type);
    if (type === "offer") this.#announceDescription();
  }

  /** The offer or answer is ready when the call that needs it returns. Its candidates follow it, as a browser's do. */
  #announceDescription(): void {
    const description = this.localDescription();
    if (!description) return;
    const { sdp, type } = description;
    this.#described(withoutCandidates(sdp), type);
    const mid = /^a=mid:(.*)/m.exec(sdp)?.[1] ?? "0";
    for (const candidate of sdp.match(/^a=candidate:.*/gm) ?? [])
      setImmediate(this.#found, candidate, mid);
  }
}
