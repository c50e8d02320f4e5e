// Requests that greet the host, and that find, make or enter a room.
import { isRefusal } from "../../engine/refusal.ts";
import { refuse } from "../../protocol/errors.ts";
import { helloStatement } from "../../protocol/host-identity.ts";
import {
  type KnownRules,
  PROTOCOL_VERSION,
  type Referral,
  type Results,
  type Seated,
} from "../../protocol/messages.ts";
import { isSameJson } from "../../protocol/patch.ts";
import type { RequestOf } from "../../protocol/requests.ts";
import { memberWithToken } from "../parties/membership.ts";
import { lastRequest } from "../record/applied-requests.ts";
import {
  publicList,
  roomElsewhere,
  withSpareHost,
} from "../registry/listing.ts";
import type { Room } from "../room.ts";
import { upgradeRefusal } from "../room/client-versions.ts";
import { openGames } from "../room/invitation-only.ts";
import { isKeptOut } from "../room/keep-out.ts";
import { holderOf } from "../room/members.ts";
import { roomSummary } from "../room/views.ts";
import type { Answer } from "./answer.ts";
import { creationRefusal, type HostParts } from "./calls.ts";
import type { Connection } from "./connection.ts";
import { enterParty } from "./party-entry.ts";

/** Nearly every client names the same versions, so connections share one copy. */
let lastNamedRules: KnownRules = {};

export function hello(
  { services }: HostParts,
  connection: Connection,
  { protocol, challenge, rules }: RequestOf<"hello">,
): Answer {
  if (connection.isGreeted) return refuse("hello-first");
  if (protocol !== PROTOCOL_VERSION) return refuse("wrong-protocol");
  connection.isGreeted = true;
  if (rules) {
    if (!isSameJson(rules, lastNamedRules)) lastNamedRules = rules;
    connection.knownRules = lastNamedRules;
  }
  const { key, kind, chain, freeItems } = services;
  const result: Results["hello"] = {
    protocol,
    key: key.publicKey,
    kind,
    games: openGames(services),
    chain: chain !== null,
    freeItems,
    signature: key.sign(helloStatement(challenge, connection.channel.binding)),
  };
  return { result };
}

export async function list({ services }: HostParts): Promise<Answer> {
  return { result: await publicList(services.directory) };
}

export async function peek(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"peek">,
): Promise<Answer> {
  const room = await findRoom(host, connection, request);
  if (!("record" in room)) return room;
  const result = roomSummary(room.record, room.game);
  // A page offers no seat that it sees it would be refused, so this is all that the room hears of that guest.
  if (result.locked) host.missedGuests.refused("room-locked", room);
  else if (result.players >= result.capacity && !room.record.listed) {
    host.missedGuests.refused("room-full", room);
  }
  return { result };
}

export async function resume(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"resume">,
): Promise<Answer> {
  const party = host.parties.withCode(request.code);
  if (party && memberWithToken(party.record, request.token))
    return enterParty(party, connection, request.token);
  if (party && isKeptOut(party.record, host.services.key, request.token, null))
    return refuse("kept-out-of-party");
  const room = await findRoom(host, connection, request);
  return "record" in room ? enter(room, connection, request.token) : room;
}

export async function join(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"join">,
): Promise<Answer> {
  const room = await findRoom(host, connection, request);
  if (!("record" in room)) return room;
  const { token, watch = false } = request;
  if (!connection.session) {
    const member = await host.registry.reserveSeat(room, request, {
      watch,
      knownRules: connection.knownRules,
    });
    if (isRefusal(member)) {
      host.missedGuests.refused(member.code, room);
      return member;
    }
  }
  return enter(room, connection, token);
}

export async function create(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"create">,
): Promise<Answer> {
  const { registry, services } = host;
  const { address } = connection.channel;
  const room =
    registry.roomOf(request.token) ??
    (connection.session && refuse("already-in-room")) ??
    creationRefusal(host, connection) ??
    (await registry.create({
      ...request,
      owner: request,
      address,
      knownRules: connection.knownRules,
    }));
  return "record" in room
    ? enter(room, connection, request.token)
    : withSpareHost(services.directory, room);
}

export async function quickMatch(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"quickMatch">,
): Promise<Answer> {
  const { registry, matchmaker, services } = host;
  const earlier = registry.roomOf(request.token);
  if (earlier) return enter(earlier, connection, request.token);
  if (connection.session) return refuse("already-in-room");
  const answer = await matchmaker.search({
    game: request.game,
    searcher: request,
    knownRules: connection.knownRules,
    address: connection.channel.address,
    creationRefusal: creationRefusal(host, connection),
    enter: (room) => enter(room, connection, request.token),
  });
  return isRefusal(answer) ? withSpareHost(services.directory, answer) : answer;
}

/** The room with a code, within the limit on wrong guesses. A seat's own token always gets in. */
async function findRoom(
  { registry, parties, wrongCodes, services, missedGuests }: HostParts,
  { channel }: Connection,
  request: RequestOf<"peek" | "join" | "resume">,
): Promise<Room | Referral> {
  const code = request.code.toUpperCase();
  const room = registry.rooms.get(code);
  // Quick match may have moved the seat since the client stored its code.
  const moved =
    !room && request.type === "resume" && registry.roomOf(request.token);
  if (moved) return moved;
  if (room && request.type !== "peek" && holderOf(room.record, request.token))
    return room;
  // Past the limit a right code is refused like a wrong one, or guessing would still pay.
  if (wrongCodes.isSpent(channel)) return refuse("too-many-wrong-codes");
  if (room) {
    const isBarred =
      request.type !== "peek" &&
      isKeptOut(room.record, services.key, request.token, channel.address);
    return isBarred ? refuse("kept-out") : room;
  }
  if (parties.withCode(code))
    return refuse(request.type === "resume" ? "bad-token" : "is-party");
  if (registry.isAwaitingRules(code)) return refuse("rules-missing");
  // An old seat or invite is no guess, and a whole class at one address may hold one.
  const isGuess = !registry.wasClosedLately(code);
  if (isGuess) wrongCodes.of(channel).take();
  if (request.type === "resume") return refuse("room-gone");
  const referral = await roomElsewhere(
    services.directory,
    code,
    channel.address,
  );
  if (!referral.link) missedGuests.refused("room-gone");
  else if (isGuess) wrongCodes.of(channel).giveBack();
  return referral;
}

/** Connects the token's holder to their room. Asking again on the same connection changes nothing. */
function enter(
  room: Room,
  connection: Connection,
  token: string,
): Promise<Answer> {
  return room.enqueue(async () => {
    if (!room.isOpen) return refuse("room-gone");
    const member = holderOf(room.record, token);
    const { session } = connection;
    if (
      session &&
      (session.code !== room.code || session.memberId !== member?.id)
    ) {
      return refuse("already-in-room");
    }
    if (!member) return refuse("bad-token");
    const tooOld = upgradeRefusal(
      connection.knownRules,
      room.record,
      room.game,
    );
    if (tooOld) return tooOld;
    if (!session) await room.attach(connection, member.id);
    const result: Seated = {
      code: room.code,
      lastRequest: lastRequest(member),
    };
    return { result };
  });
}
