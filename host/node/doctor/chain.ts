import { existsSync } from "node:fs";
import { join } from "node:path";
import { missingFeatureLines } from "../../chain/contracts.ts";
import { chainLabel } from "../../chain/known-chains.ts";
import { httpRpc, isStillStarting } from "../../chain/rpc.ts";
import type { HostOptions } from "../options.ts";
import { startAnvil } from "../practice-chain/anvil.ts";
import {
  practiceChainFolder,
  SavedChain,
} from "../practice-chain/saved-chain.ts";
import { hasPracticeChain } from "../settled-options.ts";
import { fail, type Finding, ok, skip, type Subject } from "./check.ts";
import { inScratchFolder } from "./scratch-folder.ts";

async function checkRefereeKey({
  data,
  refereeKeyFile,
}: HostOptions): Promise<void> {
  // With neither, `refereeKey` would make one.
  if (!refereeKeyFile && !existsSync(join(data, "referee-key"))) return;
  const { refereeKey } = await import("../chain/stakes.ts");
  await refereeKey(data, refereeKeyFile);
}

async function checkDeployed(url: string, folder: string): Promise<Finding> {
  const { checkDeployment, readDeployment, rpcAt } =
    await import("../chain/deployment.ts");
  const deployment = await readDeployment(folder);
  await checkDeployment(rpcAt(url), deployment);
  const { chainId, contracts } = deployment;
  const found = `${chainLabel(chainId).name} (id ${chainId}) has the deployment's ${Object.keys(contracts).length} contracts.`;
  return ok([found, ...missingFeatureLines(contracts)].join(" "));
}

async function tryAnvil(): Promise<void> {
  const anvil = startAnvil([]);
  try {
    await httpRpc(await anvil.url)("eth_chainId", []);
  } finally {
    anvil.process.kill("SIGKILL");
  }
}

async function checkPractice({ options, running }: Subject): Promise<Finding> {
  if (running?.chain) {
    const { checkDeployment, rpcAt } = await import("../chain/deployment.ts");
    const { id: chainId, contracts, rpcUrl } = running.chain;
    try {
      await checkDeployment(rpcAt(rpcUrl), { chainId, contracts });
    } catch (error) {
      if (!isStillStarting(error)) throw error;
      return skip("The running host is still restoring its chain.");
    }
    return ok(
      `The running host's chain (id ${chainId}) answers, and has its contracts.`,
    );
  }
  await tryAnvil();
  const blocks = await inScratchFolder(
    options.data,
    ["practice-chain"],
    (folder) => {
      const saved = new SavedChain(practiceChainFolder(folder));
      const genesis = saved.genesis();
      return genesis && saved.history(genesis).blocks.length;
    },
  );
  if (running)
    return fail("anvil starts, but the running host has no chain. Restart it.");
  return ok(
    blocks === null
      ? "anvil starts. The practice chain will be new."
      : `anvil starts, and the practice chain's ${blocks} saved blocks can be read.`,
  );
}

export async function checkChain(subject: Subject): Promise<Finding> {
  const { options } = subject;
  const { rpc, deployment } = options;
  if (!rpc && !hasPracticeChain(options))
    return skip("These flags give no chain, so rooms are casual or practice.");
  await checkRefereeKey(options);
  if (!rpc || !deployment) return checkPractice(subject);
  return checkDeployed(rpc, deployment).catch((error: Error) =>
    fail(`${error.message} Check --rpc and --deployment.`),
  );
}
