// WebKitGTK by WebDriver, since Playwright drives only its own build of WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { eventually } from "../support/eventually.js";

/** Free, since the network is the test's own. */
const PORT = 7444;
const PATIENCE_MS = 120_000;

async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

const poll = (look) => eventually(look, PATIENCE_MS);

export async function launchWebKit() {
  const screen = "--server-args=-screen 0 1600x1100x24";
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", screen, "WebKitWebDriver", `--port=${PORT}`],
    {
      stdio: "ignore",
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stop = async () => {
    process.kill(-driver.pid);
    await once(driver, "exit");
  };
  try {
    await poll(() => command("GET", "/status").catch(() => false));
    const { sessionId } = await command("POST", "/session", {
      capabilities: {},
    });
    const send = (path, body) =>
      command(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);
    const run = (task, ...args) =>
      send("execute/sync", { script: `return (${task})(...arguments)`, args });
    return {
      send,
      run,
      stop,
      waitFor: (task) => poll(() => run(task)),
      /** A real click, on the first button that holds these words. */
      async press(words) {
        const query = {
          using: "xpath",
          value: `//button[contains(., "${words}")]`,
        };
        const click = async () => {
          const [id] = Object.values(await send("element", query));
          await send(`element/${id}/click`, {});
          return true;
        };
        // WebDriver does not wait for a button to appear, or to slide into view.
        await poll(() => click().catch(() => false));
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
