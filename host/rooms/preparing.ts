// What members settle with a start condition before Ready. Rooms keep it and never read it.
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import type { Lobby, StartCondition } from "./ports.ts";
import { type Member, playersOf, type RoomRecord } from "./record.ts";
import type { Draft } from "./seating.ts";
import type { Wiring } from "./wiring.ts";

function preparable({ chain }: Wiring): StartCondition[] {
  return chain?.conditions.filter(({ prepare }) => prepare) ?? [];
}

function lobbyFor({ room, game }: Draft, name: string, asker: Member): Lobby {
  const { id, wallet } = asker;
  return {
    prepared: room.preparations[name] ?? null,
    proof: game.proof,
    asker: { id, name: asker.name, wallet, isOwner: room.owner === id },
    players: playersOf(room).map(({ id, bot }) => ({ id, bot })),
  };
}

function unreadyAll(room: RoomRecord): void {
  for (const member of room.members) member.entropy = null;
}

/** Lists what this host's conditions can have prepared, and drops what a restart took away. */
export function offerPreparations(room: RoomRecord, wiring: Wiring): void {
  const before = room.preparations;
  room.preparations = Object.fromEntries(
    preparable(wiring).map(({ name }) => [name, before[name] ?? null]),
  );
  const isLost = (name: string): boolean =>
    before[name] !== null && !(name in room.preparations);
  if (Object.keys(before).some(isLost)) unreadyAll(room);
}

export function prepare(
  draft: Draft,
  member: Member,
  name: string,
  request: unknown,
): Refusal | undefined {
  const condition = preparable(draft.wiring).find((one) => one.name === name);
  const answer = condition?.prepare?.(request, lobbyFor(draft, name, member));
  if (!answer) return refuse("no-such-condition");
  if (isRefusal(answer)) return answer;
  draft.room.preparations[name] = answer.prepared;
  if (answer.changesTerms) unreadyAll(draft.room);
  return undefined;
}

export function readyRefusal(
  draft: Draft,
  member: Member,
): Refusal | undefined {
  return preparable(draft.wiring)
    .map((one) => one.readyRefusal?.(lobbyFor(draft, one.name, member)))
    .find(Boolean);
}
