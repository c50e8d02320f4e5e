import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { commitmentTo } from "../engine/seed.ts";
import type { Seat } from "../engine/set-up.ts";
import { refuse } from "../protocol/errors.ts";
import type { Request, RequestOf } from "../protocol/requests.ts";
import { ALREADY_TOLD, type Answer, type Reply } from "./answer.ts";
import type { DoorRequest } from "./door.ts";
import {
  choose,
  equip,
  issueNonce,
  link,
  setWallet,
  wear,
} from "./loadouts.ts";
import { prepare, readyRefusal } from "./preparing.ts";
import {
  isBetweenMatches,
  isBound,
  isOwing,
  lastRequest,
  type Member,
  noteApplied,
  seatOf,
} from "./record.ts";
import type { Room } from "./room.ts";
import {
  addBot,
  bringKit,
  callOffStart,
  configure,
  depart,
  type Draft,
  sit,
} from "./seating.ts";
import type { Visit } from "./visit.ts";

export type RoomRequest = Exclude<Request, DoorRequest | RequestOf<"hello">>;

/** Work that waits on something slow, and so goes on outside the room's queue. */
interface Errand {
  errand: Promise<Answer>;
}

/** Replies from within the room's queue, so before whatever the request sets off, such as a match's start. */
export async function answerInRoom(
  room: Room,
  visit: Visit,
  request: RoomRequest,
  reply: Reply,
): Promise<void> {
  const slow = await room.enqueue(async () => {
    const answer = await handle(room, visit, request);
    return answer && "errand" in answer ? answer : reply(answer);
  });
  if (slow) reply(await slow.errand);
}

/** A request that was already applied is accepted again and changes nothing. */
function handle(
  room: Room,
  visit: Visit,
  request: RoomRequest,
): Answer | Errand | Promise<Answer | Errand> {
  const member = room.member(visit.memberId);
  if (!member || !room.hosts(visit) || room.isClosed) {
    return refuse("not-in-room");
  }
  if (member.applied.includes(request.id)) return undefined;
  if (request.id < lastRequest(member)) return refuse("stale-request");
  switch (request.type) {
    case "act":
    case "resign":
      return move(room, visit, member, request);
    case "chat":
    case "react":
      return say(room, member, request);
    case "leave":
      return leave(room, visit);
    case "proof":
      return openProof(room);
    case "nonce":
      return issueNonce(room, visit);
    case "link":
      return { errand: link(room, visit, request) };
    case "equip":
      return { errand: equip(room, visit, request, member) };
    case "wear":
      return { errand: wear(room, visit, request, member) };
    default:
      if (request.type === "ready" && room.isOnLastMatch) {
        return refuse("host-draining");
      }
      return room.edit(visit, request, (draft, self) =>
        change(draft, self, request),
      );
  }
}

type Edit = RequestOf<
  | "sit"
  | "rename"
  | "configure"
  | "addBot"
  | "remove"
  | "kit"
  | "prepare"
  | "ready"
  | "unready"
  | "unlink"
  | "choose"
>;

function change(draft: Draft, self: Member, edit: Edit): Refusal | undefined {
  const { room } = draft;
  const busy = isBetweenMatches(room) ? undefined : refuse("room-busy");
  const notOwner = room.owner === self.id ? undefined : refuse("not-owner");
  const notSeated = self.seated ? undefined : refuse("not-seated");
  switch (edit.type) {
    case "sit":
      return sit(draft, self);
    case "rename":
      self.name = edit.name;
      self.avatar = edit.avatar ?? self.avatar;
      return undefined;
    case "configure":
      return notOwner ?? busy ?? configure(draft, edit);
    case "addBot":
      return notOwner ?? busy ?? addBot(draft, edit.strength);
    case "remove": {
      if (edit.member === self.id) return refuse("no-such-member");
      const isPlayer = room.members.some(
        ({ id, seated }) => seated && id === edit.member,
      );
      return notOwner ?? ((isPlayer && busy) || depart(room, edit.member));
    }
    case "kit":
      return notSeated ?? busy ?? bringKit(draft, self, edit.kit);
    case "prepare":
      return (
        notSeated ?? busy ?? prepare(draft, self, edit.condition, edit.request)
      );
    case "ready":
      if (notSeated ?? busy) return notSeated ?? busy;
      if (edit.commitment !== commitmentTo(room.next.secret)) {
        return refuse("stale-commitment");
      }
      self.entropy = edit.entropy;
      return readyRefusal(draft, self);
    case "unready":
      if (room.phase === "playing") return busy;
      if (!isBound(room)) callOffStart(room);
      self.entropy = null;
      return notSeated;
    case "unlink":
      return setWallet(draft, self, null);
    case "choose":
      return choose(draft, self, edit.effects);
  }
}

/** Where the others play on, a second resignation would only lengthen the log. */
function hasResigned({ log, outcome }: Match, seat: Seat): boolean {
  return (
    !outcome && log.some((one) => one.kind === "forfeit" && one.seat === seat)
  );
}

async function move(
  room: Room,
  visit: Visit,
  member: Member,
  request: RequestOf<"act" | "resign">,
): Promise<Answer> {
  if (!room.live) return refuse("no-match");
  const seat = seatOf(room.record, member.id);
  if (seat === null) return refuse("not-seated");
  if (request.type === "resign" && hasResigned(room.live.match, seat)) {
    return undefined;
  }
  const acceptance = { visit, requestId: request.id };
  const refusal = await (request.type === "act"
    ? room.live.play(seat, request, acceptance)
    : room.live.forfeit(seat, acceptance));
  if (refusal) return refusal;
  // The journal has this id beside the entry, so the record need not be saved for it.
  noteApplied(member, request.id);
  return ALREADY_TOLD;
}

function say(
  room: Room,
  member: Member,
  request: RequestOf<"chat" | "react">,
): Answer {
  const line = room.chat.say(room.wiring, member, request);
  if (isRefusal(line)) return line;
  noteApplied(member, request.id);
  room.tellAll({ type: "chat", lines: [line] });
  return undefined;
}

async function leave(room: Room, visit: Visit): Promise<Answer> {
  const seat = seatOf(room.record, visit.memberId);
  if (room.live && !room.live.match.outcome && seat !== null) {
    const refusal = await room.live.forfeit(seat);
    if (refusal && refusal.code !== "match-over") return refusal;
  }
  const unsaved = await room.commit(
    (draft) => depart(draft.room, visit.memberId),
    async (record) => {
      await room.wiring.journal.saveRoom(record);
      room.endVisit(visit, null);
    },
  );
  // Queued behind the end of any match that the leaver forfeited, so its proof is written first.
  room.later(async () => {
    if (room.record.owner === "" && !isOwing(room.record)) await room.close();
  });
  return unsaved;
}

function openProof({ game, record, wiring }: Room): Answer | Errand {
  if (game.proof === "sealed") return refuse("proof-sealed");
  if (!record.match?.result) return refuse("no-proof");
  const read = wiring.journal.proof(record.match.origin.matchId);
  return {
    errand: read.then((proof) =>
      proof ? { result: proof } : refuse("no-proof"),
    ),
  };
}
