import { type Ending, resultFor } from "../../session/outcome.ts";
import { countResult } from "../profile/profile.svelte.ts";
import { changeMatch } from "./archive.ts";

/** The chain has the last word on a staked match, in History and in the profile's record. */
export async function keepSettlement(
  key: string,
  settledAs: Ending,
): Promise<void> {
  const before = await changeMatch(key, { settledAs, isCounted: true });
  if (!before || before.settledAs) return;
  const { game, result, seat } = before;
  if (!result) return countResult(key, game, settledAs);
  const atTable = resultFor(result.outcome, seat);
  if (atTable !== settledAs)
    countResult(`${key} overruled`, game, settledAs, atTable);
}
