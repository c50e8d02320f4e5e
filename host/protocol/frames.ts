import { check } from "../engine/schema.ts";
import type { Refusal } from "../engine/refusal.ts";
import { refuse } from "./errors.ts";
import type { Limits } from "./limits.ts";
import { type Request, schemaFor } from "./requests.ts";

export type Reading =
  { request: Request } | { refusal: Refusal; id: number | null };

const MOST_BYTES_PER_CHARACTER = 3;

function isLongerThan(text: string, bytes: number): boolean {
  if (text.length * MOST_BYTES_PER_CHARACTER <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === 0) return true;
  return Object.values(value).some((part) => isDeeperThan(part, depth - 1));
}

/** The id of a frame that is not worth parsing, where it leads the frame as our client puts it. */
export function leadingId(frame: string): number | null {
  const digits = /^\{"id":(\d{1,15})[,}]/.exec(frame.slice(0, 24))?.[1];
  return digits === undefined ? null : Number(digits);
}

function idOf(data: unknown): number | null {
  const id = (data as { id?: unknown } | null)?.id;
  return typeof id === "number" && Number.isSafeInteger(id) ? id : null;
}

/** Turns a client's frame into a request, or into the refusal to send back. */
export function readRequest(frame: string, limits: Limits): Reading {
  if (isLongerThan(frame, limits.frameBytes)) {
    const message = `A message can be at most ${limits.frameBytes} bytes.`;
    return {
      refusal: refuse("frame-too-large", message),
      id: leadingId(frame),
    };
  }
  let data: unknown;
  try {
    data = JSON.parse(frame);
  } catch {
    return { refusal: refuse("bad-json"), id: null };
  }
  if (isDeeperThan(data, limits.jsonDepth)) {
    const message = `A message can nest at most ${limits.jsonDepth} levels.`;
    return { refusal: refuse("frame-too-deep", message), id: idOf(data) };
  }
  const request = check(schemaFor(data), data);
  return request.ok
    ? { request: request.value }
    : { refusal: refuse("bad-request", request.problem), id: idOf(data) };
}
