// `npm run test:package [-- --git]`: installs the packed tarball (or this repository's git URL) in an
// empty folder, under whatever Node runs this, and plays a Standard match on the installed host.
// Then it makes a game with that package, and plays it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../bin/checkout.js";
import { modernNode } from "../../bin/modern-node.js";
import { scratchFolder } from "../support/scratch.js";
import { followTheManual } from "./new-game.js";
import { env, isWindows, npm, run as runIn } from "./shell.js";

const folder = scratchFolder();
const home = scratchFolder();
const installed = join(folder, "node_modules/parlour");
// On Windows the installed command is a batch file, which only a shell can start.
const parlour = (args) =>
  isWindows
    ? [process.execPath, [join(installed, "bin/parlour.js"), ...args]]
    : [join(folder, "node_modules/.bin/parlour"), args];
const run = (command, args, cwd = folder) => runIn(command, args, cwd);

function source() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(root)}`;
  const packs = scratchFolder();
  run(...npm(["pack", "--silent", "--pack-destination", packs]), root);
  return join(packs, readdirSync(packs)[0]);
}

const filesIn = (path) => readdirSync(path, { recursive: true });
const snapshot = () =>
  filesIn(folder).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );

async function serveAndPlay(node) {
  const host = spawn(...parlour(["serve", "--port", "0"]), {
    cwd: folder,
    env: {
      ...env,
      XDG_DATA_HOME: home,
      ...(isWindows && { PARLOUR_DATA: home }),
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(host, "exit");
  try {
    let printed = "";
    while (!/^Ready: \S+\n/m.test(printed)) {
      const [data] = await Promise.race([once(host.stdout, "data"), exited]);
      assert.ok(Buffer.isBuffer(data), "The installed host exited");
      printed += data;
    }
    const [, url] = /^Ready: (\S+)/m.exec(printed);
    assert.match(await (await fetch(url)).text(), /<title>Parlour/);
    const { image } = await (await fetch(`${url}metadata/1.json`)).json();
    assert.match(await (await fetch(image)).text(), /^.PNG/);
    run(node, ["standard-match.ts", url]);
  } finally {
    host.kill();
  }
  assert.deepEqual(await exited, isWindows ? [null, "SIGTERM"] : [0, null]);
}

writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
run(
  ...npm([
    "install",
    "--loglevel=error",
    "--prefer-offline",
    "--no-audit",
    source(),
  ]),
);
const { version } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);
assert.equal(run(...parlour(["--version"])).trim(), version);
assert.match(run(...parlour(["--help"])), /serve/);
const strays = filesIn(installed).filter(
  (name) =>
    !name.startsWith("node_modules") &&
    /(^|[\\/])(test|bench|mocks)\b|\.t\.sol/.test(name),
);
assert.deepEqual(strays, []);

const { node } = await modernNode();
const programs = [
  "standard-match.ts",
  "lowest.ts",
  "join.ts",
  "exported-types.ts",
];
for (const name of programs)
  copyFileSync(join(root, "test/package", name), join(folder, name));
const strictly =
  "--noEmit --strict --allowImportingTsExtensions --skipLibCheck --module nodenext --target es2024 --types node --typeRoots";
run(node, [
  join(root, "node_modules/typescript/bin/tsc"),
  ...strictly.split(" "),
  join(root, "node_modules/@types"),
  ...programs,
]);

const before = snapshot();
await serveAndPlay(node);
assert.deepEqual(
  snapshot(),
  before,
  "It wrote to the folder it is installed in",
);
if (process.platform === "linux")
  assert.ok(filesIn(home).includes("parlour/journal.sqlite"));
console.log(
  `The installed package played a Standard match, started from Node ${process.versions.node}.`,
);
await followTheManual(folder);
