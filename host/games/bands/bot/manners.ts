import {
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
} from "obscenity";
import { plainText } from "../names/fold.ts";

/** Words that offend in a name without being swearing, which is all that obscenity lists. */
const DISTASTEFUL =
  /\b(nazi|hitler|rap(e|ist)|suicid|fetus|foetus|abort|corpse|genocid|holocaust|gypsy|piss|butthole|cripple|slave|n\.?w\.?a\b)|\w\*+\w/;

let matcher: RegExpMatcher | undefined;

/** Errs towards silence: a bot that skips a harmless name loses nothing. */
export function isOffensive(name: string): boolean {
  matcher ??= new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  });
  return matcher.hasMatch(name) || DISTASTEFUL.test(plainText(name));
}
