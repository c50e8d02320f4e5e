import { setTimeout as pause } from "node:timers/promises";

/** The first truthy answer within `ms`, for a condition that no event announces. */
export async function eventually(ask, ms = 10_000) {
  const deadline = performance.now() + ms;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await pause(100);
  }
  throw new Error(`Not within ${ms} ms: ${ask}`);
}
