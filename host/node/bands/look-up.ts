import type { Clock } from "../../engine/clock.ts";
import type { BandFact, BandQuestion } from "../../games/bands/facts.ts";
import { LIMITS } from "../../games/bands/limits.ts";
import { answerFrom } from "../../games/bands/names/answer.ts";
import { wellKnownIndex } from "../../games/bands/well-known.ts";
import type { Log } from "../../rooms/ports/index.ts";
import { LocalIndex, prepareWellKnown } from "./local-index.ts";
import { MusicBrainz, type MusicBrainzOptions } from "./musicbrainz.ts";

/** Short of the time for which the game holds a player's clock, so that the answer still counts. */
const ANSWER_WITHIN_MS = LIMITS.lookUpMs - 1000;

interface Sources {
  dataDir: string;
  clock: Clock;
  log: Log | undefined;
  musicBrainz: MusicBrainzOptions | undefined;
}

/** Looks in the well-known list, then the imports, then MusicBrainz. No failure reaches the room. */
export async function createLookUp(
  sources: Sources,
): Promise<(question: BandQuestion) => BandFact | Promise<BandFact>> {
  await prepareWellKnown();
  const { dataDir, clock, log } = sources;
  const report = (message: string) => (error: unknown) => {
    log?.error({ cause: (error as Error).message }, message);
  };
  const localIndex = new LocalIndex(
    dataDir,
    report("Imported bands did not load"),
  );
  void localIndex.refresh();
  const musicBrainz =
    sources.musicBrainz && new MusicBrainz(sources.musicBrainz);

  async function lookFurther(question: BandQuestion): Promise<BandFact> {
    // However long it takes: the rules then say that the name was not checked in time, which is true.
    await localIndex.refresh();
    const deadline = clock.now() + ANSWER_WITHIN_MS;
    const local = answerFrom(localIndex.index, question);
    if (local.known) return local;
    const found = await musicBrainz
      ?.find(question.typed, deadline)
      .catch(report("A band look-up failed"));
    if (!found) return local;
    // Prefer our own entry, or a listed band could be played again under an alias from MusicBrainz.
    const { index } = localIndex;
    const listed = index.find(found.name);
    const { starts } = index.describe(
      { ...found, name: (listed ?? found).name },
      question.typed,
    );
    const band = index.describe(listed ?? found, found.name);
    return { known: true, band: { ...band, starts } };
  }

  return (question) =>
    question.list === "well-known" || wellKnownIndex().find(question.typed)
      ? answerFrom(wellKnownIndex(), question)
      : lookFurther(question);
}
