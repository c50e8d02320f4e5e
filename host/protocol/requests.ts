import * as v from "valibot";
import {
  hexBytes,
  type Schema,
  typedText,
  wholeNumber,
} from "../engine/schema.ts";
import { STRENGTHS } from "../engine/set-up.ts";
import { LIMITS } from "./limits.ts";
import { REACTIONS, WAIT_MODES } from "./messages.ts";
import { visibleName } from "./names.ts";

const word = v.pipe(v.string(), v.regex(/^[\w:-]{1,40}$/, "Expected an id."));
const alias = v.pipe(
  v.string(),
  v.regex(/^0x[0-9a-f]{64}$/, "Expected an id."),
);
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const strength = v.picklist(STRENGTHS);
const name = v.pipe(
  typedText(LIMITS.nameLength, "A name"),
  v.transform(visibleName),
  v.nonEmpty("A name needs a letter, digit or symbol that can be seen."),
);
const tokenId = v.pipe(
  v.string(),
  v.regex(/^(0|[1-9]\d{0,76})$/, "Expected a token id in decimal."),
);

/** The client makes up its own seat token, so a repeated `create` or `join` finds the same seat. */
const token = hexBytes(32);
const newcomer = { token, name, avatar: v.optional(word, "default") };
const roomOptions = {
  settings: v.optional(v.unknown()),
  listed: v.optional(v.boolean()),
  locked: v.optional(v.boolean()),
  capacity: v.optional(wholeNumber(1, 64)),
};

function request<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<
  { type: v.LiteralSchema<Type, undefined>; id: typeof count } & Fields,
  undefined
> {
  return v.object({ type: v.literal(type), id: count, ...fields });
}

export const requestSchema = v.variant(
  "type",
  [
    request("act", {
      input: v.unknown(),
      turn: v.optional(count),
      signature: v.optional(hexBytes(64)),
    }),
    request("hello", {
      protocol: count,
      challenge: hexBytes(32),
      rules: v.optional(v.record(word, count)),
    }),
    request("list", {}),
    request("conclusions", {
      matchId: v.union([word, alias], "Expected an id."),
    }),
    request("result", { matchId: word }),
    request("peek", { code: word }),
    request("create", {
      ...newcomer,
      ...roomOptions,
      game: word,
      bots: v.optional(v.pipe(v.array(strength), v.maxLength(64))),
    }),
    request("quickMatch", { ...newcomer, game: word }),
    request("join", {
      ...newcomer,
      code: word,
      watch: v.optional(v.boolean()),
    }),
    request("resume", { code: word, token }),

    request("leave", {}),
    request("sit", {}),
    request("rename", { name, avatar: v.optional(word) }),
    request("configure", roomOptions),
    request("addBot", { strength }),
    request("remove", { member: word, keepOut: v.optional(v.boolean()) }),
    request("kit", { kit: v.unknown() }),
    request("prepare", { condition: word, request: v.unknown() }),
    request("ready", {
      commitment: hexBytes(32),
      entropy: hexBytes(32),
      watchKits: v.optional(v.boolean()),
    }),
    request("unready", {}),
    request("resign", {}),
    request("wait", { matchId: word, mode: v.picklist(WAIT_MODES) }),
    request("proof", {}),
    request("chat", { text: typedText(LIMITS.chatLength, "A chat line") }),
    request("react", { reaction: v.picklist(REACTIONS) }),

    request("nonce", {}),
    request("link", {
      message: v.string(),
      signature: v.pipe(v.string(), v.regex(/^0x([0-9a-fA-F]{2})*$/)),
    }),
    request("unlink", {}),
    request("equip", { tokenIds: v.array(tokenId) }),
    request("wear", { tokenIds: v.pipe(v.array(tokenId), v.maxLength(16)) }),
    request("choose", { effects: v.array(word) }),

    request("createParty", newcomer),
    request("peekParty", { code: word }),
    request("joinParty", {
      ...newcomer,
      code: word,
      screen: v.optional(v.boolean()),
      claim: v.optional(word),
      organiserKey: v.optional(hexBytes(32)),
    }),
    request("sitOut", { sittingOut: v.boolean() }),
    request("vote", { game: v.nullable(word) }),
    request("pastNights", {}),
    request("planRound", {
      game: v.nullable(word),
      settings: v.optional(v.unknown()),
    }),
    request("deal", {}),
    request("stopRound", {}),
    request("endNight", {}),
    request("lockParty", { locked: v.boolean() }),
    request("handOver", { member: word }),
    request("answerClaim", { member: word, allow: v.boolean() }),
    request("deleteParty", {}),
  ],
  "The host does not know that request.",
);

const BY_TYPE = new Map<unknown, Schema<Request>>(
  requestSchema.options.map((one) => [one.entries.type.literal, one]),
);

/** Goes straight to the request's own schema, where `requestSchema` would try each type before it. */
export function schemaFor(data: unknown): Schema<Request> {
  const type = (data as { type?: unknown } | null)?.type;
  return BY_TYPE.get(type) ?? requestSchema;
}

/** A request after its schema has passed it. */
export type Request = v.InferOutput<typeof requestSchema>;
export type RequestType = Request["type"];
export type RequestOf<Type extends RequestType> = Extract<
  Request,
  { type: Type }
>;

/** What a client fills in for one type of request. */
export type Fields<Type extends RequestType> = Omit<
  Extract<v.InferInput<typeof requestSchema>, { type: Type }>,
  "type" | "id"
>;
