import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "chai";
import { packageRoot } from "../../host/node/package-root.ts";
import { failureOf } from "../support/failure.js";
import { scratchFolder } from "../support/scratch.js";

const WAYS = {
  "becomes the host": [],
  "runs the host as its child": [
    "--import=data:text/javascript,delete process.execve",
  ],
};

async function launch(flags) {
  const serve = ["serve", "--no-chain", "--port=0", "--data", scratchFolder()];
  const launcher = spawn(
    process.execPath,
    [...flags, join(packageRoot, "bin/parlour.js"), ...serve],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  for await (const line of createInterface(launcher.stdout)) {
    const url = /^Ready: (\S+)/.exec(line)?.[1];
    if (!url) continue;
    expect((await fetch(`${url}healthz`)).ok).to.equal(true);
    // `close` waits for every process that holds the output, so for the host too.
    return { launcher, url, closed: once(launcher, "close") };
  }
  throw new Error("The host did not start.");
}

for (const [way, flags] of Object.entries(WAYS)) {
  describe(`a launcher that ${way}`, () => {
    for (const [signal, ending] of [
      ["SIGTERM", [0, null]],
      ["SIGKILL", [null, "SIGKILL"]],
    ]) {
      it(`leaves no host behind after ${signal}`, async () => {
        const { launcher, url, closed } = await launch(flags);
        launcher.stdout.resume();
        launcher.kill(signal);
        expect(await closed).to.deep.equal(ending);
        expect(await failureOf(fetch(url))).to.match(/fetch failed/);
      });
    }
  });
}
