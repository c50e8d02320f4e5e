// The well-known list, one act a line: `Arijit Singh | अरिजीत सिंह | ~Arijit`. Files in genres/ have three
// fame tiers, which decide what a bot knows. Files in scenes/ hold the stars of one country or scene,
// whom bots leave to players.
//
// - An alias is the same act under another name. A member, a spin-off or another line-up has its own
//   line, but a singer billed with their backing band ("Tom Petty and the Heartbreakers") is the singer.
// - Acts may share a short form.
// - Give no alias for case, accents, punctuation, "&" or "The", since folding handles those.
// - An alias in another script is matched in that script, and gives no first letter.
//
// The tests fail if two names fold alike and are not noted as different acts, or if a letter has too few bands.
import * as africaMiddleEast from "./genres/africa-middle-east.ts";
import * as alternative from "./genres/alternative.ts";
import * as asia from "./genres/asia.ts";
import * as australiaCanada from "./genres/australia-canada.ts";
import * as classicRock from "./genres/classic-rock.ts";
import * as countryFolk from "./genres/country-folk.ts";
import * as electronic from "./genres/electronic.ts";
import * as europe from "./genres/europe.ts";
import * as hipHop from "./genres/hip-hop.ts";
import * as indie from "./genres/indie.ts";
import * as jazzBlues from "./genres/jazz-blues.ts";
import * as latin from "./genres/latin.ts";
import * as metal from "./genres/metal.ts";
import * as pop from "./genres/pop.ts";
import * as punk from "./genres/punk.ts";
import * as reggae from "./genres/reggae.ts";
import * as soul from "./genres/soul.ts";
import { SCENES } from "./scenes/index.ts";

export interface ListedBand {
  name: string;
  aliases: string[];
  /** What people call it for short. These could mean another act, so they only bring a "did you mean". */
  shortForms?: string[];
  /** 1 is a household name, 2 is known to most music fans, 3 to fans of the genre, 4 within its own scene. */
  fame: 1 | 2 | 3 | 4;
}

/** Each holds one band a line, by fame: `Name | Alias | ~Short form`. */
const GENRES = [
  africaMiddleEast,
  alternative,
  asia,
  australiaCanada,
  classicRock,
  countryFolk,
  electronic,
  europe,
  hipHop,
  indie,
  jazzBlues,
  latin,
  metal,
  pop,
  punk,
  reggae,
  soul,
];

function parseBands(lines: string, fame: ListedBand["fame"]): ListedBand[] {
  return lines
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => {
      const [name = line, ...others] = line.split(" | ");
      const aliases = others.filter((text) => !text.startsWith("~"));
      const shortForms = others
        .filter((text) => text.startsWith("~"))
        .map((text) => text.slice(1));
      return { name, aliases, shortForms, fame };
    });
}

let parsed: ListedBand[] | undefined;

/** The well-known list, most famous first. */
export function shippedBands(): ListedBand[] {
  parsed ??= [
    ...GENRES.flatMap((genre) => parseBands(genre.household, 1)),
    ...GENRES.flatMap((genre) => parseBands(genre.wellKnown, 2)),
    ...GENRES.flatMap((genre) => parseBands(genre.forFans, 3)),
    ...SCENES.flatMap((scene) => parseBands(scene, 4)),
  ];
  return parsed;
}
