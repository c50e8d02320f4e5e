// A real Redis on loopback, for the tests of hosts that share a directory.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createClient } from "redis";
import { scratchFolder } from "../support/scratch.js";

const PROGRAM = ["redis-server", "valkey-server"].find(
  (name) => spawnSync(name, ["--version"]).status === 0,
);

/** Call it from a `before` hook. A missing Redis fails CI, and elsewhere skips the suite loudly. */
export function needRedis(suite) {
  if (PROGRAM) return;
  const advice = "Install redis-server or valkey-server to run them.";
  if (process.env.CI === "true")
    throw new Error(`No Redis for the directory tests. ${advice}`);
  console.warn(`\n!!! SKIPPED directory tests. ${advice}\n`);
  suite.skip();
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It saves nothing, so each start is empty. Like Redis 5, it has no HELLO. */
export async function startRedis(port) {
  port ??= await freePort();
  const flags = ["--port", port, "--bind", "127.0.0.1", "--save", ""];
  flags.push("--rename-command", "HELLO", "");
  const child = spawn(PROGRAM, flags, { cwd: scratchFolder() });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.stdout.on(
      "data",
      (text) => /Ready to accept/.test(text) && resolve(),
    );
    exited.then(() => reject(new Error("Redis did not start.")));
  });
  const url = `redis://127.0.0.1:${port}`;
  return {
    url,
    port,
    child,
    connect: () =>
      createClient({ url, RESP: 2 })
        .on("error", () => {})
        .connect(),
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
