import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const fromRoot = (path) =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

let built;

/** Builds the page into dist/web, once for the whole run, and gives that folder. */
export async function buildPage() {
  built ??= build({
    configFile: fromRoot("web/vite.config.ts"),
    logLevel: "error",
  });
  await built;
  return fromRoot("dist/web");
}

/** A real `parlour serve` on a free port, with a data folder of its own. */
export class ServedHost {
  url;
  data;
  #flags;
  #process;

  static async start(flags) {
    await buildPage();
    const host = new ServedHost();
    host.#flags = flags;
    host.data = await mkdtemp(join(tmpdir(), "parlour-browser-"));
    await host.resume();
    return host;
  }

  /** Starts it; after `halt`, on the same port and data. */
  async resume() {
    const port = this.url ? new URL(this.url).port : "0";
    const serve = ["serve", "--port", port, "--data", this.data];
    this.#process = spawn(process.execPath, [
      fromRoot("host/node/cli/main.ts"),
      ...serve,
      ...this.#flags,
    ]);
    this.url = await readyAt(this.#process);
  }

  async halt(signal = "SIGKILL") {
    const child = this.#process;
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async stop() {
    await this.halt("SIGTERM");
    await rm(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}

function readyAt(child) {
  return new Promise((resolve, reject) => {
    let said = "";
    const hear = (text) => {
      said += text;
      const url = /Ready: (http\S+)\s/.exec(said)?.[1];
      if (url) resolve(new URL(url).href);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("exit", () => reject(new Error(`The host stopped: ${said}`)));
  });
}
