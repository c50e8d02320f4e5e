// Requests that make, look at or enter a party.
import { equalBytes } from "@noble/curves/utils.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Seated } from "../../protocol/messages.ts";
import type { RequestOf } from "../../protocol/requests.ts";
import { admit, memberWithToken } from "../parties/membership.ts";
import type { Party } from "../parties/party.ts";
import { lastRequest } from "../record/applied-requests.ts";
import { isKeptOut } from "../room/keep-out.ts";
import type { Answer } from "./answer.ts";
import { creationRefusal, type HostParts, isTabsOwn } from "./calls.ts";
import type { Connection } from "./connection.ts";

export async function createParty(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"createParty">,
): Promise<Answer> {
  const { parties } = host;
  const party =
    parties.partyOf(request.token) ??
    (connection.session && refuse("already-in-room")) ??
    creationRefusal(host, connection) ??
    (await parties.create(request, connection.address));
  return isRefusal(party)
    ? party
    : enterParty(party, connection, request.token);
}

export async function peekParty(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"peekParty">,
): Promise<Answer> {
  const party = findParty(host, connection, request);
  return isRefusal(party) ? party : { result: party.summary };
}

export async function joinParty(
  host: HostParts,
  connection: Connection,
  request: RequestOf<"joinParty">,
): Promise<Answer> {
  const party = findParty(host, connection, request);
  if (isRefusal(party)) return party;
  const { token, organiserKey } = request;
  const isOperator =
    organiserKey !== undefined &&
    (isTabsOwn(host, connection) ||
      equalBytes(
        hexToBytes(organiserKey),
        hexToBytes(host.parties.secrets.organiserKey(party.code)),
      ));
  if (organiserKey && !isOperator) return refuse("bad-organiser-key");
  const isKnown = memberWithToken(party.record, token) !== undefined;
  if (!isKnown && connection.session) return refuse("already-in-room");
  if (isKnown && !isOperator) return enterParty(party, connection, token);
  const isBarred =
    !isOperator &&
    isKeptOut(party.record, host.services.key, token, connection.address);
  if (isBarred) return refuse("kept-out-of-party");
  const refusal = await party.queue.run(() =>
    party.edit((draft) => admit(draft, { ...request, isOperator })),
  );
  return refusal ?? enterParty(party, connection, token);
}

/** Connects the token's holder to their party. Asking again on the same connection changes nothing. */
export function enterParty(
  party: Party,
  connection: Connection,
  token: string,
): Promise<Answer> {
  return party.queue.run(async () => {
    if (party.queue.isClosed) return refuse("party-gone");
    const member = memberWithToken(party.record, token);
    const { session } = connection;
    if (
      session &&
      (session.code !== party.code || session.memberId !== member?.id)
    )
      return refuse("already-in-room");
    if (!member) return refuse("bad-token");
    const result: Seated = {
      code: party.code,
      lastRequest: lastRequest(member),
    };
    const refusal = session
      ? undefined
      : await party.attach(connection, member.id);
    return refusal ?? { result };
  });
}

/** Within the same limit on wrong guesses as rooms' codes. A member's own token always gets in. */
function findParty(
  { parties, wrongCodes }: HostParts,
  { channel }: Connection,
  request: { code: string; token?: string },
): Party | Refusal {
  const party = parties.withCode(request.code);
  if (party && request.token && memberWithToken(party.record, request.token))
    return party;
  if (wrongCodes.isSpent(channel)) return refuse("too-many-wrong-codes");
  if (!party) wrongCodes.of(channel).take();
  return party ?? refuse("party-gone");
}
