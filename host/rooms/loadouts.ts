// Wallets and what a seat brings. The chain is asked outside the room's queue, so a slow RPC
// holds nobody up; the room is checked again when the answer comes.
import { freeItem } from "../engine/bot-driver.ts";
import type { Game } from "../engine/game.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { Item } from "../engine/set-up.ts";
import { refuse } from "../protocol/errors.ts";
import type { RequestOf } from "../protocol/requests.ts";
import { signInResources } from "../protocol/sign-in.ts";
import type { Answer } from "./answer.ts";
import type { LoadoutRule } from "./ports.ts";
import {
  isBetweenMatches,
  type Member,
  playersOf,
  type RoomRecord,
} from "./record.ts";
import type { Room } from "./room.ts";
import { type Draft, itemSource } from "./seating.ts";
import type { Visit } from "./visit.ts";

const NONCE_BYTES = 16;
const NONCE_LIFE_MS = 5 * 60_000;

export function loadoutRule(game: Game, settings: unknown): LoadoutRule | null {
  if (!game.items || itemSource(game, settings) !== "owned") return null;
  const { kind, effects, most } = game.items;
  return { game: game.id, kind, effects: Object.keys(effects), most };
}

function frozenRefusal(room: RoomRecord, member: Member): Refusal | undefined {
  if (!member.seated) return refuse("not-seated");
  return isBetweenMatches(room) ? undefined : refuse("loadout-frozen");
}

function loadoutRefusal(
  { room, game }: Pick<Draft, "room" | "game">,
  member: Member,
  source: "chosen" | "owned",
  length: number,
): Refusal | undefined {
  const offered = itemSource(game, room.settings);
  if (!game.items || offered === "none") return refuse("no-items-here");
  if (offered !== source) return refuse("wrong-item-source");
  const frozen = frozenRefusal(room, member);
  if (frozen) return frozen;
  const { most, kind } = game.items;
  if (length > most) {
    const message = `A loadout holds at most ${most} ${kind}s.`;
    return refuse("loadout-too-long", message);
  }
  if (source === "owned" && !member.wallet) return refuse("no-wallet");
  return undefined;
}

function setLoadout(room: RoomRecord, member: Member, items: Item[]): void {
  if (items.length > 0 && member.loadout.length === 0) {
    // A player with no loadout must know that they face one before they are ready.
    for (const player of playersOf(room)) {
      if (player !== member && player.loadout.length === 0) {
        player.entropy = null;
      }
    }
  }
  member.loadout = items;
}

export function choose(
  draft: Draft,
  member: Member,
  effects: string[],
): Refusal | undefined {
  const { room, game } = draft;
  const refusal = loadoutRefusal(draft, member, "chosen", effects.length);
  if (refusal) return refusal;
  const known = Object.keys(game.items?.effects ?? {});
  if (effects.some((one) => !known.includes(one))) {
    return refuse("unknown-effect");
  }
  if (new Set(effects).size < effects.length) return refuse("loadout-repeats");
  const items = effects.map((effect) => freeItem(game, effect));
  setLoadout(room, member, items);
  return undefined;
}

export function setWallet(
  { room, game }: Draft,
  member: Member,
  wallet: string | null,
): Refusal | undefined {
  const frozen = frozenRefusal(room, member);
  if (frozen || member.wallet === wallet) return frozen;
  if (wallet && room.members.some((other) => other.wallet === wallet)) {
    return refuse("wallet-seated");
  }
  member.wallet = wallet;
  member.skins = [];
  if (itemSource(game, room.settings) === "owned") member.loadout = [];
  return undefined;
}

export function issueNonce({ wiring }: Room, visit: Visit): Answer {
  if (!wiring.chain) return refuse("no-chain");
  const nonce = wiring.randomHex(NONCE_BYTES);
  visit.nonce = { nonce, expiresAt: wiring.clock.now() + NONCE_LIFE_MS };
  return { result: { nonce } };
}

export async function link(
  room: Room,
  visit: Visit,
  request: RequestOf<"link">,
): Promise<Answer> {
  const { chain, clock, key, isOwnPage } = room.wiring;
  if (!chain) return refuse("no-chain");
  const issued = visit.nonce;
  visit.nonce = null;
  if (!issued || clock.now() > issued.expiresAt) return refuse("nonce-expired");

  const resources = signInResources(key.publicKey, room.code, visit.memberId);
  const expected = { nonce: issued.nonce, resources, isOwnPage };
  const signer = await chain.wallets.verify(request, expected);
  if (isRefusal(signer)) return signer;
  return room.enqueue(() =>
    room.edit(visit, request, (draft, member) =>
      setWallet(draft, member, signer.address),
    ),
  );
}

export async function equip(
  room: Room,
  visit: Visit,
  request: RequestOf<"equip">,
  asker: Member,
): Promise<Answer> {
  const { game, record, wiring } = room;
  const { tokenIds } = request;
  const { wallet } = asker;
  const now = { room: record, game };
  const refusal = loadoutRefusal(now, asker, "owned", tokenIds.length);
  if (refusal) return refusal;
  const rule = loadoutRule(game, record.settings);
  if (!wiring.chain || !rule || !wallet) return refuse("no-chain");

  visit.latestEquip = request.id;
  const items =
    tokenIds.length === 0
      ? []
      : await wiring.chain.loadouts.check(wallet, tokenIds, rule);
  if (isRefusal(items)) return items;
  return room.enqueue(() =>
    room.edit(visit, request, (draft, member) => {
      const late = loadoutRefusal(draft, member, "owned", items.length);
      if (late) return late;
      if (visit.latestEquip !== request.id || member.wallet !== wallet) {
        return refuse("superseded");
      }
      setLoadout(draft.room, member, items);
      return undefined;
    }),
  );
}

export async function wear(
  room: Room,
  visit: Visit,
  request: RequestOf<"wear">,
  { wallet }: Member,
): Promise<Answer> {
  const { chain } = room.wiring;
  if (!chain) return refuse("no-chain");
  if (!wallet) return refuse("no-wallet", "Link a wallet to wear its skins.");
  const skins = await chain.skins.check(wallet, request.tokenIds);
  if (isRefusal(skins)) return skins;
  return room.enqueue(() =>
    room.edit(visit, request, (_draft, member) => {
      if (member.wallet !== wallet) return refuse("superseded");
      member.skins = skins;
      return undefined;
    }),
  );
}
