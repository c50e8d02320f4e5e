// Finding rooms: this host's own first, then those of the hosts that share its directory.
import type { Game } from "../engine/game.ts";
import { isRefusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import type { Referral } from "../protocol/messages.ts";
import type { RoomSummary } from "../protocol/room-view.ts";
import type { Answer } from "./answer.ts";
import type { Guest } from "./guest.ts";
import type { Host } from "./host.ts";
import type { Room } from "./room.ts";
import { defaultSettings } from "./seating.ts";

export const LISTED_AT_MOST = 100;

export function openFirst<Listed extends RoomSummary>(
  rooms: Listed[],
): Listed[] {
  return rooms.toSorted((a, b) => Number(b.open) - Number(a.open));
}

export async function publicList({ wiring }: Host): Promise<Answer> {
  const own = await wiring.directory.listed();
  const others = (await wiring.directory.others?.listed()) ?? [];
  return { result: openFirst([...own, ...others]).slice(0, LISTED_AT_MOST) };
}

/** Only rooms on default settings and with nothing prepared, where nobody can bring more than the other. */
export async function waitingForQuickMatch(
  { wiring, rooms }: Host,
  game: Game,
): Promise<Room[]> {
  const usual = JSON.stringify(defaultSettings(game));
  const listed = await wiring.directory.listed();
  return listed
    .filter((room) => room.game === game.id && room.open)
    .filter((room) => room.phase === "lobby")
    .filter((room) => JSON.stringify(room.settings) === usual)
    .flatMap(({ code }) => rooms.get(code) ?? [])
    .filter(({ record }) => !Object.values(record.preparations).some(Boolean));
}

export function referTo(link: string): Referral {
  return { ...refuse("room-elsewhere"), link };
}

/** The answer to a code that is not this host's. */
export async function roomElsewhere(
  { wiring }: Host,
  code: string,
  { channel }: Guest,
): Promise<Referral> {
  const invite = await wiring.directory.others?.inviteTo(code, channel.address);
  if (typeof invite === "string") return referTo(invite);
  return invite ?? refuse("room-gone");
}

/** A host with no space for a new room says where there is some. */
export async function orSpareHost(
  { wiring }: Host,
  answer: Answer,
): Promise<Answer> {
  if (!isRefusal(answer)) return answer;
  if (answer.code !== "host-draining" && answer.code !== "host-full")
    return answer;
  const link = await wiring.directory.others?.spareHost();
  return link ? { ...answer, link } : answer;
}
