import type { Game } from "../../engine/game.ts";
import { nth } from "../../engine/indexed.ts";
import { commitmentTo } from "../../engine/seed.ts";
import type {
  ItemOffer,
  MatchInfo,
  PersonView,
  PlayerView,
  RoomSummary,
  RoomView,
} from "../../protocol/room-view.ts";
import { isBound, memberOf, playersOf, seatOf } from "../record/queries.ts";
import type { Member, RoomRecord } from "../record/record.ts";
import { isSearching } from "./quick-match.ts";
import { seatRefusal } from "./seating.ts";
import { itemSource } from "./settings.ts";

type IsOnline = (memberId: string) => boolean;

function personView(member: Member, isOnline: IsOnline): PersonView {
  const { id, name, avatar, bot, skins } = member;
  return { id, name, avatar, bot, skins, online: bot !== null || isOnline(id) };
}

function playerView(
  member: Member,
  game: Game,
  isOnline: IsOnline,
): PlayerView {
  return {
    ...personView(member, isOnline),
    ready: member.bot !== null || member.entropy !== null,
    wins: member.wins,
    wallet: member.wallet,
    hasLoadout: member.loadout.length > 0,
    // A bot picks its kit as the match starts.
    kit: member.bot ? null : (game.showKit?.(member.kit) ?? null),
  };
}

function itemOffer(game: Game, settings: unknown): ItemOffer | null {
  const source = itemSource(game, settings);
  if (!game.items || source === "none") return null;
  const { kind, most } = game.items;
  const effects = Object.entries(game.items.effects).map(
    ([effect, { name }]) => {
      const useless = game.items?.uselessIn?.(settings, effect);
      return { effect, name, ...(useless && { useless }) };
    },
  );
  return { kind, source, most, effects };
}

/** An object as JSON, less its braces. */
function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

function matchInfo(
  room: RoomRecord,
  isOnline: IsOnline,
): Omit<MatchInfo, "seat"> | null {
  if (!room.match) return null;
  const { origin, rulesVersion, setUp, players, result, conclusions } =
    room.match;
  return {
    id: origin.matchId,
    rulesVersion,
    commitment: commitmentTo(origin.secret),
    players: players.map(({ id, avatar }, seat) => {
      const { name, bot } = nth(setUp.seats, seat);
      const skins = memberOf(room, id)?.skins ?? [];
      return {
        id,
        name,
        avatar,
        bot,
        skins,
        online: bot !== null || isOnline(id),
      };
    }),
    conditions: origin.conditions,
    result,
    conclusions,
  };
}

/** Writes out what everyone may know once, and gives a function that makes a member's `room` message of it. */
export function roomFrames(
  room: RoomRecord,
  game: Game,
  isOnline: IsOnline,
): (member: Member) => string {
  const match = matchInfo(room, isOnline);
  const shared: Omit<RoomView, "you" | "match"> = {
    code: room.code,
    game: room.game,
    rulesVersion: game.rulesVersion,
    phase: room.phase,
    settings: room.settings,
    listed: room.listed,
    locked: room.locked,
    seats: { ...game.seats, capacity: room.capacity },
    searching: isSearching(room, game),
    atParty: room.party !== null,
    solo: game.solo?.(room.settings) ?? false,
    friendsOnly: game.friendsOnly?.(room.settings) !== undefined,
    proof: game.proof,
    items: itemOffer(game, room.settings),
    owner: room.owner,
    players: playersOf(room).map((one) => playerView(one, game, isOnline)),
    spectators: room.members
      .filter(({ seated }) => !seated)
      .map((one) => personView(one, isOnline)),
    commitment: commitmentTo(room.next.secret),
    preparations: room.preparations,
    conditions: room.conditions,
    binding: isBound(room),
  };
  const sharedFields = fieldsOf(shared);
  const matchFields = match && fieldsOf(match);
  return ({ id, seated, kit, wallet, loadout, readyWithdrawn }) => {
    const you: RoomView["you"] = {
      id,
      seated,
      kit,
      wallet,
      loadout,
      readyWithdrawn,
    };
    const ownMatch =
      matchFields && `{${matchFields},"seat":${seatOf(room, id)}}`;
    return `{"type":"room","room":{${sharedFields},"you":${JSON.stringify(you)},"match":${ownMatch}}}`;
  };
}

export function roomSummary(room: RoomRecord, game: Game): RoomSummary {
  const players = playersOf(room).length;
  return {
    code: room.code,
    game: room.game,
    phase: room.phase,
    settings: room.settings,
    ownerName: memberOf(room, room.owner)?.name ?? "",
    players,
    capacity: room.capacity,
    spectators: room.members.length - players,
    open: !room.locked && seatRefusal(room, game) === undefined,
    locked: room.locked,
  };
}
