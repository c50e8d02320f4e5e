// Parlour needs node:sqlite and type stripping, and Hardhat refuses older Nodes.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { runChild } from "./child.js";

/** @returns {boolean} */
function isModern() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 18);
}

/** @returns {string} */
function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Caches")
      : join(homedir(), ".cache");
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "parlour");
}

/** @returns {Promise<string>} */
async function fetchedNode() {
  const folder = join(cacheFolder(), "node-24");
  const node = join(
    folder,
    process.platform === "win32" ? "node.exe" : "bin/node",
  );
  // Written last, so that an interrupted download is started again.
  const complete = join(folder, "complete");
  if (existsSync(complete) && existsSync(node)) return node;

  const have = `This is Node ${process.versions.node}, and Parlour needs Node 24`;
  console.error(`${have}. Fetching it into ${folder} …`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  const args = [
    "create",
    "-y",
    "-q",
    "-p",
    folder,
    "-c",
    "conda-forge",
    "nodejs=24",
  ];
  const code = await runChild("micromamba", args, {
    stdio: ["ignore", 2, 2],
  }).catch(() => 1);
  if (code !== 0) {
    throw new Error(
      `${have}, which micromamba could not fetch. Install it from https://nodejs.org and run this again.`,
    );
  }
  writeFileSync(complete, "");
  return node;
}

/**
 * A Node that can run Parlour, and an environment in which it is the first on PATH.
 * @returns {Promise<{ node: string, env: NodeJS.ProcessEnv }>}
 */
export async function modernNode() {
  const node = isModern() ? process.execPath : await fetchedNode();
  const PATH = dirname(node) + delimiter + process.env.PATH;
  return {
    node,
    env: { ...process.env, PATH, HARDHAT_DISABLE_TELEMETRY: "true" },
  };
}
