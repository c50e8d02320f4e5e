interface Inks {
  ground: string;
  /** At least 4.5:1 on the ground. */
  type: string;
  first: string;
  second: string;
}

export interface Face {
  /** A CSS `font` with the size left as `%`. */
  font: string;
  capitals: boolean;
  /** Each line is sized to the full width, as wood type is. */
  justified: boolean;
  align: "left" | "center";
}

/** Paths on a 100×100 grid, one in each ink and one in the colour of the type. */
interface Motif {
  first: string;
  second: string;
  line: string;
}

export interface Design {
  inks: Inks;
  face: Face;
  motif: Motif;
  nameOnTop: boolean;
  tiltDegrees: number;
}

const INKS: Inks[] = [
  { ground: "#f4e7c8", type: "#221a16", first: "#d8402a", second: "#f0a81e" },
  { ground: "#15151d", type: "#fff2d2", first: "#ff4f8b", second: "#29b8c8" },
  { ground: "#ffd42e", type: "#1b1612", first: "#e8383d", second: "#fff6dc" },
  { ground: "#173a86", type: "#fff3d6", first: "#ff7a45", second: "#5fa8f0" },
  { ground: "#b5231c", type: "#fff5de", first: "#221416", second: "#f7ad35" },
  { ground: "#ffa9c0", type: "#2b1048", first: "#e8382f", second: "#fff0d9" },
  { ground: "#0c5148", type: "#fdf0c8", first: "#f2b531", second: "#e8633c" },
  { ground: "#f58426", type: "#23120c", first: "#8f1d2c", second: "#ffe7b0" },
  { ground: "#3d1a63", type: "#ffe98a", first: "#f2549b", second: "#8a63e0" },
  { ground: "#a9dfd2", type: "#112a3d", first: "#ec5f43", second: "#fffbe9" },
  { ground: "#c8dc3c", type: "#181a12", first: "#6a35b5", second: "#fbfbe2" },
];

const FACES: Face[] = [
  { font: "900 % Inter", capitals: true, justified: true, align: "center" },
  {
    font: "900 % Fraunces",
    capitals: false,
    justified: false,
    align: "center",
  },
  {
    font: "italic 800 % Fraunces",
    capitals: false,
    justified: true,
    align: "center",
  },
  { font: "800 % Inter", capitals: false, justified: false, align: "left" },
  { font: "800 % Fraunces", capitals: true, justified: true, align: "center" },
  {
    font: "italic 900 % Inter",
    capitals: true,
    justified: false,
    align: "left",
  },
  {
    font: "italic 500 % Fraunces",
    capitals: false,
    justified: false,
    align: "center",
  },
];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function rings(x: number, y: number, ...radii: number[]): string {
  return radii.map((radius) => disc(x, y, radius)).join("");
}

function repeat(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join("");
}

function polar(turns: number, radius: number, y = 50): string {
  const angle = turns * 2 * Math.PI;
  return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
}

function rays(count: number, y = 50): string {
  return repeat(
    count,
    (ray) =>
      `M50 ${y}L${polar(ray / count, 160, y)}L${polar((ray + 0.5) / count, 160, y)}z`,
  );
}

function star(points: number, outer: number, inner: number): string {
  const corner = (index: number): string =>
    polar(index / points / 2, index % 2 ? inner : outer, 52);
  return `${repeat(points * 2, (index) => `${index ? "L" : "M"}${corner(index)}`)}z`;
}

function wave(y: number): string {
  return `M0 ${y}q12.5-14 25 0t25 0 25 0 25 0v8q-12.5 14-25 0t-25 0-25 0-25 0z`;
}

const LEVELS = [22, 40, 30, 58, 46, 64, 36, 50, 26];

const MOTIFS = {
  sunrise: {
    second: rays(14, 62),
    first: disc(50, 62, 26),
    line: repeat(5, (row) => `M0 ${64 + row * 8}h100v${3 + row}H0z`),
  },
  record: {
    second: "M0 22h52v56H0z",
    line: rings(56, 50, 31, 26, 25.2, 21, 20.2, 12),
    first: rings(56, 50, 12, 2),
  },
  waves: {
    first: wave(14) + wave(53) + wave(92),
    second: wave(27) + wave(66),
    line: wave(40) + wave(79) + wave(1),
  },
  bolt: {
    second: rays(10),
    first: disc(50, 50, 27),
    line: "M59 18L32 55h15l-6 28 28-39H53z",
  },
  levels: {
    second: disc(68, 42, 22),
    first: LEVELS.map(
      (level, bar) => `M${2 + bar * 11} 100V${88 - level}h8V100z`,
    ).join(""),
    line: LEVELS.map(
      (level, bar) => `M${2 + bar * 11} ${82 - level}h8v3h-8z`,
    ).join(""),
  },
  eye: {
    second: rays(18),
    line: `M10 50Q50 6 90 50Q50 94 10 50z${rings(50, 50, 17, 7)}`,
    first: rings(50, 50, 17, 7),
  },
  peaks: {
    second: disc(64, 40, 19),
    first: "M-10 90L28 30l24 36 14-16 44 44v6H-10z",
    line: "M0 84l18-18 20 16 16-12 24 16 22-14v28H0z",
  },
  star: {
    second: star(16, 62, 40),
    first: star(5, 32, 14),
    line: star(5, 16, 7),
  },
  speaker: {
    second: rings(50, 50, 70, 62, 54, 46, 38, 30),
    first: disc(50, 50, 24),
    line: rings(50, 50, 27, 24, 9),
  },
  keys: {
    second: repeat(7, (key) => `M${key * 14.4} 36h13v64h-13z`),
    first: "M0 0h100v33H0z",
    line: [1, 2, 4, 5, 6]
      .map((key) => `M${key * 14.4 - 5} 36h8.6v28h-8.6z`)
      .join(""),
  },
  halftone: {
    second: repeat(81, (dot) =>
      disc(
        2 + (dot % 9) * 12,
        2 + Math.floor(dot / 9) * 12,
        1 + Math.floor(dot / 9) * 0.6,
      ),
    ),
    first: disc(50, 50, 29),
    line: "M42 35l24-5v28a7 7 0 1 1-4-6.3V39l-16 3.5V63a7 7 0 1 1-4-6.3z",
  },
  cassette: {
    second: repeat(
      8,
      (stripe) => `M${stripe * 26 - 100} 100l100-100h13l-100 100z`,
    ),
    line: `M16 27h68q4 0 4 4v38q0 4-4 4H16q-4 0-4-4V31q0-4 4-4zM18 33h64v26H18zM30 71l4-8h32l4 8z${rings(35, 47, 7, 3)}${rings(65, 47, 7, 3)}`,
    first: "M16 30h68v42H16z",
  },
  moon: {
    second: rings(50, 110, 78, 68, 58, 48),
    first: "M56 22a26 26 0 1 0 20 38a22 22 0 0 1-20-38z",
    line:
      disc(74, 34, 3) + disc(16, 30, 2) + disc(86, 46, 1.5) + disc(64, 42, 1.5),
  },
} satisfies Record<string, Motif>;

/** FNV-1a. */
function hash(text: string): number {
  return [...text].reduce(
    (sum, character) =>
      Math.imul(sum ^ character.charCodeAt(0), 16777619) >>> 0,
    2166136261,
  );
}

function choose<Option>(options: readonly Option[], from: number): Option {
  return options[from % options.length] as Option;
}

/** The name picks the type. Inks and motifs go by place in the chain, so that neighbours always differ. */
export function designFor(name: string, place: number): Design {
  const dice = hash(name);
  return {
    inks: choose(INKS, place),
    motif: choose(Object.values(MOTIFS), place),
    face: choose(FACES, dice >>> 4),
    nameOnTop: (dice >>> 12) % 3 === 0,
    tiltDegrees: (((dice >>> 16) % 9) - 4) * 0.55,
  };
}

/** Where a match starts in the run of inks and motifs, so that no two walls look alike. */
export function firstPlace(openingName: string): number {
  return hash(openingName) % (INKS.length * Object.keys(MOTIFS).length);
}
