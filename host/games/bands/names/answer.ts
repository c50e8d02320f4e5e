import type { BandFact, BandQuestion } from "../facts.ts";
import type { BandIndex } from "./band-index.ts";
import { describeBand } from "./letters.ts";

/** Answers from one index. Choosing the index for `question.list` is the caller's job. */
export function answerFrom(
  index: BandIndex,
  { typed }: BandQuestion,
): BandFact {
  const listed = index.find(typed);
  if (listed)
    return { known: true, band: describeBand(listed.name, listed.aliases) };
  const suggestion = index.suggest(typed)?.name ?? null;
  return { known: false, band: describeBand(typed), suggestion };
}
