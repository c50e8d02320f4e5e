import type { Limits } from "../protocol/limits.ts";
import type { PageConfig } from "../protocol/page-config.ts";

/** How a page finds its peers. Both a Node host and a static copy of the page take these. */
export interface PeerOptions {
  signalling?: string | undefined;
  signallingKey?: string | undefined;
  stun?: string[] | undefined;
  /** PeerJS's public signalling and a public STUN server, where no others are named. */
  publicPeers?: boolean | undefined;
}

/** The flags of `parlour serve`; its `--help` explains each. */
export interface HostOptions extends PeerOptions {
  port: number;
  data: string;
  /** Folders of built games, to offer beside the others. */
  game?: string[];
  lan?: boolean;
  share?: boolean;
  /** A named Cloudflare tunnel, which implies `share`. `publicUrl` is its address. */
  tunnel?: string;
  chain: boolean;
  rpc?: string;
  deployment?: string;
  confirmations?: number;
  refereeKeyFile?: string;
  allowRealStakes?: boolean;
  freeSkills?: boolean;
  udpPort?: number;
  publicUrl?: string;
  publicIp?: string;
  pageUrl?: string;
  turn?: string[] | undefined;
  turnSecret?: string;
  relayOnly?: boolean;
  trustProxy?: boolean;
  secret?: string;
  redis?: string;
  directoryKey?: string;
  bandLookup?: "musicbrainz";
  bandLookupUrl?: string;
  bandLookupContact?: string;
  logLevel: string;
  /** Overrides of the limits table. */
  limit?: Partial<Limits>;
}

const PUBLIC_PEERS = {
  signalling: "https://0.peerjs.com/",
  stun: ["stun:stun.l.google.com:19302"],
};

export function withPublicPeers<Options extends PeerOptions>(
  options: Options,
): Options {
  if (!options.publicPeers) return options;
  return {
    ...options,
    signalling: options.signalling ?? PUBLIC_PEERS.signalling,
    stun: options.stun ?? PUBLIC_PEERS.stun,
  };
}

const SHARING_STUN = ["stun:stun.cloudflare.com:3478"];

/** Fills in what `--share` and `--tunnel` imply. */
export function withSharing(options: HostOptions): HostOptions {
  if (!options.share && !options.tunnel) return options;
  return { ...options, share: true, stun: options.stun ?? SHARING_STUN };
}

/** PeerServer's default, which ours keeps. */
export const SIGNALLING_KEY = "peerjs";

export function peerConfig(
  { signalling, signallingKey, stun }: PeerOptions,
  ownSignalling: string,
): Pick<PageConfig, "signalling" | "iceServers"> {
  return {
    signalling: {
      url: signalling ?? ownSignalling,
      key: signallingKey ?? SIGNALLING_KEY,
    },
    iceServers: stun ? [{ urls: stun }] : [],
  };
}

/** Throws one sentence if flags that need each other do not come together. */
export function checkOptions(options: HostOptions): void {
  const needs = (flag: string, other: string, isBroken: unknown): void => {
    if (isBroken) throw new Error(`${flag} needs ${other} as well.`);
  };
  const { rpc, deployment, turn, turnSecret, signalling, pageUrl } = options;
  needs("--rpc", "--deployment", rpc && !deployment);
  needs("--deployment", "--rpc", deployment && !rpc);
  needs("--directory-key", "--redis", options.directoryKey && !options.redis);
  needs("--turn", "--turn-secret", turn && !turnSecret);
  needs("--relay-only", "--turn", options.relayOnly && !turn);
  needs("--page-url", "--signalling or --public-peers", pageUrl && !signalling);
  const { share, tunnel, publicUrl, redis } = options;
  needs("--tunnel", "--public-url", tunnel && !publicUrl);
  // A quick tunnel's address is chosen by Cloudflare, and changes.
  needs("--share with --public-url", "--tunnel", share && publicUrl && !tunnel);
  needs("--share with --redis", "--tunnel", share && redis && !tunnel);
  if (tunnel && publicUrl && new URL(publicUrl).pathname !== "/")
    throw new Error(
      "A tunnel takes a whole host name, so --public-url cannot have a path.",
    );
  if (share && pageUrl)
    throw new Error("--share and --page-url cannot be used together.");
  if (rpc && !options.chain) {
    throw new Error("--no-chain and --rpc cannot be used together.");
  }
}
