import * as v from "valibot";
import { stored } from "../../platform/storage.ts";
import type { Ending } from "../../session/outcome.ts";
import { AVATARS } from "../../ui/avatars.ts";
import { muted } from "../../table-kit/sound.ts";
import { type Profile, PROFILE_FIELDS, type Tally } from "./schema.ts";

const ADJECTIVES =
  "Lucky Dapper Sly Merry Bold Plucky Nimble Canny Jolly Velvet Gallant Quiet Dashing Wily Brisk Grand".split(
    " ",
  );

const NO_RESULTS: Tally = { won: 0, lost: 0, drawn: 0 };
const COUNTED_KEPT = 50;
/** Far longer than another tab's view of the storage can lag. */
const RECOUNT_MS = 60_000;

function randomOf(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)] ?? "";
}

function randomProfile(): Profile {
  const avatar = randomOf(AVATARS);
  const animal = avatar.charAt(0).toUpperCase() + avatar.slice(1);
  return {
    name: `${randomOf(ADJECTIVES)} ${animal}`,
    avatar,
    botStrength: "easy",
    chatMuted: false,
    record: {},
  };
}

/** Keeps each valid stored field, and gives a default to any other. */
function revive(found: unknown): Profile {
  const valid = Object.entries(found ?? {}).filter(
    ([field, value]) =>
      Object.hasOwn(PROFILE_FIELDS, field) &&
      v.is(PROFILE_FIELDS[field as keyof Profile], value),
  );
  return { ...randomProfile(), ...Object.fromEntries(valid) };
}

const listIn = (found: unknown): unknown[] =>
  Array.isArray(found) ? found : [];

const store = stored("profile", revive);
/** The same value, with the matches that its record holds, so that the two are kept or lost together. */
const storeWithCounted = stored("profile", (found) => ({
  ...revive(found),
  counted: listIn((found as { counted?: unknown } | null)?.counted),
}));
/** Where the first release listed them. */
const countedBefore = stored("counted", listIn);
/** Another tab's write may undo these, and they are then counted again. */
let countedHere: Parameters<typeof countResult>[] = [];
storeWithCounted.write(storeWithCounted.read());

let current = $state.raw(store.read());
let soundMuted = $state(muted.read());

addEventListener("storage", () => {
  for (const counted of countedHere) countResult(...counted);
  current = store.read();
  soundMuted = muted.read();
});

export function profile(): Profile {
  return current;
}

export function changeProfile(change: Partial<Profile>): void {
  storeWithCounted.write({ ...storeWithCounted.read(), ...change });
  current = store.read();
}

export function isMuted(): boolean {
  return soundMuted;
}

export function setMuted(value: boolean): void {
  soundMuted = value;
  muted.write(value);
}

export function tallyOf(game: string): Tally {
  return current.record[game] ?? NO_RESULTS;
}

/** Counts a result once, however often its page is reloaded, and takes back one that it overrules. */
export function countResult(
  matchKey: string,
  game: string,
  result: Ending,
  overruled: Ending = "called-off",
): void {
  const kept = storeWithCounted.read();
  if ([...kept.counted, ...countedBefore.read()].includes(matchKey)) return;
  countedHere = [...countedHere, [matchKey, game, result, overruled]];
  setTimeout(() => (countedHere = countedHere.slice(1)), RECOUNT_MS);
  const tally = { ...(kept.record[game] ?? NO_RESULTS) };
  if (result !== "called-off") tally[result]++;
  if (overruled !== "called-off" && tally[overruled] > 0) tally[overruled]--;
  storeWithCounted.write({
    ...kept,
    record: { ...kept.record, [game]: tally },
    counted: [...kept.counted.slice(1 - COUNTED_KEPT), matchKey],
  });
  current = store.read();
}
