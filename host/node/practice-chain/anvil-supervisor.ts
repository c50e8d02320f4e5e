// A child process of the host that runs anvil and answers the host's RPC calls over IPC. anvil would
// outlive a host that crashed, so this process kills it as soon as the IPC channel closes.
import { CONTRACT_NAMES } from "../../chain/contracts.ts";
import { faultOf } from "../../chain/rpc.ts";
import type { RpcFault } from "../../chain/rpc.ts";
import { isOutOfSpace } from "../disk-space.ts";
import { interfaceFingerprint } from "./artifacts.ts";
import { BlockProducer, DISK_FULL } from "./block-producer.ts";
import { Miner } from "./miner.ts";
import { restore } from "./restore.ts";
import { SavedChain } from "./saved-chain.ts";
import type { Genesis, Origin } from "./saved-chain.ts";
import { damaged } from "./saved-files.ts";

export interface SupervisorRequest {
  id: number;
  method: string;
  params: unknown[];
}

export type SupervisorMessage =
  | { type: "anvil"; pid: number | undefined }
  | { type: "progress"; line: string }
  /** The saved chain can be read and anvil runs, so only the replay is left. */
  | { type: "restoring"; genesis: Genesis }
  | { type: "ready"; genesis: Genesis }
  | { type: "failed"; cause: string }
  | { type: "result"; id: number; result: unknown }
  | { type: "fault"; id: number; fault: RpcFault };

function sendToHost(message: SupervisorMessage): void {
  // With a callback, a channel that has just closed is not an uncaught error.
  process.send?.(message, undefined, undefined, () => undefined);
}

function progress(line: string): void {
  sendToHost({ type: "progress", line });
}

function startMiner(origin: Origin): Promise<Miner> {
  return Miner.start(origin, {
    onSpawn: (pid) => sendToHost({ type: "anvil", pid }),
    onCrash: () => process.exit(1),
  });
}

async function resume(
  saved: SavedChain,
  genesis: Genesis,
): Promise<BlockProducer> {
  const history = saved.history(genesis);
  const { newest, fragmentFile } = history.journal;
  if (fragmentFile) {
    progress(
      `The practice chain's journal ends in an unfinished line, as a crash leaves. It goes on from block ${newest.number}, and keeps that line in ${fragmentFile} once it has a new block.`,
    );
  }
  progress(`Restoring the practice chain (${newest.number} blocks)…`);
  const miner = await restore(saved.folder, history, progress, async () => {
    const started = await startMiner(genesis);
    sendToHost({ type: "restoring", genesis });
    return started;
  });
  for (const [name, address] of Object.entries(genesis.contracts)) {
    if ((await miner.rpc("eth_getCode", [address, "latest"])) === "0x")
      throw damaged(saved.folder, `blocks.jsonl never deploys ${name}`);
  }
  // In case the first start was killed just after it wrote genesis.json.
  saved.noteDeployed();
  history.checkpoints.noteHead(await miner.blockAt("latest"));
  return new BlockProducer(miner, history, progress);
}

/**
 * Deploys the contracts that this version has and the chain lacks. Those that it has stay as they
 * are, whatever has changed in their source, because they hold the items and stakes.
 */
async function addMissingContracts(
  saved: SavedChain,
  genesis: Genesis,
  producer: BlockProducer,
): Promise<Genesis> {
  const missing = CONTRACT_NAMES.filter((name) => !genesis.contracts[name]);
  if (missing.length === 0) return genesis;
  const names = missing.join(" and ");
  progress(`Adding ${names} to the practice chain…`);
  try {
    const { deployContracts } = await import("./deploy-contracts.ts");
    const contracts = await deployContracts(
      producer.request,
      genesis.deployer.privateKey,
      genesis.contracts,
    );
    // A kill before this write leaves only contracts whose addresses nobody was given, and the
    // next start deploys them again.
    const upgraded = { ...genesis, contracts };
    saved.saveGenesis(upgraded);
    return upgraded;
  } catch (error) {
    progress(
      `The practice chain goes on without ${names}, and the next start tries again: ${(error as Error).message}`,
    );
    return genesis;
  }
}

async function begin(saved: SavedChain): Promise<[Genesis, BlockProducer]> {
  const fingerprint = interfaceFingerprint();
  progress("Starting the practice chain and deploying its contracts…");
  const { deployContracts, newDeployer } =
    await import("./deploy-contracts.ts");
  const start = {
    time: Math.floor(Date.now() / 1000),
    deployer: newDeployer(),
  };
  saved.begin();
  const producer = new BlockProducer(
    await startMiner(start),
    saved.history(start),
    progress,
  );
  const contracts = await deployContracts(
    producer.request,
    start.deployer.privateKey,
  );
  const genesis: Genesis = { version: 1, fingerprint, ...start, contracts };
  saved.saveGenesis(genesis);
  return [genesis, producer];
}

async function open(saved: SavedChain): Promise<[Genesis, BlockProducer]> {
  const restored = saved.restoreSetAside();
  if (restored) progress(`Bringing back the practice chain from ${restored}.`);
  const [aside] = saved.setAsideFolders();
  if (aside) {
    progress(
      `An earlier practice chain is kept in ${aside}. To go back to it, move ${saved.folder} elsewhere and restart.`,
    );
  }

  const genesis = saved.genesis();
  if (!genesis) return begin(saved);
  if (genesis.fingerprint !== interfaceFingerprint()) {
    progress(
      "The contracts have changed since the practice chain began. It keeps those it has, with their items and stakes.",
    );
  }
  const producer = await resume(saved, genesis);
  return [await addMissingContracts(saved, genesis, producer), producer];
}

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(event, () => process.exit(0));
}
if (!process.connected) process.exit(0);

const folder = String(process.argv[2]);
try {
  const [genesis, producer] = await open(new SavedChain(folder));
  process.on("message", ({ id, method, params }: SupervisorRequest) => {
    producer.request(method, params).then(
      (result) => sendToHost({ type: "result", id, result }),
      (error: unknown) =>
        sendToHost({ type: "fault", id, fault: faultOf(error) }),
    );
  });
  sendToHost({ type: "ready", genesis });
} catch (error) {
  const { message } = error as Error;
  // A first deployment meets a full disk as a refused transaction.
  const cause =
    isOutOfSpace(error) || message.includes(DISK_FULL)
      ? `the disk that holds ${folder} is full. Free some space, and restart`
      : message;
  sendToHost({ type: "failed", cause });
}
