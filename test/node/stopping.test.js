import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect } from "chai";
import { scratchFolder } from "../support/scratch.js";

const PACKAGE = new URL("../../host/node/index.ts", import.meta.url).href;

/** Runs a program that never calls `process.exit`, so it ends only if nothing is left running. */
async function outputOf(options, ending) {
  const all = {
    port: 0,
    data: scratchFolder(),
    chain: false,
    logLevel: "silent",
    ...options,
  };
  const program = `import { startHost } from ${JSON.stringify(PACKAGE)};
    await startHost(${JSON.stringify(all)})${ending};`;
  const args = ["--input-type=module", "--eval", program];
  return (
    await promisify(execFile)(process.execPath, args, { timeout: 60_000 })
  ).stdout;
}

describe("startHost leaves nothing running", () => {
  it("after a listener fails to open", async () => {
    const ending = ".catch((error) => console.log(error.message))";
    expect(await outputOf({ signalling: "not a URL" }, ending)).to.match(/URL/);
  });

  it("after it is stopped", async () => {
    // Timers fire in order, however late. So PeerServer's, of 300 and 1,000 ms, have each set their next.
    const ending = `.then(async ({ stop }) => {
      await new Promise((resolve) => setTimeout(resolve, 1100));
      await stop();
      console.log("stopped");
    })`;
    expect(await outputOf({}, ending)).to.equal("stopped\n");
  });
});
