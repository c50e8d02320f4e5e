import type { Kind } from "../../../../../host/games/dogfight/public.ts";

/** Each colour carries white text. `key` adds the kind to an intent. */
export const KIND_LOOKS: Record<
  Kind,
  { name: string; colour: string; key: string }
> = {
  attack: { name: "Attack", colour: "var(--red)", key: "a" },
  defend: { name: "Defend", colour: "var(--blue)", key: "d" },
  status: { name: "Status", colour: "var(--plum)", key: "s" },
};
