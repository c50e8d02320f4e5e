#!/usr/bin/env node
// The `parlour` command. Plain JavaScript, since it must start on a Node too old for the rest.
import { join } from "node:path";
import { isCheckout, prepare, root } from "./checkout.js";
import { exitWith, runChild } from "./child.js";
import { modernNode } from "./modern-node.js";
import { nodeFlags } from "./node-flags.js";

const args = process.argv.slice(2);

/** @returns {import("./checkout.js").Build[]} */
function buildsNeeded() {
  if (args.includes("--help") || args.includes("-h")) return [];
  if (args[0] === "new") return ["contracts", "web", "package", "kit"];
  if (args[0] === "site" || args[0] === "dev") return ["web"];
  if (args[0] !== "serve") return [];
  return args.includes("--no-chain") ? ["web"] : ["contracts", "web"];
}

await exitWith(async () => {
  const { node, env } = await modernNode();
  if (isCheckout) {
    await prepare(buildsNeeded());
    // A checkout runs from source, and stripping its types again is a third of a host's start.
    env.NODE_COMPILE_CACHE ??= join(root, "cache/node");
  }
  const main = isCheckout
    ? join(root, "host/node/cli/main.ts")
    : join(root, "dist/host/node/cli/main.js");
  // npm runs our own scripts in the checkout, but the paths that users give start where they are.
  const viaOurScript = env.npm_package_json === join(root, "package.json");
  const cwd =
    (viaOurScript && process.cwd() === root && env.INIT_CWD) || process.cwd();
  const line = [...nodeFlags(args[0]), main, ...args];
  // Becoming the command saves a waiting Node's memory. Node 20 and Windows cannot.
  if (process.execve && process.platform !== "win32") {
    process.chdir(cwd);
    process.execve(node, [node, ...line], env);
  }
  // The IPC channel closes if this process is killed, which tells the host to stop too.
  return runChild(node, line, {
    cwd,
    env,
    stdio: ["inherit", "inherit", "inherit", "ipc"],
  });
});
