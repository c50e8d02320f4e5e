import type { Face } from "./designs.ts";

export interface Line {
  text: string;
  /** The index in the name at which the line starts. */
  from: number;
  px: number;
}

const MOST_LINES = 4;
const MEASURED_PX = 100;
/** Room for the highlighted letter's padding and an italic's overhang, in ems. */
const SLACK = 0.4;
/** A short line of a justified name grows to at most this many times the smallest line. */
const MOST_GROWTH = 1.8;
export const SMALLEST_PX = 9;
export const LEADING = 1.04;

let ruler: CanvasRenderingContext2D | null | undefined;

export function fontOf(face: Face, px: number): string {
  return face.font.replace("%", `${px}px`);
}

function ems(text: string, face: Face): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length;
  ruler.font = fontOf(face, MEASURED_PX);
  return (
    ruler.measureText(face.capitals ? text.toUpperCase() : text).width /
      MEASURED_PX +
    SLACK
  );
}

/** Breaks a name at the spaces and hyphens nearest to `count` even lengths. */
function breakInto(name: string, count: number): Omit<Line, "px">[] {
  const gaps = [...name.matchAll(/[ -](?=\S)/g)].map(({ index }) => index + 1);
  const nearest = (ideal: number): number =>
    gaps.toSorted((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal))[0] ?? 0;
  const ideals = Array.from(
    { length: count - 1 },
    (_, line) => ((line + 1) * (name.length + 1)) / count,
  );
  const starts = [...new Set([0, ...ideals.map(nearest)])];
  return starts.map((from, line) => ({
    from,
    text: name.slice(from, starts[line + 1]),
  }));
}

function sized(
  lines: Omit<Line, "px">[],
  face: Face,
  width: number,
  height: number,
): Line[] {
  const widest = lines.map(({ text }) => width / ems(text.trim(), face));
  const smallest = Math.min(...widest);
  const sizes = widest.map((px) =>
    face.justified ? Math.min(px, smallest * MOST_GROWTH) : smallest,
  );
  const shrink = Math.min(
    1,
    height / (LEADING * sizes.reduce((sum, px) => sum + px)),
  );
  return lines.map((line, at) => ({
    ...line,
    px: Math.max(SMALLEST_PX, (sizes[at] ?? 0) * shrink),
  }));
}

/** Sets a name as large as its box allows. */
export function typeset(
  name: string,
  face: Face,
  width: number,
  height: number,
): Line[] {
  const smallestIn = (lines: Line[]): number =>
    Math.min(...lines.map(({ px }) => px));
  return Array.from({ length: MOST_LINES }, (_, extra) =>
    sized(breakInto(name, extra + 1), face, width, height),
  ).reduce((best, lines) =>
    smallestIn(lines) > smallestIn(best) ? lines : best,
  );
}
