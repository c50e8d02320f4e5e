// A seat's chain port, over ethers.
import type { JsonRpcApiProvider } from "ethers";
import {
  balanceRead,
  contractRead,
  type Glance,
  glance,
  type Read,
} from "../chain/glance.ts";
import { confirmationsOn, paceOf } from "../chain/known-chains.ts";
import { providerOver } from "../chain/provider.ts";
import { httpRpc } from "../chain/rpc.ts";
import { interfaceOf } from "../chain/typed-contract.ts";
import { ChainWatcher } from "../chain/watcher.ts";
import { isFundable } from "../duel-seat/ending.ts";
import type { ChainCall, DuelChain, Escrow } from "../duel-seat/ports.ts";
import type { SeatRecord, Sighting } from "../duel-seat/record.ts";
import { readState } from "../duel/stored.ts";
import { depositOf, DUEL_GAS, duelId, type DuelTerms } from "../duel/terms.ts";
import { systemClock } from "../engine/clock.ts";
import type { ChainConfig } from "../protocol/page-config.ts";
import { feesNow } from "./fees.ts";
import { KeySender } from "./key-sender.ts";
import { WalletFallback, type WalletSend } from "./wallet-fallback.ts";

export interface BlockSource {
  /** Settles at about the next block, and never at once: a failure is asked again straight away. */
  next<const Reads extends readonly Read[]>(
    reads: Reads,
    options: { signal: AbortSignal },
  ): Promise<Glance<Reads>>;
}

export interface DuelChainOptions {
  /** It must not come from the rival, and nor must the node behind its `rpcUrl`. */
  config: ChainConfig;
  provider?: JsonRpcApiProvider;
  watcher?: BlockSource;
  /** How many blocks deep a deposit or a payment must be. */
  confirmations?: number;
  /** For when the session key cannot pay for a call. */
  sendByWallet?: WalletSend;
}

function argumentsOf(call: ChainCall): unknown[] {
  switch (call.method) {
    case "cancel":
    case "timeOut":
      return [];
    case "post":
      return [call.transcript.steps, call.transcript.signatures];
    case "concede":
      return [call.loser, call.signature];
    case "fork":
      return [
        call.fork.a,
        call.fork.signatureA,
        call.fork.b,
        call.fork.signatureB,
      ];
  }
}

const encode = (method: string, terms: DuelTerms, rest: unknown[]): string =>
  interfaceOf("BingoDuel").encodeFunctionData(method, [terms, ...rest]);

function escrowFor(
  { terms, seat, key }: Pick<SeatRecord, "terms" | "seat" | "key">,
  provider: JsonRpcApiProvider,
  watcher: BlockSource,
  confirmations: number,
  sendByWallet: WalletSend | undefined,
): Escrow {
  const to = terms.contract;
  const wallet = terms.players[seat];
  const sender = new KeySender(key, provider, terms.chainId);
  const fallback = new WalletFallback(wallet, sendByWallet);
  const reads = [
    contractRead("BingoDuel", to, "stateOf", [duelId(terms)]),
    balanceRead(terms.sessionKeys[seat]),
    contractRead("BingoDuel", to, "creditOf", [wallet]),
  ] as const;
  const sightingOf = ({
    values: [state, gas, credit],
    ...at
  }: Glance<typeof reads>): Sighting => ({
    ...at,
    ...readState(state),
    gas: String(gas),
    credit: String(credit),
  });

  return {
    next: async (signal) => sightingOf(await watcher.next(reads, { signal })),
    async deep(latest) {
      if (confirmations === 1) return latest;
      const block = Math.max(0, latest.block - confirmations + 1);
      return sightingOf(await glance(provider, reads, block));
    },
    async depositCall() {
      const { now } = await glance(provider, []);
      if (!isFundable(terms, now))
        throw new Error(
          "The deadline for deposits has passed, or is too far off.",
        );
      const { maxFeePerGas } = await feesNow(provider);
      const gasAllowance = BigInt(DUEL_GAS.wholeMatch) * maxFeePerGas;
      const data = encode("deposit", terms, [terms.sessionKeys[seat]]);
      return { to, data, value: depositOf(terms) + gasAllowance, gasAllowance };
    },
    async send(call, at) {
      const request = {
        to,
        data: encode(call.method, terms, argumentsOf(call)),
      };
      if (await sender.send(request, at)) return "by-key";
      fallback.ask(request, at);
      return "by-wallet";
    },
    sweep: (latest, deep) => sender.sweep(wallet, latest, BigInt(deep.gas)),
  };
}

/** Null if the deployment has no BingoDuel. */
export function duelChain({
  config,
  provider = providerOver(httpRpc(config.rpcUrl), config.id),
  watcher = new ChainWatcher(provider, systemClock, paceOf(config)),
  confirmations = confirmationsOn(config),
  sendByWallet,
}: DuelChainOptions): DuelChain | null {
  const contract = config.contracts.BingoDuel?.toLowerCase();
  if (!contract) return null;
  return {
    chainId: config.id,
    contract,
    escrowFor: (record) =>
      escrowFor(record, provider, watcher, confirmations, sendByWallet),
  };
}
