import type { Game, GameTypes, Rules, Table } from "./game.ts";
import type { Entry } from "./log.ts";
import { type Refusal, refusals } from "./refusal.ts";
import { Rng } from "./rng.ts";
import { check } from "./schema.ts";
import type { Seat, SetUp, Viewer } from "./set-up.ts";
import type { Outcome } from "./view.ts";

const refuse = refusals({
  "match-over": "The match is over.",
  "bad-input": "That is not a move in this game.",
  "no-such-seat": "There is no such seat.",
  "out-of-time": "That does not fit the match clock.",
  "nothing-asked": "No question is open.",
  "presence-unchanged": "That seat's connection did not change.",
});

interface AddressedEvent<Event> {
  /** Null when everyone gets `event`. */
  seat: Seat | null;
  event: Event;
  publicForm?: Event | undefined;
}

class MatchTable<Event> implements Table<Event> {
  now = 0;
  events: AddressedEvent<Event>[] = [];
  readonly #seed: string;
  /** Sized for a public stream and one for each seat, which is what most games draw from. */
  readonly #streams: (Rng | undefined)[];

  constructor(seed: string, seatCount: number) {
    this.#seed = seed;
    this.#streams = Array<Rng | undefined>(seatCount + 1);
  }

  random(stream = 0): Rng {
    return (this.#streams[stream] ??= new Rng(this.#seed, stream));
  }

  announce(event: Event): void {
    this.#add({ seat: null, event });
  }

  confide(seat: Seat, event: Event, publicForm?: Event): void {
    this.#add({ seat, event, publicForm });
  }

  /** A match holds its last events until its next entry, and there is usually one. `push` would keep room for 17. */
  #add(event: AddressedEvent<Event>): void {
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
  }
}

/** A match is its seed, its set-up and its log. The state follows from those three. */
export class Match<
  Types extends GameTypes = GameTypes,
  Played extends Rules<Types> = Game<Types>,
> {
  readonly game: Played;
  readonly setUp: SetUp<Types["settings"], Types["kit"]>;
  readonly state: Types["state"];
  readonly log: Entry[] = [];
  readonly #table: MatchTable<Types["event"]>;
  /** Made when the first seat drops, since in most matches none does. */
  #offline: Set<Seat> | undefined;

  constructor(
    game: Played & Rules<Types>,
    seed: string,
    setUp: SetUp<Types["settings"], Types["kit"]>,
  ) {
    this.game = game;
    this.setUp = setUp;
    this.#table = new MatchTable(seed, setUp.seats.length);
    this.state = game.setUp(setUp, this.#table);
  }

  /** Rebuilds a match. Throws, naming the entry, if the rules refuse any of the log. */
  static replay<
    Types extends GameTypes,
    Played extends Rules<Types> = Game<Types>,
  >(
    game: Played & Rules<Types>,
    seed: string,
    setUp: SetUp<Types["settings"], Types["kit"]>,
    log: readonly Entry[],
  ): Match<Types, Played> {
    const match = new Match<Types, Played>(game, seed, setUp);
    log.forEach((entry, index) => {
      const refusal = match.record(entry);
      if (refusal) {
        throw new Error(`Log entry ${index} is refused: ${refusal.message}`);
      }
    });
    return match;
  }

  /** The match time of the last entry. */
  get time(): number {
    return this.log.at(-1)?.at ?? 0;
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.state);
  }

  /** Infinity once the match is over. */
  get deadline(): number {
    return this.outcome ? Infinity : this.game.deadline(this.state);
  }

  get question(): Types["question"] | null {
    return this.outcome ? null : (this.game.facts?.asked(this.state) ?? null);
  }

  isOnline(seat: Seat): boolean {
    return seat in this.setUp.seats && !this.#offline?.has(seat);
  }

  view(viewer: Viewer): Types["view"] {
    return this.game.view(this.state, viewer);
  }

  /** The events of the last entry (or of the set-up), as this viewer may know them. */
  events(viewer: Viewer): Types["event"][] {
    const events: Types["event"][] = [];
    for (const { seat, event, publicForm } of this.#table.events) {
      if (seat === null || seat === viewer) events.push(event);
      else if (publicForm) events.push(publicForm);
    }
    return events;
  }

  /** Applies and logs an entry, or refuses it and changes nothing. */
  record(entry: Entry): Refusal | undefined {
    if (this.outcome) return refuse("match-over");
    if (!this.#fitsClock(entry)) return refuse("out-of-time");
    if ("seat" in entry && !this.setUp.seats[entry.seat]) {
      return refuse("no-such-seat");
    }
    this.#table.now = entry.at;
    this.#table.events = [];
    return this.#apply(entry);
  }

  #fitsClock({ at, kind }: Entry): boolean {
    const deadline = Math.max(this.time, this.game.deadline(this.state));
    return kind === "timeout"
      ? at === deadline
      : at >= this.time && at < deadline;
  }

  #apply(entry: Entry): Refusal | undefined {
    const { game, state } = this;
    const table = this.#table;
    switch (entry.kind) {
      case "input": {
        const input = check(game.input, entry.input);
        if (!input.ok) return refuse("bad-input", input.problem);
        const refusal = game.apply(state, entry.seat, input.value, table);
        if (refusal) return refusal;
        // The log keeps what the schema passed, so no stray field can spoil the proof.
        // A signed move has been shown to have a canonical form, and must stay as it was signed.
        this.log.push(
          entry.signature ? entry : { ...entry, input: input.value },
        );
        return undefined;
      }
      case "fact": {
        if (!game.facts || this.question === null) {
          return refuse("nothing-asked");
        }
        const fact = check(game.facts.schema, entry.fact);
        if (!fact.ok) return refuse("bad-input", fact.problem);
        game.facts.learn(state, fact.value, table);
        this.log.push({ ...entry, fact: fact.value });
        return undefined;
      }
      case "presence":
        if (this.isOnline(entry.seat) === entry.online) {
          return refuse("presence-unchanged");
        }
        if (entry.online) this.#offline?.delete(entry.seat);
        else (this.#offline ??= new Set()).add(entry.seat);
        game.presence?.(state, entry.seat, entry.online, table);
        break;
      case "timeout":
        game.timeOut(state, table);
        break;
      case "forfeit":
        game.forfeit(state, entry.seat, table);
        break;
    }
    this.log.push(entry);
    return undefined;
  }
}
