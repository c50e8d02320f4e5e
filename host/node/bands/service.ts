import { existsSync } from "node:fs";
import type { Clock } from "../../engine/clock.ts";
import type { BandFact, BandQuestion } from "../../games/bands/facts.ts";
import type { Log } from "../../rooms/ports/index.ts";
import { importedPath } from "./imported-file.ts";

/** After the start, which it would slow, and before a match can have reached its first name. */
const PRELOAD_AFTER_MS = 2000;

export interface BandServiceOptions {
  dataDir: string;
  clock: Clock;
  /** With none, nothing outside this machine is asked. */
  lookup?: "musicbrainz";
  /** A mirror of MusicBrainz: its address, with or without /ws/2. */
  lookupUrl?: string;
  /** The operator's email address or URL, for the User-Agent. */
  lookupContact?: string;
  /** Told of damaged imports and failed look-ups. Never told a name, which may be unrevealed. */
  log?: Log;
}

export type BandService = (
  question: BandQuestion,
) => BandFact | Promise<BandFact>;

function webServiceRoot(address = "https://musicbrainz.org"): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error(
      "The band look-up's URL must begin with http:// or https:// and hold no user name or password.",
    );
  }
  url.pathname = url.pathname.replace(
    /(?:\/ws\/2(?:\/artist)?)?\/*$/,
    "/ws/2/",
  );
  return url;
}

/** Answers Band Chain's "is this a band?". Bad options throw here; lists load on the first question, or sooner if there are imports. */
export function bandService(options: BandServiceOptions): BandService {
  const { dataDir, clock, log, lookupContact: contact } = options;
  if (contact !== undefined && !/^[!-'*-~]{3,200}$/.test(contact))
    throw new Error(
      "The band look-up's contact must be an email address or a URL.",
    );
  const musicBrainz = options.lookup && {
    root: webServiceRoot(options.lookupUrl),
    contact,
    clock,
  };

  let loading: Promise<BandService> | undefined;
  let loaded: BandService | undefined;
  const load = (): Promise<BandService> =>
    (loading ??= import("./look-up.ts").then(
      async ({ createLookUp }) =>
        (loaded = await createLookUp({ dataDir, clock, log, musicBrainz })),
    ));
  setTimeout(() => {
    if (existsSync(importedPath(dataDir))) void load();
  }, PRELOAD_AFTER_MS).unref();
  return (question) =>
    loaded ? loaded(question) : load().then((answer) => answer(question));
}
