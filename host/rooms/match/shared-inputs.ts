// Most of a live match's log is small moves that other matches make too, such as a bingo call.
import { check, type Schema } from "../../engine/schema.ts";

const LONGEST_JSON = 64;
const MOST_KEPT = 1000;

/** For each game's input schema, its inputs by their JSON. */
const kept = new WeakMap<Schema<unknown>, Map<string, object>>();

function isFlat(input: unknown): boolean {
  return (
    input?.constructor === Object &&
    Object.values(input).every(
      (value) =>
        typeof value === "string" ||
        typeof value === "boolean" ||
        Number.isFinite(value),
    )
  );
}

/** A game may write to its input. In a replay that must be a copy, and not the frozen one. */
function isCopiedBy(schema: Schema<unknown>, frozen: object): boolean {
  try {
    const checked = check(schema, frozen);
    return checked.ok && checked.value !== frozen;
  } catch {
    return false;
  }
}

/** An equal input that many logs hold, if it is small. It is frozen, so that no match can change another's log. */
export function sharedInput(schema: Schema<unknown>, input: unknown): unknown {
  const byJson = kept.get(schema) ?? new Map<string, object>();
  const json = JSON.stringify(input);
  const known = byJson.get(json);
  if (known) return known;
  if (!isFlat(input) || json.length > LONGEST_JSON) return input;
  // Parsed, so that it is what the journal holds: JSON has no -0.
  const frozen = Object.freeze(JSON.parse(json) as object);
  if (!isCopiedBy(schema, frozen)) return input;
  if (byJson.size >= MOST_KEPT) byJson.clear();
  kept.set(schema, byJson.set(json, frozen));
  return frozen;
}
