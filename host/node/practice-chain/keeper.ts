// The child process that keeps anvil. anvil would outlive a host that crashed, so this
// process ends it when the IPC channel closes, however the host went.
import { PRACTICE_CHAIN_ID } from "../../chain/known-chains.ts";
import { faultOf, httpRpc } from "../../chain/rpc.ts";
import type { RpcFault } from "../../chain/rpc.ts";
import { startAnvil } from "./anvil.ts";
import { interfaceFingerprint } from "./artifacts.ts";
import { Ledger, presentSeconds } from "./ledger.ts";
import { SavedChain } from "./saved-chain.ts";
import type { Genesis } from "./saved-chain.ts";

export interface KeeperRequest {
  id: number;
  method: string;
  params: unknown[];
}

export type KeeperMessage =
  | { type: "anvil"; pid: number | undefined }
  | { type: "progress"; line: string }
  | { type: "ready"; genesis: Genesis }
  | { type: "failed"; cause: string }
  | { type: "result"; id: number; result: unknown }
  | { type: "fault"; id: number; fault: RpcFault };

const DEPLOYER_BALANCE = `0x${(10n ** 27n).toString(16)}`;
const ANVIL_TIMEOUT_MS = 30_000;

function tell(message: KeeperMessage): void {
  // With a callback, a channel that has just closed is not an uncaught error.
  process.send?.(message, undefined, undefined, () => undefined);
}

async function startLedger(
  saved: SavedChain,
  { time, deployer }: Pick<Genesis, "time" | "deployer">,
): Promise<Ledger> {
  const anvil = startAnvil([
    "--no-mining",
    `--chain-id=${PRACTICE_CHAIN_ID}`,
    `--timestamp=${time}`,
    // Pinned, so that a newer anvil replays a saved chain by the same rules.
    "--hardfork=prague",
    // Old states stay in memory only; by default anvil spills them into the home folder.
    "--prune-history=64",
  ]);
  process.once("exit", () => anvil.process.kill("SIGKILL"));
  tell({ type: "anvil", pid: anvil.process.pid });
  const rpc = httpRpc(await anvil.url, ANVIL_TIMEOUT_MS);
  anvil.process.once("exit", () => process.exit(1));
  await rpc("anvil_setBalance", [deployer.address, DEPLOYER_BALANCE]);
  return new Ledger(rpc, saved, time);
}

async function resume(saved: SavedChain, genesis: Genesis): Promise<Ledger> {
  const blocks = saved.blocks();
  tell({
    type: "progress",
    line: `Restoring the practice chain (${blocks.length} blocks)…`,
  });
  const ledger = await startLedger(saved, genesis);
  await ledger.replay(blocks);
  for (const [name, address] of Object.entries(genesis.contracts)) {
    if ((await ledger.request("eth_getCode", [address, "latest"])) === "0x")
      throw saved.damaged(`${name} is missing from it`);
  }
  return ledger;
}

async function open(saved: SavedChain): Promise<[Genesis, Ledger]> {
  const fingerprint = interfaceFingerprint();
  const earlier = saved.genesis();
  if (earlier?.fingerprint === fingerprint)
    return [earlier, await resume(saved, earlier)];
  if (earlier) {
    tell({
      type: "progress",
      line: `The contracts have changed, so the practice chain begins again. The old one is in ${saved.setAside()}.`,
    });
  }

  tell({
    type: "progress",
    line: "Starting the practice chain and deploying its contracts…",
  });
  const { deployContracts, newDeployer } =
    await import("./first-deployment.ts");
  const start = { time: presentSeconds(), deployer: newDeployer() };
  saved.begin();
  const ledger = await startLedger(saved, start);
  const contracts = await deployContracts(
    ledger.request,
    start.deployer.privateKey,
  );
  const genesis: Genesis = { version: 1, fingerprint, ...start, contracts };
  saved.saveGenesis(genesis);
  return [genesis, ledger];
}

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(event, () => process.exit(0));
}
if (!process.connected) process.exit(0);

try {
  const [genesis, ledger] = await open(new SavedChain(String(process.argv[2])));
  process.on("message", ({ id, method, params }: KeeperRequest) => {
    ledger.request(method, params).then(
      (result) => tell({ type: "result", id, result }),
      (error: unknown) => tell({ type: "fault", id, fault: faultOf(error) }),
    );
  });
  tell({ type: "ready", genesis });
} catch (error) {
  tell({ type: "failed", cause: (error as Error).message });
}
