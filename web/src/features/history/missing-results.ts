// A player who leaves a match, or loses their seat, is not there to hear how it ends.
// So History asks each such match's host, with a request that needs no seat.
import type { Client } from "../../../../host/client/client.ts";
import { DUEL_GAME } from "../../../../host/games/bingo-duel/public.ts";
import type { Results } from "../../../../host/protocol/messages.ts";
import type { PageCatalog } from "../../catalog/catalog.ts";
import { type HostConnector, ownHostId } from "../../platform/hosts.ts";
import { pageConfig } from "../../platform/page-config.ts";
import { type Ending, resultFor } from "../../session/outcome.ts";
import { countClimb } from "../profile/climb.ts";
import { countResult } from "../profile/profile.svelte.ts";
import {
  changeMatch,
  matchIdOf,
  type SavedMatch,
  savedMatches,
} from "./archive.ts";
import { keepProof } from "./keep-proof.ts";
import { missingResults } from "./missing-status.svelte.ts";

const POLL_MS = 3000;
/** The refusals of a host that has forgotten the match, and of one too old for the request. */
const NO_RECORD = ["no-such-match", "bad-request"];

interface Search {
  hosts: HostConnector;
  games: PageCatalog;
  /** Matches played before this time are not asked about. */
  since: number;
  signal: AbortSignal;
}

function isIncomplete({
  game,
  result,
  hasOpenProof,
  check,
}: SavedMatch): boolean {
  // A host's word on a duel is worth nothing.
  if (game === DUEL_GAME) return false;
  return !result || Boolean(hasOpenProof && !result.noContest && !check);
}

/** Keeps asking until every result is known or past knowing, or until `signal` aborts. */
export async function fetchMissingResults(search: Search): Promise<void> {
  const missing = (await savedMatches()).filter(
    (match) => match.playedAt >= search.since && isIncomplete(match),
  );
  if (missing.length === 0) return;
  const config = await pageConfig();
  if (search.signal.aborted) return;
  // An entry from before hosts were stored was most likely played on this page's own.
  const hostOf = (match: SavedMatch): string | null =>
    match.hostId ?? ownHostId(config);
  const asked = [...new Set(missing.map(hostOf))].map(async (hostId) => {
    const matches = missing.filter((match) => hostOf(match) === hostId);
    if (hostId === null) return missingResults.note(matches, "no-record");
    const client = await search.hosts.connect(config, hostId).catch(() => null);
    if (!client) return missingResults.note(matches, "host-away");
    await askHost(client, matches, search).finally(() => client.close());
  });
  await Promise.all(asked);
}

async function askHost(
  client: Client,
  matches: SavedMatch[],
  { games, signal }: Search,
): Promise<void> {
  const open = new Set(matches);
  // A dial is left to finish or fail, since browsers log a warning for one that is cut short.
  signal.addEventListener("abort", () => {
    void client
      .until(({ link, trouble }) => link !== "connecting" || trouble)
      .then(() => client.close());
  });
  client.subscribe(({ trouble }) => {
    if (trouble && !signal.aborted) missingResults.note([...open], "host-away");
  });
  while (!signal.aborted) {
    for (const match of open) {
      const matchId = matchIdOf(match);
      const reply = await client.request("result", { matchId });
      if (signal.aborted) return;
      if (reply.ok) {
        open.delete(match);
        await keepResult(match, reply.result, games);
      } else if (NO_RECORD.includes(reply.refusal.code)) {
        open.delete(match);
        missingResults.note([match], "no-record");
        // With no result ever to come, walking out stands as the loss that the player was told of.
        if (match.players[match.seat]?.hasLeft) await countOnce(match, "lost");
      } else if (reply.refusal.code === "no-proof") {
        missingResults.note([match], "live");
      }
    }
    if (open.size === 0) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

async function keepResult(
  match: SavedMatch,
  { result, proof }: Results["result"],
  games: PageCatalog,
): Promise<void> {
  const ending = resultFor(result.outcome, match.seat);
  if (ending !== "called-off") await countOnce(match, ending);
  // A result that this seat saw for itself stands, and the proof is held to it.
  const known = match.result ?? result;
  if (!match.result) countClimb(match.game, { ...match, result });
  await changeMatch(match.key, { result: known });
  if (proof) await keepProof({ ...match, result: known }, proof, games);
  missingResults.found(match);
}

/** The archive's transaction picks one tab to count, when several hear the answer together. */
async function countOnce(
  { key, game, hostId }: SavedMatch,
  ending: Ending,
): Promise<void> {
  // The page that stored an entry with no host counted it already, if the player left.
  if (!hostId) return;
  const before = await changeMatch(key, { isCounted: true });
  if (before && !before.isCounted && !before.result) {
    countResult(key, game, ending);
  }
}
