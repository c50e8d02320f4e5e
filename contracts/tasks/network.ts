import { join } from "node:path";
import { Contract, Wallet } from "ethers";
import type { ContractTransactionReceipt, JsonRpcApiProvider } from "ethers";
import type { HardhatRuntimeEnvironment } from "hardhat/types/hre";
import type { ContractName } from "../../host/chain/abi.ts";
import { providerOver } from "../../host/chain/provider.ts";
import { ChainReader } from "../../host/chain/reader.ts";
import type { Addresses } from "../../host/chain/reader.ts";
import type { Rpc } from "../../host/chain/rpc.ts";
import {
  checkDeployment,
  readDeployment,
  rpcAt,
} from "../../host/node/chain/deployment.ts";
import { readArtifact } from "../../host/node/practice-chain/artifacts.ts";

export interface Network {
  chainId: number;
  rpc: Rpc;
  provider: JsonRpcApiProvider;
  /** Ignition's folder for this chain, which may not exist yet. */
  folder: string;
  /** Asks for the key only now, so that reading needs none. */
  wallet(): Promise<Wallet>;
}

/** The chain that `--network` names, once its node has shown that it is that chain. */
export async function openNetwork(
  hre: HardhatRuntimeEnvironment,
  expectedId?: number,
): Promise<Network> {
  const config = hre.config.networks[hre.globalOptions.network ?? "default"];
  const [key] =
    config?.type === "http" && Array.isArray(config.accounts)
      ? config.accounts
      : [];
  if (config?.type !== "http" || !key)
    throw new Error(
      "Pass --network sepolia, or --network custom with RPC_URL set.",
    );

  const rpc = rpcAt((await config.url.get()).trim());
  const chainId = Number(await rpc("eth_chainId", []));
  for (const expected of [config.chainId, expectedId]) {
    if (expected !== undefined && expected !== chainId)
      throw new Error(
        `Wrong chain: the RPC URL leads to chain ${chainId}, not ${expected}.`,
      );
  }
  const provider = providerOver(rpc, chainId);
  return {
    chainId,
    rpc,
    provider,
    folder: join(hre.config.paths.ignition, "deployments", `chain-${chainId}`),
    async wallet() {
      const hex = await key.getHexString();
      try {
        return new Wallet(hex, provider);
      } catch {
        throw new Error("DEPLOYER_KEY must be a private key: 64 hex digits.");
      }
    },
  };
}

export interface Deployed {
  contracts: Addresses;
  reader: ChainReader;
  /** Sends a transaction and waits until it is mined. */
  send(
    name: ContractName,
    method: string,
    ...args: unknown[]
  ): Promise<ContractTransactionReceipt>;
}

export async function openDeployed(
  hre: HardhatRuntimeEnvironment,
): Promise<Deployed> {
  const { folder, rpc, provider, wallet } = await openNetwork(hre);
  const deployment = await readDeployment(folder);
  await checkDeployment(rpc, deployment);
  const { contracts } = deployment;
  return {
    contracts,
    reader: new ChainReader(provider, contracts),
    async send(name, method, ...args) {
      const contract = new Contract(
        String(contracts[name]),
        readArtifact(name).abi,
        await wallet(),
      );
      const transaction = await contract.getFunction(method).send(...args);
      console.log(`Sent ${transaction.hash}`);
      return (await transaction.wait()) as ContractTransactionReceipt;
    },
  };
}
