import type { Entry } from "../engine/log.ts";
import { LiveMatch } from "./live-match.ts";
import { offerPreparations } from "./preparing.ts";
import { lastRequest, noteApplied } from "./record.ts";
import { type Landlord, Room } from "./room.ts";

/** Rebuilds a room and its match from the journal. Throws if either is damaged. */
export async function recoverRoom(
  landlord: Landlord,
  code: string,
): Promise<Room> {
  const { journal, games } = landlord.wiring;
  const record = await journal.room(code);
  const game = games.find(({ id }) => id === record.game);
  if (!game) throw new Error(`This host has no game named ${record.game}`);
  offerPreparations(record, landlord.wiring);
  const room = new Room(landlord, game, record);
  const heading = record.match;
  if (heading) {
    if (heading.rulesVersion !== game.rulesVersion) {
      throw new Error(`This host lacks rules ${heading.rulesVersion}`);
    }
    const { matchId } = heading.origin;
    const log = heading.result
      ? (await journal.proof(matchId))?.record.log
      : await unfinishedLog(room, matchId);
    if (log) room.live = new LiveMatch(room, heading, log);
    else record.match = null;
  }
  room.live?.hold();
  if (room.live?.match.outcome) room.matchEnded();
  room.showRoom();
  return room;
}

async function unfinishedLog(room: Room, matchId: string): Promise<Entry[]> {
  const journalled = await room.wiring.journal.entries(matchId);
  const players = room.record.match?.players ?? [];
  for (const { entry, request } of journalled) {
    if (request === null || !("seat" in entry)) continue;
    const member = room.member(players[entry.seat]?.id ?? "");
    // An older one would push a later request out of what is remembered.
    if (member && request > lastRequest(member)) {
      noteApplied(member, request);
    }
  }
  return journalled.map(({ entry }) => entry);
}
