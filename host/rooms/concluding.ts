import type { Cancel } from "../engine/clock.ts";
import type { Proof } from "../engine/proof.ts";
import { refuse } from "../protocol/errors.ts";
import type { Results } from "../protocol/messages.ts";
import type { Answer } from "./answer.ts";
import type { Unconcluded } from "./record.ts";
import type { Room } from "./room.ts";
import type { Wiring } from "./wiring.ts";

const RETRY_MS = 5000;

/** The conditions that have the last word on a verified match. */
export function conclusionsDue(wiring: Wiring, proof: Proof): Unconcluded[] {
  const { matchId, conditions } = proof.record;
  return Object.keys(conditions)
    .filter((name) => {
      const condition = wiring.chain?.conditions.find((it) => it.name === name);
      // One that this start of the host lacks may be back after the next.
      return !condition || condition.conclude;
    })
    .map((condition) => ({ matchId, condition }));
}

/** For whoever knows a match's id, whether or not its room is still there. */
export async function recallConclusions(
  { journal, games }: Wiring,
  matchId: string,
): Promise<Answer> {
  const conclusions = (await journal.conclusions?.of(matchId)) ?? {};
  if (Object.keys(conclusions).length === 0) return refuse("not-concluded");
  const proof = await journal.proof(matchId);
  const game = games.find(({ id }) => id === proof?.record.game);
  const result: Results["conclusions"] = {
    conclusions,
    proof: game?.proof === "open" ? proof : null,
  };
  return { result };
}

/** Works through what a room owes for its finished matches, until each answer is journalled. */
export class Concluder {
  readonly #room: Room;
  #busy = false;
  #cancelRetry: Cancel | undefined;

  constructor(room: Room) {
    this.#room = room;
  }

  consider(): void {
    const room = this.#room;
    if (this.#busy || room.record.unconcluded.length === 0) return;
    this.#busy = true;
    const work = room.record.unconcluded.map((due) =>
      this.#conclude(due).catch((error: unknown) => {
        if (room.isClosed) return;
        room.wiring.log.error({ err: error, ...due }, "not concluded yet");
      }),
    );
    void Promise.all(work).then(() => {
      const again = (): void => {
        this.#busy = false;
        room.later(() => this.consider());
      };
      if (room.isClosed || room.record.unconcluded.length === 0) return again();
      this.#cancelRetry = room.wiring.clock.after(RETRY_MS, again);
    });
  }

  stop(): void {
    this.#cancelRetry?.();
  }

  async #conclude({ matchId, condition: name }: Unconcluded): Promise<void> {
    const room = this.#room;
    const { journal, chain } = room.wiring;
    const { conclusions } = journal;
    const condition = chain?.conditions.find((one) => one.name === name);
    if (!condition?.conclude || !conclusions) return;
    const proof = await journal.proof(matchId);
    if (!proof) throw new Error("The match's proof is missing");

    const value = await condition.conclude(proof);
    const unsaved = await room.enqueue(() =>
      room.commit(
        ({ room: draft }) => {
          draft.unconcluded = draft.unconcluded.filter(
            (due) => due.matchId !== matchId || due.condition !== name,
          );
          if (draft.match?.origin.matchId === matchId) {
            draft.match.conclusions[name] = value;
          }
        },
        (record) => conclusions.keep(record, matchId, name, value),
      ),
    );
    if (unsaved) throw new Error(unsaved.message);
  }
}
