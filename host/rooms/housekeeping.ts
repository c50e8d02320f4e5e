import { isBetweenMatches, isOwing, playersOf } from "./record.ts";
import type { Room } from "./room.ts";
import { depart } from "./seating.ts";

/** Long enough to switch to a chat app and send the link. */
const ABSENCE_MS = 90_000;

/** Whether a draining host should wait for this room: for its match, or for people yet to play one. */
export function isUnfinished({ record, isEmpty }: Room): boolean {
  const isGathering = record.phase === "lobby" && !isEmpty;
  return isGathering || !isBetweenMatches(record) || isOwing(record);
}

/** Closes a room that everyone has abandoned, and stops absent people from holding one up. */
export async function tidy(room: Room): Promise<void> {
  const { clock, limits } = room.wiring;
  const { record, lastSeen } = room;
  const absentFor = (id: string): number =>
    clock.now() - (lastSeen.get(id) ?? clock.now());

  if (room.isEmpty) {
    if (isOwing(record)) return;
    const idleMs = Math.min(...[...lastSeen.keys()].map(absentFor));
    // An abandoned match ends by its own clocks, and its proof is worth the wait.
    const playMs = isBetweenMatches(record) ? 0 : room.game.longestMs;
    if (idleMs > limits.idleRoomMs + playMs) await room.close();
    return;
  }

  const gone = record.members.filter(
    ({ id, seated }) => !seated && absentFor(id) > ABSENCE_MS,
  );
  const heir =
    absentFor(record.owner) > ABSENCE_MS &&
    playersOf(record).find(({ id }) => room.isOnline(id));
  if (gone.length === 0 && !heir) return;
  await room.commit((draft) => {
    for (const { id } of gone) depart(draft.room, id);
    if (heir) draft.room.owner = heir.id;
  });
}
