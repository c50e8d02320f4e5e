import type { Clock } from "../engine/clock.ts";
import type { Game } from "../engine/game.ts";
import type { HostKey } from "../protocol/host-key.ts";
import type { Limits } from "../protocol/limits.ts";
import type { HostInfo } from "../protocol/messages.ts";
import type {
  ChainPorts,
  Directory,
  FactService,
  Journal,
  Log,
} from "./ports.ts";

/** Everything that rooms are handed. They know no game, transport or platform of their own. */
export interface Wiring {
  kind: HostInfo["kind"];
  key: HostKey;
  games: readonly Game[];
  clock: Clock;
  journal: Journal;
  directory: Directory;
  log: Log;
  limits: Limits;
  /** Unpredictable bytes in hex. */
  randomHex(bytes: number): string;
  /** By game id, in place of the game's own look-up. */
  services: Record<string, FactService>;
  chain: ChainPorts | null;
  isOwnPage(origin: string): boolean;
}

/** Running totals, for metrics. */
export interface Counts {
  moves: number;
  refusals: number;
  matchesFinished: number;
  matchesUnverified: number;
  failedWrites: number;
}
