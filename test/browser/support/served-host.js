import { join } from "node:path";
import { build } from "vite";
import { packageRoot } from "../../../host/node/package-root.ts";
import { serveProcess } from "../../support/real-host.js";
import { scratchFolder } from "../../support/scratch.js";

let built;

/** Builds the page into dist/web, once for the whole run, and gives that folder. */
export async function buildPage() {
  built ??= build({
    configFile: join(packageRoot, "web/vite.config.ts"),
    logLevel: "error",
  });
  await built;
  return join(packageRoot, "dist/web");
}

/** A real `parlour serve` that can be halted and brought back at the same address. */
export class ServedHost {
  url;
  data = scratchFolder();
  #flags;
  #served;

  static async start(flags) {
    await buildPage();
    const host = new ServedHost();
    host.#flags = flags;
    await host.resume();
    return host;
  }

  async resume() {
    const port = this.#served?.port ?? "0";
    const place = ["--port", port, "--data", this.data];
    this.#served = await serveProcess([...place, ...this.#flags]);
    this.url = new URL(this.#served.url).href;
  }

  async halt(signal = "SIGKILL") {
    await this.#served.kill(signal);
  }

  stop() {
    return this.halt("SIGTERM");
  }
}
