const LONGEST = 40;

/** Text from a user's file, cut short and on one line. */
export function quoted(text: string): string {
  const short = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return `"${short.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, "\ufffd")}"`;
}
