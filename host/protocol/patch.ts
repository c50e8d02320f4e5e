/**
 * The difference between two JSON values. A plain object lists the keys or indexes that changed.
 * `{"$": value}`, and anything that is not a plain object, stands for the new value itself.
 */
export type Patch = unknown;

type Branch = Record<string, unknown>;

const WHOLE = "$";

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

function whole(value: unknown): Patch {
  return isBranch(value) && !Array.isArray(value) ? { [WHOLE]: value } : value;
}

function diffArrays(before: unknown[], after: unknown[]): Patch {
  if (after.length < before.length) return after;
  let patch: Branch | undefined;
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    (patch ??= {})[index] = change;
    changed++;
  }
  return patch && changed === after.length ? after : patch;
}

function diffObjects(before: Branch, after: Branch): Patch {
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) {
      return whole(after);
    }
  }
  let patch: Branch | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    if (key === WHOLE || key === "__proto__") return whole(after);
    (patch ??= {})[key] = change;
  }
  return patch;
}

/** Undefined when the two are equal. */
export function diff(before: unknown, after: unknown): Patch {
  if (before === after) return undefined;
  if (!isBranch(before) || !isBranch(after)) return whole(after);
  if (Array.isArray(before) && Array.isArray(after)) {
    return diffArrays(before, after);
  }
  if (Array.isArray(before) || Array.isArray(after)) return whole(after);
  return diffObjects(before, after);
}

/** Gives a new value, which shares whatever did not change with the old one. */
export function patched(before: unknown, patch: Patch): unknown {
  if (!isBranch(patch) || Array.isArray(patch)) return patch;
  if (Object.hasOwn(patch, WHOLE)) return patch[WHOLE];
  const after = (
    Array.isArray(before) ? [...before] : { ...(before as Branch) }
  ) as Branch;
  for (const [key, change] of Object.entries(patch)) {
    if (key !== "__proto__") after[key] = patched(after[key], change);
  }
  return after;
}
