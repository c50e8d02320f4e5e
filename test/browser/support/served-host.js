import { prepare } from "../../../bin/checkout.js";
import { WEB_APP } from "../../../host/node/package-root.ts";
import { serveProcess } from "../../support/real-host.js";
import { scratchFolder } from "../../support/scratch.js";

/** What a browser logs of a host that is killed in mid-response, down, or still starting. */
export const HOST_RESTARTING =
  /WebSocket connection to .* failed|ERR_CONNECTION_(REFUSED|RESET|CLOSED|ABORTED)|ERR_(SOCKET_NOT_CONNECTED|EMPTY_RESPONSE|INCOMPLETE_CHUNKED_ENCODING|CONTENT_LENGTH_MISMATCH)|status of 503/;

let built;

/** Builds the page if its source has changed, and gives its folder. */
export async function buildPage() {
  await (built ??= prepare(["web"]));
  return WEB_APP;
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

  signal(name) {
    this.#served.child.kill(name);
  }

  async halt(signal = "SIGKILL") {
    await this.#served.kill(signal);
  }

  stop() {
    return this.halt("SIGTERM");
  }
}
