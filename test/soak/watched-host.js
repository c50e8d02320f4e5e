import { serveProcess } from "../support/real-host.js";

const SECRET = "soak";
/** Collects garbage on SIGUSR2, so that a reading of the heap is of what is really held. */
const COLLECTOR =
  "--expose-gc --import=data:text/javascript,process.on(`SIGUSR2`,()=>{gc();console.log(`collected`)})";

/** `parlour serve`, with a way to read its metrics. */
export async function watchedHost(flags) {
  const served = await serveProcess([...flags, "--secret", SECRET], {
    env: { NODE_OPTIONS: COLLECTOR },
  });

  /** `total` sums a metric over its labels. */
  async function metrics() {
    const headers = { authorization: `Bearer ${SECRET}` };
    const response = await fetch(`${served.url}metrics`, { headers });
    const text = await response.text();
    const total = (name) =>
      [
        ...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)`, "gm")),
      ].reduce((sum, [, value]) => sum + Number(value), 0);
    return { text, total };
  }

  async function collectedMetrics() {
    served.output.stdout = "";
    served.child.kill("SIGUSR2");
    await served.printed(/collected/);
    return metrics();
  }
  return { ...served, metrics, collectedMetrics };
}
