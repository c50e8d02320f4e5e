import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Contract, Wallet } from "ethers";
import express from "express";
import { providerOver } from "../../host/chain/provider.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import { openChain } from "../../host/node/chain/open-chain.ts";
import { readArtifact } from "../../host/node/practice-chain/artifacts.ts";
import { scratchFolder } from "../support/scratch.js";

export const SKILL_RULE = {
  game: "bingo",
  kind: "skill",
  effects: ["WILD_DAUB", "DOUBLE_CALL", "GHOST_CALL", "CELL_SWAP", "NULLIFY"],
  most: 2,
};

export async function listen(handler) {
  const server = express().use(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function post(url, body) {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

/** `openChain` behind a real HTTP port, once the chain is ready unless `wait` is false. */
export async function hostChain(options = {}) {
  const lines = [];
  const dataDir = options.dataDir ?? scratchFolder();
  const opened = await openChain({
    dataDir,
    progress: (line) => lines.push(line),
    ...options,
  });
  if (options.wait !== false) await opened.ready;
  const { url, close } = await listen(opened.routes);
  const rpc = httpRpc(`${url}/rpc`);
  const provider = providerOver(rpc, opened.config.id);
  const deployer = () => {
    const genesis = JSON.parse(
      readFileSync(join(dataDir, "practice-chain", "genesis.json")),
    );
    return new Wallet(genesis.deployer.privateKey, provider);
  };
  return {
    ...opened,
    dataDir,
    lines,
    url,
    rpc,
    provider,
    deployer,
    contract: (name, signer = deployer()) =>
      new Contract(
        opened.config.contracts[name],
        readArtifact(name).abi,
        signer,
      ),
    /** A new wallet that has been to the faucet. */
    async player() {
      const wallet = Wallet.createRandom(provider);
      const response = await post(`${url}/faucet`, { address: wallet.address });
      if (!response.ok) throw new Error(await response.text());
      return wallet;
    },
    async close() {
      close();
      await opened.close();
    },
  };
}

/** Gives a suite a practice chain of its own, filled in before its first test. */
export function practiceChain(options) {
  const chain = {};
  before(async function () {
    this.timeout(60_000);
    Object.assign(chain, await hostChain(options));
  });
  after(() => chain.close?.());
  return chain;
}

export function processes() {
  const table = execFileSync("ps", ["-Aww", "-o", "pid=,ppid=,stat=,args="], {
    encoding: "utf8",
  });
  return table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({
      pid: +pid,
      parent: +parent,
      args: args.join(" "),
    }));
}

export function supervisorAndAnvil(hostPid, dataDir) {
  const all = processes();
  const supervisor = all.find(
    ({ parent, args }) => parent === hostPid && args.includes(dataDir),
  );
  return [
    supervisor.pid,
    all.find(({ parent }) => parent === supervisor.pid).pid,
  ];
}
