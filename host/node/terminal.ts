// Names, files and other hosts' words reach the terminal, which obeys some characters instead of showing them.

const OBEYED = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One line in which those characters are spelled out. It uses JSON's escape, so JSON keeps its meaning. */
export function inertLine(text: string): string {
  return text.replace(
    OBEYED,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same, for text whose line ends are our own. */
export function inertLines(text: string): string {
  return text.split("\n").map(inertLine).join("\n");
}

export function print(text: string): void {
  console.log(inertLines(text));
}
