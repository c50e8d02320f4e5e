import type { Game } from "../../engine/game.ts";
import { nth } from "../../engine/indexed.ts";
import type { Entry } from "../../engine/log.ts";
import { Match } from "../../engine/match.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { seedFrom } from "../../engine/seed.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Uses } from "../dependencies.ts";
import type { MatchHeader } from "../record/record.ts";
import { sharedInput } from "./shared-inputs.ts";

/** More time-outs or facts in a row than any sound game needs before somebody can move. */
export const MOST_IN_A_ROW = 500;

type Services = Uses<"journal" | "limits" | "log" | "metrics">;

/** A match that is never ahead of its journal: an entry that is not written is undone. */
export class JournalledMatch {
  match: Match;
  readonly #header: MatchHeader;
  readonly #services: Services;
  #factsInARow = 0;

  /** Throws if the rules refuse the log. */
  constructor(
    game: Game,
    header: MatchHeader,
    log: readonly Entry[],
    services: Services,
  ) {
    this.#header = header;
    this.#services = services;
    this.match = this.#replay(game, log);
  }

  /** The next deadline, or the moment at which the game has overrun its own `longestMs`. */
  get dueAt(): number {
    const { deadline, game } = this.match;
    return deadline <= game.longestMs ? deadline : game.longestMs + 1;
  }

  /** Applies an entry and writes it. Throws only if the game is too broken to go on. */
  async record(
    entry: Entry,
    request: number | null,
  ): Promise<Refusal | undefined> {
    const { match } = this;
    const { journal, log, metrics } = this.#services;
    const { matchId } = this.#header.origin;
    const index = match.log.length;
    this.#checkNotRunningAway(entry);
    try {
      const refusal = match.record(entry);
      if (refusal && entry.kind === "timeout") throw new Error(refusal.message);
      if (refusal) return refusal;
    } catch (error) {
      // A player chose this move or question. If it ended the match, whoever was losing could do so at will.
      if (entry.kind !== "input" && entry.kind !== "fact") throw error;
      log.error({ err: error, matchId }, "rule threw");
      this.#undoFrom(index);
      return refuse("host-error");
    }
    const logged = nth(match.log, index);
    try {
      if (logged.kind === "input")
        logged.input = sharedInput(match.game.input, logged.input);
      await journal.append(matchId, index, { entry: logged, request });
    } catch (error) {
      log.error({ err: error, matchId }, "write failed");
      metrics.failedWrites++;
      this.#undoFrom(index);
      return refuse("not-saved");
    }
    if (entry.kind === "input") metrics.moves++;
    this.#factsInARow = entry.kind === "fact" ? this.#factsInARow + 1 : 0;
    return undefined;
  }

  /** Time-outs and facts follow each other with no pause, so an endless run would stop the whole host. */
  #checkNotRunningAway({ kind, at }: Entry): void {
    const { game, log } = this.match;
    if (kind === "timeout" && at > game.longestMs) {
      throw new Error(`The match outlasted its longestMs of ${game.longestMs}`);
    }
    if (log.length >= this.#services.limits.logEntries + MOST_IN_A_ROW) {
      throw new Error("Time-outs and facts have overfilled the log");
    }
    if (kind === "fact" && this.#factsInARow >= MOST_IN_A_ROW) {
      throw new Error("The game's question stays open, however it is answered");
    }
  }

  /** Rules change the state in place, so going back means replaying. */
  #undoFrom(index: number): void {
    const { game, log } = this.match;
    log.length = index;
    this.match = this.#replay(game, log);
  }

  #replay(game: Game, log: readonly Entry[]): Match {
    const { origin, setUp } = this.#header;
    return Match.replay(
      game,
      seedFrom(origin.secret, origin.entropy),
      setUp,
      log,
    );
  }
}
