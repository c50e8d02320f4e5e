import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PEERS = join(import.meta.dirname, "peers");

function manifest(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** Installs the peers' packages unless they are there, and gives their versions. */
export function installPeers() {
  const { dependencies } = manifest(PEERS);
  const isInstalled = Object.entries(dependencies).every(
    ([name, version]) =>
      manifest(join(PEERS, "node_modules", name)).version === version,
  );
  if (isInstalled) return dependencies;
  console.error("Installing the peers' packages …");
  // Their optional peers stay out: Colyseus would load a metrics agent that is one of them.
  const args = [
    "ci",
    "--prefix",
    ".",
    "--legacy-peer-deps",
    "--ignore-scripts",
    "--loglevel=error",
  ];
  const shell = process.platform === "win32";
  const { status } = spawnSync("npm", args, {
    cwd: PEERS,
    stdio: ["ignore", 2, 2],
    shell,
  });
  if (status !== 0)
    throw new Error("npm could not install the peers' packages.");
  return dependencies;
}
