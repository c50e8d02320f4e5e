/**
 * The difference between two JSON values. A plain object lists the keys or indexes that changed.
 * `{"$": value}`, and anything that is not a plain object, stands for the new value itself.
 */
export type Patch = unknown;

type Branch = Record<string, unknown>;

const WHOLE = "$";
/** Needs no escaping, and is neither `$` nor `__proto__`. A change under any other key is sent whole. */
const PLAIN_KEY = /^[a-z\d][\w-]*$/i;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

function whole(value: unknown): string {
  if (Number.isFinite(value)) return String(value);
  const json = JSON.stringify(value ?? null);
  return json.startsWith("{") ? `{"${WHOLE}":${json}}` : json;
}

function diffArrays(before: unknown[], after: unknown[]): string {
  if (after.length < before.length) return whole(after);
  let fields = "";
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    const change = diffJson(before[index], after[index]);
    if (change) fields += `${changed++ ? "," : "{"}"${index}":${change}`;
  }
  if (!fields) return "";
  return changed === after.length ? whole(after) : `${fields}}`;
}

/** Undefined for a name that every object inherits, such as `constructor`. */
function ownValue(branch: Branch, key: string): unknown {
  const value = branch[key];
  // Only such a value can be inherited, which saves asking about every key of every view.
  const mayBeInherited = typeof value === "function" || key === "__proto__";
  return mayBeInherited && !Object.hasOwn(branch, key) ? undefined : value;
}

function diffObjects(before: Branch, after: Branch): string {
  for (const key in before) {
    if (before[key] !== undefined && ownValue(after, key) === undefined) {
      return whole(after);
    }
  }
  let fields = "";
  for (const key in after) {
    const change = diffJson(ownValue(before, key), after[key]);
    if (!change) continue;
    if (!PLAIN_KEY.test(key)) return whole(after);
    fields += `${fields ? "," : "{"}"${key}":${change}`;
  }
  return fields && `${fields}}`;
}

/** The patch as JSON text, which is how every move sends it. Empty when the two are equal. */
export function diffJson(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (!isBranch(before) || !isBranch(after)) return whole(after);
  if (Array.isArray(before) && Array.isArray(after)) {
    return diffArrays(before, after);
  }
  if (Array.isArray(before) || Array.isArray(after)) return whole(after);
  return diffObjects(before, after);
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return diffJson(one, other) === "";
}

/** Undefined when the two are equal. */
export function diff(before: unknown, after: unknown): Patch {
  const json = diffJson(before, after);
  return json ? JSON.parse(json) : undefined;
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
