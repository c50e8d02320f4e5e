import { FULL_HAND, KINDS } from "../../../../../host/games/dogfight/public.ts";
import { KIND_LOOKS } from "../art/kinds.ts";
import type { Controls } from "./controls.svelte.ts";

/** Acts on a key pressed at the table, but not on one typed into the chat or a dialog. */
export function pressKey(event: KeyboardEvent, controls: Controls): void {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (
    event.target instanceof Element &&
    event.target.closest("input, textarea, select, dialog")
  )
    return;
  const key = event.key.toLowerCase();
  const kind = KINDS.find((each) => KIND_LOOKS[each].key === key);
  const slot = Number(key) - 1;
  if (kind) controls.addKind(kind);
  else if (slot >= 0 && slot < FULL_HAND) controls.playSlot(slot);
  else if (key === "e") void controls.endTurn();
  else if (key === "backspace") controls.clearDraft();
}
