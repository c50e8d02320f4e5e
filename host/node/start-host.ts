import type { RequestListener } from "node:http";
import { systemClock } from "../engine/clock.ts";
import type { Game } from "../engine/game.ts";
import { GAMES } from "../games/index.ts";
import { LIMITS } from "../protocol/limits.ts";
import { randomHex } from "../protocol/random.ts";
import { Host } from "../rooms/host.ts";
import { localDirectory } from "../rooms/registry/local-directory.ts";
import type { Log } from "../rooms/ports/index.ts";
import type { OpenChain } from "./chain/open-chain.ts";
import type { SharedDirectory } from "./directory/shared-directory.ts";
import { openListeners } from "./listeners.ts";
import { httpApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { lazyDuel } from "./lazy-duel.ts";
import { hostLog } from "./log.ts";
import { nativeHostKey } from "./native-host-key.ts";
import { nativeSignatureCheck } from "./native-signature-check.ts";
import type { HostOptions } from "./options.ts";
import { isOwnPage, pageConfig, type HostUrls, hostUrls } from "./host-urls.ts";
import type { LoadedGame } from "./outside-games/load.ts";
import { factServices } from "./services.ts";
import { settleOptions } from "./settled-options.ts";
import { openDatabase } from "./store/database.ts";
import { keptSecret, prepareDataFolder } from "./store/data-folder.ts";
import { startPruning } from "./store/pruning.ts";
import { SqliteJournal } from "./store/sqlite-journal.ts";
import { freeUdpPort } from "./webrtc/udp-port.ts";

export interface RunningHost extends HostUrls {
  host: Host;
  udpPort: number;
  stop(): Promise<void>;
}

export interface HostExtras {
  /** In place of the built-in games. Unlike those of `options.game`, the page gets no files for them. */
  games?: readonly Game[];
  progress?(line: string): void;
  /** If false, the start resolves before a saved practice chain is restored. Casual play never waits for that. */
  waitsForChain?: boolean;
  /** Called when a tunnel that stopped is open again. `sharedUrl` is then its address, and this the one before. */
  onReopened?(previousUrl: string): void;
}

type Undo = () => unknown;

/** Starts a Node host, and resolves when it can be joined. A failure leaves nothing running. */
export async function startHost(
  options: HostOptions,
  extras: HostExtras = {},
): Promise<RunningHost> {
  const undos: Undo[] = [];
  const stop = async (): Promise<void> => {
    for (const undo of undos.splice(0).reverse()) await undo();
  };
  try {
    const { options: full, notices } = settleOptions(options);
    for (const line of notices) extras.progress?.(line);
    return Object.assign(await assemble(full, extras, undos), { stop });
  } catch (error) {
    await stop();
    throw error;
  }
}

const stillStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Retry-After": "2" }).end("Parlour is starting.");
};

async function outsideGamesFor(
  { game: folders }: HostOptions,
  others: readonly Game[],
): Promise<LoadedGame[]> {
  if (!folders) return [];
  const { loadOutsideGames } = await import("./outside-games/load.ts");
  return loadOutsideGames(folders, others);
}

async function chainFor(
  options: HostOptions,
  progress: (line: string) => void,
  undos: Undo[],
): Promise<OpenChain | null> {
  const { chain, data, rpc, deployment, pageUrl, publicUrl } = options;
  if (!chain) return null;
  if (pageUrl && !rpc) {
    progress(
      "No practice chain: a static copy of the page could not reach it.",
    );
    return null;
  }
  if (options.redis && !rpc) {
    progress(
      "No practice chain: hosts that share a directory cannot share one.",
    );
    return null;
  }
  // Its process starts while this one loads ethers. `openChain` reports a failure.
  const { startPracticeChain } =
    await import("./practice-chain/practice-chain.ts");
  const started = rpc ? undefined : startPracticeChain(data, progress);
  const practice = started?.catch(() => null);
  undos.push(async () => (await practice)?.close());
  // Imported only now, so that a host with no chain never loads ethers.
  const { openChain } = await import("./chain/open-chain.ts");
  const { refereeKey } = await import("./chain/stakes.ts");
  return openChain({
    dataDir: data,
    started,
    rpcUrl: rpc,
    deployment,
    pageUrl: publicUrl,
    referee: await refereeKey(data, options.refereeKeyFile),
    confirmations: options.confirmations,
    allowRealStakes: options.allowRealStakes,
    progress,
  }).catch((error: Error) => {
    if (rpc) throw error;
    progress(
      `${error.message} Casual play goes on without it. Its items and stakes are kept for a start that has it.`,
    );
    return null;
  });
}

async function sharedDirectoryFor(
  { redis: url, directoryKey: key, limit }: HostOptions,
  id: string,
  { sharedUrl, localUrl }: HostUrls,
  log: Log,
): Promise<SharedDirectory | null> {
  if (!url) return null;
  const { SharedDirectory } = await import("./directory/shared-directory.ts");
  const { wrongCodesPerMinute } = { ...LIMITS, ...limit };
  const page = sharedUrl ?? localUrl;
  return new SharedDirectory({ url, key, id, page, wrongCodesPerMinute, log });
}

async function assemble(
  options: HostOptions,
  {
    games = GAMES,
    progress = () => {},
    onReopened,
    waitsForChain = true,
  }: HostExtras,
  undos: Undo[],
): Promise<Omit<RunningHost, "stop">> {
  const { data: dataDir } = options;
  const outside = await outsideGamesFor(options, games);
  for (const { game } of outside) progress(`Added ${game.title}.`);
  const { server, port } = await listen(
    options.port,
    options.lan ? "0.0.0.0" : "127.0.0.1",
  );
  undos.push(() => server.close().closeAllConnections());
  server.on("request", stillStarting);
  const urls = hostUrls(options, port);
  const udpAddress = urls.takesOutsideUdp ? "0.0.0.0" : "127.0.0.1";
  const udpPort = await freeUdpPort(options.udpPort, port, udpAddress);

  prepareDataFolder(dataDir);
  const database = openDatabase(dataDir, progress);
  const journal = new SqliteJournal(database);
  undos.push(() => journal.close());
  const key = nativeHostKey(keptSecret(dataDir, "host-key"));
  const secret = options.secret ?? keptSecret(dataDir, "secret");
  const log = hostLog(options.logLevel);

  const shared = await sharedDirectoryFor(options, key.id, urls, log);
  undos.push(() => shared?.close());
  const services = factServices(options, log);
  const chain = await chainFor(options, progress, undos);
  const restored = chain?.ready.then((isReady) => {
    if (isReady && !options.rpc) progress("The practice chain is ready.");
  });

  // A guest's data channel outlives the address that their page came from.
  const tunnelUrls: string[] = [];
  const host = await Host.start({
    kind: "node",
    key,
    games: [...games, ...outside.map(({ game }) => game)],
    invitationOnly: [lazyDuel],
    clock: systemClock,
    wallTime: Date.now,
    journal,
    directory: shared ?? localDirectory(),
    log,
    limits: { ...LIMITS, ...options.limit },
    randomHex,
    signatureCheck: nativeSignatureCheck,
    services,
    chain: chain?.ports ?? null,
    freeItems: options.freeSkills === true || !options.rpc,
    isOwnPage: (origin) =>
      [urls.sharedUrl, ...tunnelUrls].some((url) =>
        isOwnPage(options, origin, url),
      ),
  });
  const closeListeners: Undo[] = [];
  undos.push(
    () => closeListeners.reverse().forEach((close) => close()),
    // Rooms stop before their connections close, so a shutdown is not logged as everyone leaving.
    () => host.stop(),
  );
  const damaged = [...host.registry.damaged, ...host.parties.damaged];
  undos.push(startPruning({ ...host.services, database, journal, damaged }));

  const app = httpApp({
    host,
    secret,
    pageConfig: () => ({
      ...pageConfig(options, urls, key.id, chain?.config ?? null),
      ...(outside.length > 0 && { games: outside.map(({ listed }) => listed) }),
    }),
    gameFiles: new Map(outside.flatMap(({ files }) => [...files])),
    chainRoutes: chain?.routes ?? null,
    trustProxy: options.trustProxy ?? false,
  });
  const ports = { ...options, udpPort };
  const listeners = await openListeners(host, server, ports, urls, (close) =>
    closeListeners.push(close),
  );
  await listeners.registered;
  server.off("request", stillStarting).on("request", app);
  await shared?.open(host);
  if (options.share) {
    const { share } = await import("./share/share.ts");
    const onOpen = (url: string): void => {
      const previousUrl = tunnelUrls.at(-1);
      tunnelUrls.push(url);
      urls.sharedUrl = url;
      if (previousUrl) onReopened?.(previousUrl);
    };
    const onDown = (): void =>
      void (urls.sharedUrl = options.publicUrl ?? null);
    const onStop = (undo: Undo): void => void undos.push(undo);
    await share(options, {
      server,
      hostId: key.id,
      onOpen,
      onDown,
      progress,
      onStop,
    });
  }
  if (waitsForChain) await restored;
  // The same object, so that it follows a tunnel's address.
  return Object.assign(urls, { host, udpPort });
}
