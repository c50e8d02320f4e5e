import type { Limits } from "../../protocol/limits.ts";
import { canWait } from "../match/solo-wait.ts";
import {
  hasMoneyAtStake,
  isBetweenMatches,
  playersOf,
} from "../record/queries.ts";
import type { Room } from "../room.ts";
import { depart } from "../room/seating.ts";

/** Long enough to switch to a chat app and send the link. */
const ABSENCE_MS = 90_000;

/** Whether a draining host should wait for this room: for its match, or for people yet to play one. */
export function isUnfinished({ record, isEmpty }: Room): boolean {
  const isGathering = record.phase === "lobby" && !isEmpty;
  return isGathering || !isBetweenMatches(record) || hasMoneyAtStake(record);
}

export function needsTidying({ presence }: Room): boolean {
  return (
    presence.isEmpty || presence.memberIds.some((id) => presence.isAway(id))
  );
}

/** Closes a room that everyone has abandoned, and stops absent people from holding one up. */
export function tidy(room: Room, limits: Limits): Promise<void> {
  return room.isEmpty ? closeIfAbandoned(room, limits) : dropAbsentPeople(room);
}

async function closeIfAbandoned(room: Room, limits: Limits): Promise<void> {
  const { record } = room;
  // A match ends by its own clocks or is called off, and either way its result is worth the wait.
  if (record.phase === "playing" || hasMoneyAtStake(record)) return;
  if (idleMs(room) > limits.idleRoomMs) await room.close();
}

/** Since its last person went. */
function idleMs({ presence }: Room): number {
  return Math.min(...presence.memberIds.map((id) => presence.awayMs(id)));
}

/** Whether closing it early would cost nobody a stake, an opponent or an invite that they are sending. */
function isSpare(room: Room): boolean {
  const { record } = room;
  if (!room.isEmpty || room.queue.isClosed || hasMoneyAtStake(record))
    return false;
  if (record.phase === "finished") return true;
  const isAgainstBots =
    record.phase === "playing" && record.match && canWait(record.match.setUp);
  if (record.phase !== "lobby" && !isAgainstBots) return false;
  return idleMs(room) > ABSENCE_MS;
}

/** Closes whichever of these rooms has been abandoned the longest, if any can be spared. */
export async function closeOneAbandoned(rooms: Room[]): Promise<void> {
  const [room] = rooms.filter(isSpare).sort((a, b) => idleMs(b) - idleMs(a));
  if (!room) return;
  await room.enqueue(() => {
    if (isSpare(room) && room.live?.outcome === null)
      room.live.callOff("match-abandoned");
  });
  // In a later turn of its queue, once a match that was called off is stored. A failure is logged.
  room.queue.later(
    () => isSpare(room) && isBetweenMatches(room.record) && room.close(),
  );
  await room.enqueue(() => {});
}

/** Removes absent spectators, and passes an absent owner's room to a player who is there. */
async function dropAbsentPeople({
  record,
  presence,
  store,
}: Room): Promise<void> {
  const isAbsent = (id: string): boolean => presence.awayMs(id) > ABSENCE_MS;
  const gone = record.members.filter(
    ({ id, seated }) => !seated && isAbsent(id),
  );
  const heir =
    isAbsent(record.owner) &&
    playersOf(record).find(({ id }) => presence.isOnline(id));
  if (gone.length === 0 && !heir) return;
  await store.commit((draft) => {
    for (const { id } of gone) depart(draft, id);
    if (heir) draft.owner = heir.id;
  });
}
