// Shows a duel's terms and waits for both deposits. It holds no key, and each seat checks it all again.
import { contractRead, type Moment } from "../chain/glance.ts";
import { confirmationsOn, isTestChain } from "../chain/known-chains.ts";
import { PERIODS } from "../chain/stakes/terms.ts";
import type { ChainWatcher } from "../chain/watcher.ts";
import { STAGES } from "../duel/stored.ts";
import { areValidTerms, duelId, type DuelTerms } from "../duel/terms.ts";
import type { Clock } from "../engine/clock.ts";
import { nth } from "../engine/indexed.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { termsSchema } from "../games/bingo-duel/inputs.ts";
import { DUEL_GAME, DUEL_STAKE } from "../games/bingo-duel/public.ts";
import type { ChainConfig } from "../protocol/page-config.ts";
import type {
  ConditionContext,
  MatchPlan,
  StartCondition,
} from "../rooms/ports/index.ts";
import {
  prepareDuel,
  type Proposal,
  proposalSchema,
  refuse,
} from "./proposal.ts";

/** Longer than the funding period, so that an idle chain cuts no player's time short. */
const STALL_MS = 15 * 60_000;

type Context = ConditionContext<Proposal, DuelTerms>;

interface House {
  chainId: number;
  contract: string;
  confirmations: number;
  watcher: ChainWatcher;
  clock: Clock;
}

interface Funding extends Moment {
  stage: (typeof STAGES)[number];
  /** The seat that has yet to deposit, if just one has. */
  due: number;
}

async function offerTerms(
  { chainId, contract, watcher }: House,
  { seats }: MatchPlan,
  context: Context,
): Promise<DuelTerms | Refusal> {
  const { prepared, signal } = context;
  const [first, second] = seats.map(({ member }) => prepared?.offers[member]);
  if (!prepared || !first || !second) return refuse("duel-no-offer");
  const latest = await watcher.next([], { signal }).catch(() => null);
  if (!latest) return refuse("duel-chain-lost");
  // An idle chain's latest block can be old, and a test chain's time can run ahead.
  const now = Math.max(latest.now, Math.floor(Date.now() / 1000));
  const terms: DuelTerms = {
    chainId,
    contract,
    players: [first.wallet, second.wallet],
    sessionKeys: [first.key, second.key],
    stake: prepared.stake,
    fundingDeadline: now + PERIODS.funding,
  };
  if (!areValidTerms(terms)) return refuse("duel-no-offer");
  await context.post(terms, { binding: true });
  return terms;
}

async function readFunding(
  { watcher }: House,
  terms: DuelTerms,
  options: { depth: number; signal: AbortSignal },
): Promise<Funding> {
  const read = contractRead("BingoDuel", terms.contract, "stageOf", [
    duelId(terms),
  ]);
  const { values, ...at } = await watcher.next([read], options);
  const [{ stage, due }] = values;
  return { ...at, stage: nth(STAGES, Number(stage)), due: Number(due) };
}

/** True if both have deposited, false to go on waiting. */
function verdictOn(
  { stage, due, now }: Funding,
  terms: DuelTerms,
  backingOut: number[],
): boolean | Refusal {
  if (stage === "funded" || stage === "posted") return true;
  if (stage === "cancelled") return refuse("duel-declined");
  if (stage !== "unopened" && stage !== "half-funded")
    return refuse("duel-settled");
  if (backingOut.some((seat) => stage === "unopened" || seat === due))
    return refuse("duel-declined");
  return now > terms.fundingDeadline && refuse("duel-unfunded");
}

async function awaitDeposits(
  house: House,
  terms: DuelTerms,
  context: Context,
): Promise<Refusal | undefined> {
  const { confirmations, clock } = house;
  const { signal } = context;
  let newest = { block: -1, seenAt: clock.now() };
  let depth = 1;
  // Deadlines go by the chain's time, so they never pass while its node is down or stuck.
  while (clock.now() - newest.seenAt < STALL_MS) {
    // Taken before the chain is read, so that nobody can deposit and then back out unseen.
    const { backingOut } = context;
    const funding = await readFunding(house, terms, { depth, signal }).catch(
      () => null,
    );
    signal.throwIfAborted();
    const verdict = funding !== null && verdictOn(funding, terms, backingOut);
    if (verdict === true && depth === confirmations) return undefined;
    if (depth === 1 && isRefusal(verdict)) return verdict;
    if (funding && funding.block > newest.block)
      newest = { block: funding.block, seenAt: clock.now() };
    // The deep block takes the newest one's turn, and only once it can matter.
    depth = verdict === true ? confirmations : 1;
  }
  return refuse("duel-chain-lost");
}

/** The duel's start condition, if the deployment has its contract and the coin is known to be worthless. */
export function duelConditions(
  config: ChainConfig,
  watcher: ChainWatcher,
  clock: Clock,
  options: {
    confirmations?: number | undefined;
    allowRealStakes?: boolean | undefined;
  } = {},
): StartCondition[] {
  const contract = config.contracts.BingoDuel?.toLowerCase();
  if (!contract || !(isTestChain(config.id) || options.allowRealStakes))
    return [];
  const confirmations = options.confirmations ?? confirmationsOn(config);
  const house = { chainId: config.id, contract, confirmations, watcher, clock };
  const condition: StartCondition<Proposal, DuelTerms, DuelTerms> = {
    name: DUEL_STAKE,
    game: DUEL_GAME,
    schemas: {
      prepared: proposalSchema,
      posted: termsSchema,
      fixed: termsSchema,
    },
    prepare: prepareDuel,
    readyRefusal: ({ prepared, asker }) =>
      prepared && !prepared.offers[asker.id]
        ? refuse("duel-no-offer")
        : undefined,
    applies: (_plan, proposal) => Boolean(proposal),
    async confirm(plan, context) {
      const terms = context.posted ?? (await offerTerms(house, plan, context));
      if (isRefusal(terms)) return terms;
      if (terms.chainId !== config.id || terms.contract !== contract)
        return refuse("duel-chain-lost");
      const refusal = await awaitDeposits(house, terms, context);
      const settings = { ...(plan.settings as object), terms };
      return refusal ?? { fixed: terms, staked: true, settings };
    },
  };
  return [condition];
}
