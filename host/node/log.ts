// A host's log: JSON lines on stderr. Trouble with the log must never become trouble for the host.
import type { Writable } from "node:stream";
import { pino } from "pino";
import { type Clock, systemClock } from "../engine/clock.ts";
import type { Log } from "../rooms/ports/index.ts";
import { inertLines } from "./terminal.ts";

/** Lines are dropped while this much waits for a reader that has stopped. */
const MOST_UNREAD_BYTES = 1024 * 1024;
/** A lasting fault is met at every retry of every room, and would fill the disk with one error. */
export const REPEATS = { most: 10, perMs: 10 * 60_000 };

const ignore = (): void => {};

/** Pino's own destination throws when a write fails, and keeps every line to write later. */
function lossyDestination(stream: Writable): { write(line: string): void } {
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  let mayBeMidLine = false;
  const written = (error: unknown): void =>
    void (mayBeMidLine = Boolean(error));
  return {
    write(line) {
      if (stream.writableLength > MOST_UNREAD_BYTES) return;
      stream.write(`${mayBeMidLine ? "\n" : ""}${inertLines(line)}`, written);
      mayBeMidLine = false;
    },
  };
}

export function hostLog(
  level: string,
  stream: Writable = process.stderr,
  clock: Clock = systemClock,
): Log {
  const log = pino({ level, base: null }, lossyDestination(stream));
  const times = new Map<string, number>();
  let countedSince = clock.now();
  const logError = log.error.bind(log);
  // The logger itself is kept, since programs reach its other levels through `RunningHost`.
  return Object.assign(log, {
    error(facts: { err?: unknown; cause?: unknown }, message: string) {
      if (clock.now() - countedSince >= REPEATS.perMs) {
        times.clear();
        countedSince = clock.now();
      }
      const fault = `${message} ${String(facts.err ?? facts.cause)}`;
      const count = (times.get(fault) ?? 0) + 1;
      times.set(fault, count);
      if (count < REPEATS.most) logError(facts, message);
      else if (count === REPEATS.most)
        logError({ ...facts, repeatsLeftOut: true }, message);
    },
  });
}
