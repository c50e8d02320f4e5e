import { join } from "node:path";
import express from "express";
import type { Router } from "express";
import { chainPorts } from "../../chain/chain-ports.ts";
import { missingFeatureLines, settlementsOf } from "../../chain/contracts.ts";
import { PRACTICE_CHAIN_ID, chainLabel } from "../../chain/known-chains.ts";
import { providerOver } from "../../chain/provider.ts";
import { ChainReader } from "../../chain/reader.ts";
import type { Rpc } from "../../chain/rpc.ts";
import { duelConditions } from "../../duel-chain/condition.ts";
import { systemClock } from "../../engine/clock.ts";
import type { ChainConfig } from "../../protocol/page-config.ts";
import type { ChainPorts, StartCondition } from "../../rooms/ports/index.ts";
import { CardCache } from "../art/card-cache.ts";
import { picturesFolder } from "../art/pictures.ts";
import {
  isOnDeletedChain,
  noteOutsideContract,
} from "../practice-chain/deleted-chain.ts";
import { faucetRoute } from "../practice-chain/faucet.ts";
import {
  type PracticeChain,
  startPracticeChain,
} from "../practice-chain/practice-chain.ts";
import { timeShared } from "../practice-chain/time-share.ts";
import { checkDeployment, readDeployment, rpcAt } from "./deployment.ts";
import { metadataRoutes } from "./metadata-routes.ts";
import { Publisher } from "./publisher.ts";
import { type RpcFor, rpcRoute } from "./rpc-route.ts";
import { type StakeOptions, stakeConditions } from "./stakes.ts";

export interface ChainOptions extends StakeOptions {
  dataDir: string;
  /** With `deployment`, a deployed chain in place of the practice chain. */
  rpcUrl?: string;
  /** Ignition's deployment folder. */
  deployment?: string;
  /** The host's public address, for links to art. By default, the one each request came to. */
  pageUrl?: string;
  artFolder?: string;
  /** The practice chain in `dataDir`, if it has been started already. */
  started?: Promise<PracticeChain> | undefined;
  progress(line: string): void;
}

export interface OpenChain {
  config: ChainConfig;
  routes: Router;
  ports: ChainPorts;
  /** Resolves when the chain answers, or to false when it never will. Until then its features say so. */
  ready: Promise<boolean>;
  close(): Promise<void>;
}

function routesFor(
  reader: ChainReader,
  rpcFor: RpcFor,
  { dataDir, deployment, artFolder, pageUrl }: ChainOptions,
): Router {
  const publisher = new Publisher(
    reader,
    picturesFolder(deployment ?? join(dataDir, "practice-chain")),
    artFolder,
  );
  const cards = new CardCache(join(dataDir, "card-cache"));
  return express
    .Router()
    .use(rpcRoute(rpcFor), metadataRoutes(publisher, cards, pageUrl));
}

function portsFor(
  config: ChainConfig,
  rpc: Rpc,
  options: ChainOptions,
): ChainPorts {
  const ports = chainPorts(config, rpc);
  const { watcher } = ports;
  const provider = providerOver(rpc, config.id);
  // Stakes are confirmed first, so that nothing is burned for a match that is never funded.
  ports.conditions.unshift(
    ...stakeConditions(config, { provider, watcher }, options),
  );
  ports.conditions.push(
    ...duelConditions(config, watcher, systemClock, options),
  );
  return ports;
}

/** A start or a result that the host was restarted in the middle of waits, and is not given up. */
function heldUntil(
  ready: Promise<unknown>,
  condition: StartCondition,
): StartCondition {
  const { confirm, conclude } = condition;
  return {
    ...condition,
    confirm: (plan, context) => ready.then(() => confirm(plan, context)),
    ...(conclude && {
      conclude: (proof, fixed) => ready.then(() => conclude(proof, fixed)),
    }),
  };
}

async function openPractice(options: ChainOptions): Promise<OpenChain> {
  const chain = await (options.started ??
    startPracticeChain(options.dataDir, options.progress));
  const { genesis, rpc, close } = chain;
  const config: ChainConfig = {
    id: PRACTICE_CHAIN_ID,
    name: "Parlour practice chain",
    practice: true,
    rpcUrl: "rpc",
    faucetUrl: "faucet",
    contracts: genesis.contracts,
  };
  if ((options.confirmations ?? 1) > 1)
    options.progress(
      "--confirmations has no effect on the practice chain, where a block is final at once.",
    );
  const practice: ChainOptions = {
    ...options,
    // It mines no empty block that could make a deposit deeper.
    confirmations: 1,
    isOnDeletedChain: (location) => isOnDeletedChain(options.dataDir, location),
  };
  const reader = new ChainReader(
    providerOver(rpc, config.id),
    config.contracts,
  );
  const routes = routesFor(reader, timeShared(chain), options);
  routes.use(faucetRoute(reader, chain));

  const ports = portsFor(config, rpc, practice);
  ports.conditions = ports.conditions.map((it) => heldUntil(chain.ready, it));
  // Made again, since the start may have added contracts that bring conditions of their own.
  const ready = chain.ready.finally(() =>
    Object.assign(ports, portsFor(config, rpc, practice)),
  );
  return { config, routes, ports, ready, close };
}

async function openDeployed(
  rpcUrl: string,
  folder: string,
  options: ChainOptions,
): Promise<OpenChain> {
  const rpc = rpcAt(rpcUrl);
  const deployment = await readDeployment(folder);
  await checkDeployment(rpc, deployment);
  const { chainId, contracts, firstBlock } = deployment;
  const config = {
    id: chainId,
    ...chainLabel(chainId),
    rpcUrl: "rpc",
    contracts,
    ...(firstBlock > 0 && { firstBlock }),
  };
  for (const contract of settlementsOf(contracts))
    noteOutsideContract(options.dataDir, { chainId, contract });
  options.progress(`Using the contracts on ${config.name}.`);
  for (const line of missingFeatureLines(contracts)) options.progress(line);
  const reader = new ChainReader(providerOver(rpc, chainId), contracts);
  return {
    config,
    routes: routesFor(reader, () => rpc, options),
    ports: portsFor(config, rpc, options),
    ready: Promise.resolve(true),
    close: async () => undefined,
  };
}

/** Opens the host's chain, or throws one sentence that says what is wrong. */
export async function openChain(options: ChainOptions): Promise<OpenChain> {
  const { rpcUrl, deployment } = options;
  if (rpcUrl && deployment) return openDeployed(rpcUrl, deployment, options);
  if (rpcUrl || deployment)
    throw new Error("A deployed chain needs both --rpc and --deployment.");
  return openPractice(options);
}
