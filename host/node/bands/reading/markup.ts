import { decodeHTMLStrict } from "entities/decode";

const LINE_END = /\r\n?/g;
const MARKDOWN_FENCE = /^```\w*$/gm;
/** Not every tag: SPARQL results put links in angle brackets, and so do some names. */
const HTML_TAG = /<\/?(?:b|i|em|strong|span|li|br)\/?>/g;
/** Entities are decoded before parsing, where these would be taken for CSV or JSON syntax. */
const SYNTAX = /["\\,;|\p{Cc}]/u;

/** Ends after a line or a cell, and so never inside markup, unless neither comes for a long way. */
const PIECE = /[^]{1,65536}[^\n,]{0,65536}[\n,]?/g;

function decoded(entity: string): string {
  const character = decodeHTMLStrict(entity);
  return SYNTAX.test(character) ? entity : character;
}

/** Makes line ends "\n", and removes the markup that comes along when a list is copied. */
export function withoutMarkup(text: string): string {
  // Piece by piece, since `replace` holds all of its matches at once, and there may be millions.
  return text
    .replace(PIECE, (piece) =>
      piece
        .split(LINE_END)
        .join("\n")
        .replace(HTML_TAG, "")
        .replace(/&#?\w+;/g, decoded),
    )
    .replace(MARKDOWN_FENCE, "");
}
