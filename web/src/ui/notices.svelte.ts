interface Notice {
  id: number;
  text: string;
}

interface Toast extends Notice {
  tone: "bad" | "plain";
}

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 6;

export const notices = $state<{ toast: Toast | null; spoken: Notice[] }>({
  toast: null,
  spoken: [],
});

// Plain copies, so that calling these inside an effect does not make it depend on `notices`.
let lastId = 0;
let spoken: Notice[] = [];
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, and reads it out. By default it looks like a refusal. */
export function toast(text: string, tone: Toast["tone"] = "bad"): void {
  notices.toast = { id: ++lastId, text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (notices.toast = null), TOAST_MS);
}

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  spoken = [...spoken.slice(1 - ANNOUNCEMENTS_KEPT), { id: ++lastId, text }];
  notices.spoken = spoken;
}
