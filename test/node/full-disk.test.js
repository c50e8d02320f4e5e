// The host runs on a small tmpfs in a mount namespace of its own, with its log on the same disk.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { expect } from "chai";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect, runParlour, serveProcess } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";

const IS_ROOT = process.getuid?.() === 0;
const UNSHARE = IS_ROOT ? ["--mount"] : ["--mount", "--map-root-user"];

describe("a full disk", function () {
  this.timeout(60_000);
  const disk = scratchFolder();
  const flags = ["--no-chain", "--port", "0", "--data", `${disk}/data`];
  let keeper, prefix, fromOutside;

  before(async function () {
    const mount = `mount -t tmpfs -o size=4m none "$0"`;
    const command = (script) => [...UNSHARE, "sh", "-ec", script, disk];
    if (spawnSync("unshare", command(mount)).status !== 0) {
      console.warn(
        "\n!!! SKIPPED the full disk. It needs `unshare --mount`.\n",
      );
      this.skip();
    }
    keeper = spawn("unshare", command(`${mount}; echo; read _`));
    await once(keeper.stdout, "data");
    const user = IS_ROOT ? [] : ["--user", "--preserve-credentials"];
    prefix = ["nsenter", "--mount", ...user, "--target", `${keeper.pid}`];
    fromOutside = `/proc/${keeper.pid}/root${disk}`;
  });
  after(() => keeper?.stdin.end());

  const fill = () =>
    expect(() =>
      fs.writeFileSync(`${fromOutside}/filler`, Buffer.alloc(5e6)),
    ).to.throw(/ENOSPC/);

  it("refuses moves, and plays and logs again once there is space", async () => {
    const served = await serveProcess(flags, {
      prefix: [...prefix, "sh", "-c", `exec "$@" 2>>"$0/log"`, disk],
    });
    const pair = [
      await connect(served.url, "websocket"),
      await connect(served.url, "websocket"),
    ];
    try {
      await seatPair(...pair);
      await Promise.all(pair.map((one) => one.ready()));
      await pair[0].until(({ match }) => match);
      fill();
      const { refusal } = await pair[0].act({ type: "ready" });
      expect(refusal.code).to.equal("not-saved");
      expect((await fetch(`${served.url}healthz`)).status).to.equal(200);

      fs.rmSync(`${fromOutside}/filler`);
      await pair[0].until(({ paused }) => !paused);
      await Promise.all(pair.map((one) => one.act({ type: "ready" })));
      expect((await playOut(pair))[0].verified).to.equal(true);
      await pair[0].request("list", {});
      const log = fs.readFileSync(`${fromOutside}/log`, "utf8");
      expect(log).to.include("match finished").and.not.include("uncaught");
    } finally {
      for (const client of pair) client.close();
      await served.kill("SIGKILL");
    }
  });

  it("is named when a host cannot start on it", async () => {
    fill();
    for (const data of ["data", "new"]) {
      const { code, stderr } = await runParlour(
        ["serve", ...flags, "--data", `${disk}/${data}`],
        { prefix },
      );
      expect(stderr).to.equal(
        `error: The disk that holds ${disk}/${data} is full. Free some space on it, and start again.\n`,
      );
      expect(code).to.equal(1);
    }
  });
});
