import { expect } from "chai";
import { Match } from "../../host/engine/match.ts";
import { seedNamed } from "../../host/engine/seed.ts";

/** A game's rules with no host, on a clock that the test moves. Each game's table is built on one. */
export class TimedMatch {
  now = 0;
  #onAccepted;

  /** A seat needs only its `name`. */
  constructor(game, seed, { seats, ...setUp }, onAccepted = () => {}) {
    this.match = new Match(game, seedNamed(seed), {
      settings: {},
      opener: null,
      staked: false,
      ...setUp,
      seats: seats.map((seat) => ({
        bot: null,
        kit: null,
        items: [],
        ...seat,
      })),
    });
    this.#onAccepted = onAccepted;
  }

  /** Gives the refusal, if there is one, and holds it to changing nothing. */
  record(entry) {
    const state = () => JSON.stringify(this.match.state);
    const before = state();
    const refusal = this.match.record({ at: this.now, ...entry });
    if (refusal) expect(state(), "state after a refusal").to.equal(before);
    else this.#onAccepted();
    return refusal;
  }

  /** Moves the clock on, through every deadline on the way. */
  wait(ms) {
    this.now += ms;
    while (this.match.deadline <= this.now) {
      const timeOut = { at: this.match.deadline, kind: "timeout" };
      expect(this.record(timeOut)).to.equal(undefined);
    }
  }
}
