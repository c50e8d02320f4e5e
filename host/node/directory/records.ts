// Everything that is kept in Redis. shared-directory.ts and remote-hosts.ts set how long each key lasts.
//
//   hosts                        the hosts' peer ids, each pruned when its card is gone
//   card:HOST                    its page's address, its free space and its rooms that wait for a quick match
//   list:HOST                    its public rooms: at most 100, and 1,000 between all hosts
//   code:DIGEST                  the host of a room, public or private
//   guesses:DIGEST               how many wrong codes an address has tried in a minute
//   promised:CODE, opening:GAME  quick match's reservations of a waiting room, and of the right to open one
import { createHmac } from "node:crypto";
import * as v from "valibot";
import {
  check,
  hexBytes,
  type Schema,
  wholeNumber,
} from "../../engine/schema.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../protocol/invite.ts";
import type { RoomSummary } from "../../protocol/room-view.ts";

const PREFIX = "parlour:1";

export class RedisKeys {
  readonly hosts = `${PREFIX}:hosts`;
  readonly #key: string;

  constructor(directoryKey = "") {
    this.#key = directoryKey;
  }

  /** Equal on hosts that have the same directory key. */
  get keyCheck(): string {
    return this.#digest("key check");
  }

  host = (hostId: string): string => `${PREFIX}:card:${hostId}`;
  list = (hostId: string): string => `${PREFIX}:list:${hostId}`;
  opening = (game: string): string => `${PREFIX}:opening:${game}`;
  /** Only listed rooms are reserved, so this code is public already and needs no digest. */
  reserved = (code: string): string => `${PREFIX}:promised:${code}`;
  /** A private room's code is all that keeps strangers out, so only its digest is stored. */
  code = (code: string): string => `${PREFIX}:code:${this.#digest(code)}`;
  guesses = (address: string): string =>
    `${PREFIX}:guesses:${this.#digest(address)}`;

  #digest(text: string): string {
    return createHmac("sha256", this.#key)
      .update(text)
      .digest("hex")
      .slice(0, 32);
  }
}

export function expiring(ms: number): {
  expiration: { type: "PX"; value: number };
} {
  return { expiration: { type: "PX", value: ms } };
}

export function ifAbsent(
  ms: number,
): ReturnType<typeof expiring> & { condition: "NX" } {
  return { ...expiring(ms), condition: "NX" };
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const code = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)),
);

/** What a host publishes about itself. It expires unless renewed, so a host that has one is alive. */
export const hostRecordSchema = v.object({
  id: hexBytes(16),
  page: v.pipe(v.string(), v.url(), v.regex(/^https?:\/\//)),
  keyCheck: v.string(),
  /** How many more rooms it would take. */
  space: count,
  waiting: v.array(v.object({ game: v.string(), code })),
});

export type HostRecord = v.InferOutput<typeof hostRecordSchema>;

export const listSchema: Schema<RoomSummary[]> = v.array(
  v.object({
    code,
    game: v.string(),
    phase: v.picklist(["lobby", "starting", "playing", "finished"]),
    settings: v.unknown(),
    ownerName: v.string(),
    players: count,
    capacity: count,
    spectators: count,
    open: v.boolean(),
    locked: v.optional(v.boolean(), false),
  }),
);

/** Null for what is missing or damaged, so that one bad record hides only its own host. */
export function readRecord<Output>(
  schema: Schema<Output>,
  text: string | null | undefined,
): Output | null {
  try {
    const record = check(schema, JSON.parse(text ?? ""));
    return record.ok ? record.value : null;
  } catch {
    return null;
  }
}
