import * as v from "valibot";
import { stored, type Stored, storedForTab } from "../browser/storage.ts";

const FORGOTTEN_AFTER_MS = 24 * 60 * 60_000;

const heldSeat = v.object({
  hostId: v.string(),
  code: v.string(),
  token: v.string(),
  game: v.string(),
  name: v.string(),
  /** 0 for this browser's first place in a room, 1 for its second. */
  ordinal: v.number(),
  seenAt: v.number(),
});

/** A place in a room that some tab of this browser took and has not left. */
export type HeldSeat = v.InferOutput<typeof heldSeat>;
type Address = Pick<HeldSeat, "hostId" | "code">;

const held = stored("seats", (found) =>
  (Array.isArray(found) ? found : [])
    .filter((seat) => v.is(heldSeat, seat))
    .filter(({ seenAt }) => Date.now() - seenAt < FORGOTTEN_AFTER_MS),
);

function tabToken({ hostId, code }: Address): Stored<unknown> {
  return storedForTab(`seat:${hostId}/${code}`, (found) => found);
}

export function heldSeats(): HeldSeat[] {
  return held.read();
}

export function seatsIn({ hostId, code }: Address): HeldSeat[] {
  return held
    .read()
    .filter((seat) => seat.hostId === hostId && seat.code === code);
}

/** The seat that this tab returns to unasked. */
export function seatOfTab(room: Address): HeldSeat | undefined {
  const token = tabToken(room).read();
  return seatsIn(room).find((seat) => seat.token === token);
}

export function nextOrdinal(room: Address): number {
  const taken = seatsIn(room).map(({ ordinal }) => ordinal);
  let ordinal = 0;
  while (taken.includes(ordinal)) ordinal++;
  return ordinal;
}

/** Also makes it this tab's seat. */
export function holdSeat(seat: Omit<HeldSeat, "seenAt">): void {
  forgetSeat(seat.token);
  held.write([{ ...seat, seenAt: Date.now() }, ...held.read()]);
  tabToken(seat).write(seat.token);
}

export function forgetSeat(token: string): void {
  held.write(held.read().filter((seat) => seat.token !== token));
}
