import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/log.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { refuse } from "../../protocol/errors.ts";
import { MatchRunner } from "../match/match-runner.ts";
import { isBetweenMatches, playersOf, seatOf } from "../record/queries.ts";
import type { MatchHeader, RoomRecord } from "../record/record.ts";
import type { LifecycleContext } from "./context.ts";
import { forfeitLeavers, forfeitsOwed } from "./leavers.ts";
import { MatchFinalizer } from "./match-finalizer.ts";
import { MatchStarter } from "./match-starter.ts";
import { nextStep } from "./next-step.ts";

interface FinishListener {
  /** Called once a match's result is in the journal. */
  matchFinished(record: RoomRecord): void;
}

/** Moves a room from match to match: after every change it takes the step that `nextStep` names. */
export class RoomLifecycle {
  readonly #context: LifecycleContext;
  readonly #listener: FinishListener;
  // Each is made when it is needed, since a room spends most of its life in play and needs neither.
  #activeStarter: MatchStarter | null = null;
  #activeFinalizer: MatchFinalizer | null = null;
  #runner: MatchRunner | null = null;

  constructor(parts: Omit<LifecycleContext, "wake">, listener: FinishListener) {
    const { services, store, presence, queue } = parts;
    this.#context = {
      services,
      store,
      presence,
      queue,
      wake: this.wake.bind(this),
    };
    this.#listener = listener;
  }

  /** The current or last match. */
  get runner(): MatchRunner | null {
    return this.#runner;
  }

  /** Takes up a stored match, with its clock held. Throws if the rules refuse its log. */
  restore(game: Game, header: MatchHeader, log: readonly Entry[]): void {
    this.#runner = new MatchRunner(game, header, log, this.#context);
    this.#runner.hold({ hostWasDown: true });
  }

  wake(): void {
    this.#context.queue.later(() => this.#advance());
  }

  /** Starts a match without waiting for anyone to connect or be ready. Call it in the room's queue. */
  async startNow(): Promise<Refusal | undefined> {
    const { store } = this.#context;
    const { party, match } = store.record;
    if (!isBetweenMatches(store.record) || (party && match))
      return refuse("room-busy");
    const unsaved = await this.#starter.upgradeRules();
    if (unsaved) return unsaved;
    if (playersOf(store.record).length < store.game.seats.least)
      return refuse("too-few-players");
    return this.#starter.start();
  }

  /** Call it once the record no longer names the match. */
  dropRunner(): void {
    this.#runner?.stop();
    this.#runner = null;
  }

  stop(): void {
    this.#activeStarter?.stop();
    this.#activeFinalizer?.stop();
    this.#runner?.stop();
  }

  get #starter(): MatchStarter {
    return (this.#activeStarter ??= new MatchStarter(this.#context, (runner) =>
      this.#run(runner),
    ));
  }

  get #finalizer(): MatchFinalizer {
    return (this.#activeFinalizer ??= new MatchFinalizer(this.#context));
  }

  async #advance(): Promise<unknown> {
    const { store, presence } = this.#context;
    const runner = this.#runner;
    if (store.record.unconcluded.length > 0)
      this.#finalizer.concludeInBackground();
    const step = nextStep(store.record, {
      newestRulesVersion: store.newestGame.rulesVersion,
      leastSeats: store.game.seats.least,
      isMatchOver: Boolean(runner?.outcome),
      owesForfeits:
        runner !== null && forfeitsOwed(store.record, runner.match).length > 0,
      isOnline: (id) => presence.isOnline(id),
    });
    if (step !== "confirm") this.#activeStarter?.stopConfirming();
    switch (step) {
      case "upgrade":
        return this.#starter.upgradeRules();
      case "start":
        return this.#starter.start();
      case "confirm":
        return this.#starter.confirm();
      case "forfeit":
        return runner && forfeitLeavers(runner, this.#context);
      case "finish":
        return (
          runner &&
          (await this.#finalizer.finish(runner)) &&
          this.#listener.matchFinished(store.record)
        );
      case null:
        this.#activeStarter?.stop();
        return (this.#activeStarter = null);
    }
  }

  async #run(runner: MatchRunner): Promise<void> {
    const { store, presence } = this.#context;
    this.#runner?.stop();
    this.#runner = runner;
    for (const { memberId, sink } of presence.sessions) {
      runner.subscribe(sink, seatOf(store.record, memberId), true);
    }
    await runner.run();
  }
}
