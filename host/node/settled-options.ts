// What a host does with the flags that it was given. One that it cannot use gets a line, not an error.
import { resolve } from "node:path";
import { takesOutsideUdp } from "./host-urls.ts";
import { isOverUdp, leftOutLines, usableIceUrls } from "./ice-urls.ts";
import {
  checkOptions,
  type HostOptions,
  withPublicPeers,
  withSharing,
} from "./options.ts";

export function hasPracticeChain({
  chain,
  rpc,
  pageUrl,
  redis,
}: HostOptions): boolean {
  return chain && !rpc && !pageUrl && !redis;
}

function iceNotices({ stun = [], turn = [] }: HostOptions): string[] {
  const notices = leftOutLines([...stun, ...turn]);
  if (usableIceUrls(turn)?.some(isOverUdp) === false)
    notices.push(
      "--turn names no server over UDP, and TURN over TCP or TLS may not reach this host. Add turn:HOST:PORT.",
    );
  return notices;
}

function idleFlagNotices(given: HostOptions, used: HostOptions): string[] {
  const notices: string[] = [];
  const idle = (
    flags: Record<string, unknown>,
    when: unknown,
    why: string,
  ): void => {
    for (const [flag, value] of Object.entries(flags))
      if (value && when) notices.push(`${flag} has no effect ${why}.`);
  };
  const turn = { "--turn": used.turn, "--relay-only": used.relayOnly };
  const stakes = {
    "--confirmations": given.confirmations,
    "--referee-key-file": given.refereeKeyFile,
  };

  idle(
    turn,
    used.pageUrl,
    "on guests of --page-url, whose page has its own settings. Give it to `parlour site`",
  );
  idle(
    { ...turn, "--public-ip": given.publicIp },
    !takesOutsideUdp(used),
    "while only this computer can connect. Add --lan, --share or --public-url",
  );
  idle({ "--turn-secret": given.turnSecret }, !given.turn, "without --turn");
  idle(
    { "--relay-only": given.relayOnly },
    !used.turn,
    "without a usable --turn, so guests use the WebSocket",
  );
  idle(
    { "--signalling": given.signalling },
    used.share,
    "with a tunnel, which carries the host's own signalling",
  );
  idle(
    { "--signalling-key": given.signallingKey },
    !used.signalling,
    "on the host's own signalling",
  );
  idle(
    { "--public-peers": given.publicPeers },
    given.stun && (given.signalling ?? used.share),
    "when other flags give both signalling and STUN",
  );
  idle(
    { "--trust-proxy": given.trustProxy },
    !given.lan,
    "without --lan, since no other machine can reach the HTTP port",
  );
  idle(stakes, !used.rpc && !hasPracticeChain(used), "without a chain");
  idle(
    { "--allow-real-stakes": given.allowRealStakes },
    !used.rpc,
    "without --rpc",
  );
  idle(
    {
      "--band-lookup-url": given.bandLookupUrl,
      "--band-lookup-contact": given.bandLookupContact,
    },
    !given.bandLookup,
    "without --band-lookup",
  );
  return notices;
}

function contactNotices(given: HostOptions): string[] {
  const {
    bandLookup,
    bandLookupUrl = "https://musicbrainz.org",
    bandLookupContact,
  } = given;
  const isMirror = !/(^|\.)musicbrainz\.org$/.test(
    URL.parse(bandLookupUrl)?.hostname ?? "",
  );
  if (!bandLookup || bandLookupContact || isMirror) return [];
  return [
    "MusicBrainz asks every client for a contact, and may throttle or block one that has none. Add --band-lookup-contact with your email address or URL.",
  ];
}

/** Fills in what flags imply, and takes out what cannot work. Throws if they contradict each other. */
export function settleOptions(given: HostOptions): {
  options: HostOptions;
  notices: string[];
} {
  const full = withSharing(withPublicPeers(given));
  checkOptions(full);
  // An outside PeerServer does not say where its callers are, so a tunnel's guests would escape their limits.
  const signalling = full.share ? undefined : full.signalling;
  const options = {
    ...full,
    data: resolve(full.data),
    signalling,
    signallingKey: signalling && full.signallingKey,
    stun: usableIceUrls(full.stun),
    turn: usableIceUrls(full.turn),
  };
  return {
    options,
    notices: [
      ...iceNotices(given),
      ...contactNotices(given),
      ...idleFlagNotices(given, options),
    ],
  };
}
