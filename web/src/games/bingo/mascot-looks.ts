import type { Skill } from "../../../../host/games/bingo/public.ts";

export interface MascotLook {
  /** The drawing in `mascots/`, and the stem of its cards in `public/art/`. */
  file: string;
  character: string;
  /** The middle and the edge of its backdrop. */
  glow: string;
  shade: string;
}

export const MASCOT_LOOKS: Record<Skill, MascotLook> = {
  WILD_DAUB: {
    file: "wild-daub",
    character: "Blot the dauber",
    glow: "#ffd9a0",
    shade: "#d9773a",
  },
  DOUBLE_CALL: {
    file: "double-call",
    character: "The two little ducks",
    glow: "#7fd3c2",
    shade: "#1d7a72",
  },
  GHOST_CALL: {
    file: "ghost-call",
    character: "Mr Hush",
    glow: "#7f8fd6",
    shade: "#2c2f6b",
  },
  CELL_SWAP: {
    file: "cell-swap",
    character: "Fingers the octopus",
    glow: "#a8d88a",
    shade: "#3a7d44",
  },
  NULLIFY: {
    file: "nullify",
    character: "Constable Rubb",
    glow: "#b9d9f2",
    shade: "#4a7fb0",
  },
};
