import type { GameCatalog } from "../engine/catalog.ts";
import type { Clock } from "../engine/clock.ts";
import type { Game } from "../engine/game.ts";
import type { SignatureCheck } from "../engine/signed-move.ts";
import type { HostKey } from "../protocol/host-key.ts";
import type { Limits } from "../protocol/limits.ts";
import type { HostInfo } from "../protocol/messages.ts";
import type { ChainPorts } from "./ports/chain.ts";
import type { Directory } from "./ports/directory.ts";
import type { Journal } from "./ports/journal.ts";
import type { FactService, Log } from "./ports/services.ts";

/** What a host is started with. Rooms know no game, transport or platform of their own. */
export interface HostDependencies {
  kind: HostInfo["kind"];
  key: HostKey;
  /** Read once, into the host's catalog. */
  games: readonly Game[];
  /** More games, for people who were sent the invite. They get no bots, listing, quick match or party. */
  invitationOnly?: readonly Game[];
  clock: Clock;
  /** Milliseconds since 1970, for what is dated across restarts. */
  wallTime(): number;
  journal: Journal;
  directory: Directory;
  log: Log;
  limits: Limits;
  /** Unpredictable bytes in hex. */
  randomHex(bytes: number): string;
  /** For signed moves, where the platform has something quicker than JavaScript. */
  signatureCheck?: SignatureCheck;
  /** By game id, in place of the game's own look-up. */
  services: Record<string, FactService>;
  chain: ChainPorts | null;
  /** Whether people may play each other with items that they do not own. */
  freeItems: boolean;
  isOwnPage(origin: string): boolean;
}

/** Running totals since the host started. */
export interface HostMetrics {
  moves: number;
  refusals: number;
  matchesFinished: number;
  matchesUnverified: number;
  matchesCalledOff: number;
  failedWrites: number;
}

export interface HostServices extends HostDependencies {
  catalog: GameCatalog;
  metrics: HostMetrics;
}

/** The few services that one part uses. All parts share one object, so a room costs no copy of it. */
export type Uses<Name extends keyof HostServices> = Pick<HostServices, Name>;
