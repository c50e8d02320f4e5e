// What is worth knowing of a user's JSON before it is parsed, and after it has failed to.

const [QUOTE, COMMA, BRACKET, BACKSLASH, BRACE] = [34, 44, 91, 92, 123];

/** A full log holds under half of this. Two bytes of JSON can take a hundred to parse and hash. */
export const MOST_FILE_VALUES = 1_000_000;

/** About how many values the text holds. It builds none of them. */
export function countJsonValues(text: string): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA || code === BRACKET || code === BRACE) count++;
  }
  return count;
}

export function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf(character, at + 1)) !== -1;) count++;
  return count;
}

/** V8 gives a position, or else quotes the ten characters to either side of the fault. */
function faultAt(text: string, { message }: Error): number {
  const quotes = /^Unexpected token '(.)', (\.{3})?"(.*)"\.* is not valid/s;
  const [, token = "", isCut, around] = quotes.exec(message) ?? [];
  if (around === undefined)
    return Number(/position (\d+)/.exec(message)?.[1] ?? text.trimEnd().length);
  return isCut ? text.indexOf(around) + 10 : text.indexOf(token);
}

/** The line, from 1, at which `JSON.parse(text)` threw this error. */
export function lineOfJsonFault(text: string, error: Error): number {
  return countOf("\n", text.slice(0, faultAt(text, error))) + 1;
}
