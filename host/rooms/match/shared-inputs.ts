// Most of a live match's log is small moves that other matches make too, such as a bingo call.

const LONGEST_JSON = 64;
const MOST_KEPT = 1000;

const byJson = new Map<string, object>();

function isFlat(input: unknown): input is object {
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

/** An equal input that many logs hold, if it is small. It is frozen, so that no game can change another match's log. */
export function sharedInput(input: unknown): unknown {
  const json = JSON.stringify(input);
  const known = byJson.get(json);
  if (known) return known;
  if (!isFlat(input) || json.length > LONGEST_JSON) return input;
  if (byJson.size >= MOST_KEPT) byJson.clear();
  const copy = Object.freeze({ ...input });
  byJson.set(json, copy);
  return copy;
}
