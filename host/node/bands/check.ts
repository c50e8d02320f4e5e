import { check } from "../../engine/schema.ts";
import type { BandFact } from "../../games/bands/facts.ts";
import { answerFrom } from "../../games/bands/names/answer.ts";
import { wellKnownIndex } from "../../games/bands/well-known.ts";
import { bandName } from "./band-name.ts";
import { indexWith } from "./local-index.ts";
import { readImported } from "./read-imported.ts";

export interface NameCheck {
  typed: string;
  fact: BandFact;
}

/** Looks in the well-known list and this host's imports. It never asks an outside service. */
export async function checkNames(
  names: string[],
  dataDir: string,
): Promise<NameCheck[]> {
  for (const name of names) {
    const checked = check(bandName, name);
    if (!checked.ok) throw new Error(checked.problem);
  }
  const index = await indexWith(await readImported(dataDir));
  return names.map((typed) => ({
    typed,
    fact: answerFrom(index, { typed: typed.trim(), list: "everything" }),
  }));
}

export function checksAsJson(checks: NameCheck[]): string {
  const rows = checks.map(({ typed, fact }) => {
    const {
      name = null,
      first = null,
      last = null,
    } = fact.known ? fact.band : {};
    const hint =
      !fact.known && fact.suggestion ? { suggestion: fact.suggestion } : {};
    return { typed, known: fact.known, name, first, last, ...hint };
  });
  return JSON.stringify(rows, null, 2);
}

function verdict(fact: BandFact): string {
  if (!fact.known) {
    return fact.suggestion
      ? `not known. Did you mean ${fact.suggestion}?`
      : "not known";
  }
  const { name, first, last } = fact.band;
  const letters = first ? `${first} to ${last}` : "no letters";
  const source = wellKnownIndex().find(name) ? "well-known" : "imported";
  return `${name} (${letters}, ${source})`;
}

export function checksAsText(checks: NameCheck[]): string {
  return checks
    .map(({ typed, fact }) => `${typed.trim()}: ${verdict(fact)}`)
    .join("\n");
}
