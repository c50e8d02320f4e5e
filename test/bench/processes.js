// The benchmark's child processes: a host under the probe, and the players who load it.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { nodeFlags } from "../../bin/node-flags.js";
import { packageRoot } from "../../host/node/package-root.ts";
import { scratchFolder } from "../support/scratch.js";

/** So that a trial which hangs ends. One that plays for longer asks for `extraMs`. */
const LONGEST_LIFE_MS = 15 * 60_000;
const here = (path) => join(import.meta.dirname, path);

function serve(main, flags) {
  const limit = "requestsPerSecond=1000";
  const usual = ["serve", "--port", "0", "--limit", limit, ...flags];
  return (data) => [join(packageRoot, main), ...usual, "--data", data];
}

const PACKAGE = "dist/host/node/cli/main.js";

/** Each gives its command line, and prints `Ready: URL`. */
const HOSTS = {
  parlour: serve(PACKAGE, ["--no-chain"]),
  parlourFromSource: serve("host/node/cli/main.ts", ["--no-chain"]),
  parlourWithChain: serve(PACKAGE, []),
  parlourInMemory: (data) => [here("altered-host.js"), "inMemory", data],
  parlourSigned: (data) => [here("altered-host.js"), "signed", data],
  echo: () => [here("echo-host.js")],
  boardgame: () => [here("peers/boardgame-host.js")],
  colyseus: () => [here("peers/colyseus-host.js")],
  colyseusSlowTick: () => [here("peers/colyseus-host.js"), "1000"],
};

export function startChild([script, ...args], execArgv = [], extraMs = 0) {
  const child = fork(script, args, {
    execArgv: ["--disable-warning=ExperimentalWarning", ...execArgv],
    env: { ...process.env, NODE_ENV: "production" },
    silent: true,
    timeout: LONGEST_LIFE_MS + extraMs,
  });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr = (stderr + text).slice(-2000)));
  child.stdout.resume();
  const closed = once(child, "exit");
  const died = closed.then(() => {
    throw new Error(`${script} ended early:\n${stderr}`);
  });
  died.catch(() => {});
  return {
    child,
    died,
    async ask(question) {
      child.send(question);
      const [answer] = await Promise.race([once(child, "message"), died]);
      return answer;
    },
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      await closed;
    },
  };
}

/** `readyMs` runs from the spawn to the Ready line. */
export async function startHost(
  name,
  { data = scratchFolder(), profiles, v8Flags = [], extraMs } = {},
) {
  const flags = ["--expose-gc", "--import", import.meta.resolve("./probe.js")];
  if (/^(parlour|echo)/.test(name)) flags.push(...nodeFlags("serve"));
  if (profiles)
    flags.push(
      "--cpu-prof",
      "--cpu-prof-interval=250",
      `--cpu-prof-dir=${join(profiles, name)}`,
    );
  const began = performance.now();
  const host = startChild(HOSTS[name](data), [...flags, ...v8Flags], extraMs);
  const ready = new Promise((resolve) => {
    let printed = "";
    host.child.stdout.on("data", (text) => {
      const url = /^Ready: (\S+)\n/m.exec((printed += text))?.[1];
      if (url) resolve(url);
    });
  });
  const url = await Promise.race([ready, host.died]);
  return { ...host, url, readyMs: performance.now() - began };
}

/** Counts are added up, and lists joined. */
function together(answers) {
  return answers.reduce((all, answer) => {
    for (const [key, value] of Object.entries(answer))
      all[key] = Array.isArray(value)
        ? all[key].concat(value)
        : all[key] + value;
    return all;
  });
}

/** Runs `work` with a new host and new processes of players, which share its matches equally. */
export async function withLoad(
  { host: name, clients, processes = 1, ...options },
  work,
) {
  const host = await startHost(name, options);
  const players = Array.from({ length: processes }, () =>
    startChild(
      [here("players.js"), host.url, JSON.stringify(clients)],
      [],
      options.extraMs,
    ),
  );
  const step = async (step, details) =>
    together(
      await Promise.all(
        players.map((one) =>
          one.ask({ step, details: { ...details, processes } }),
        ),
      ),
    );
  try {
    return await Promise.race([work(host, step), host.died]);
  } finally {
    await host.stop(options.profiles ? "SIGTERM" : "SIGKILL");
    await Promise.all(players.map((one) => one.stop()));
  }
}
