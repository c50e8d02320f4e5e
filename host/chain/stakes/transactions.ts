import {
  Interface,
  isError,
  type Provider,
  type Signer,
  type TransactionResponse,
} from "ethers";
import { nth } from "../../engine/indexed.ts";
import { ABI } from "../abi.ts";
import { STAGES } from "./escrow.ts";
import type { Receipt } from "./receipt.ts";
import type { Step } from "./standing.ts";

export interface Call {
  contract: string;
  method: string;
  args: unknown[];
  value?: string;
}

/** An error whose message is fit to show. */
export class SettlementProblem extends Error {}

const STAGE_WORDS: Record<(typeof STAGES)[number], string> = {
  unopened: "Nobody has deposited for this match.",
  open: "No result has been posted for this match yet.",
  posted: "A result is already posted, and nobody has disputed it.",
  disputed: "This match is already disputed.",
  settled: "This match has already been paid out.",
  refunded: "The stakes of this match have already been returned.",
};

/** Every error that the contract can revert with. A test holds it to the compiled artifact. */
export const ERROR_WORDS: Record<string, string | typeof STAGE_WORDS> = {
  "InvalidTerms()": "The contract does not accept these terms.",
  "NotAPlayer(address)": "This wallet is not one of the match's players.",
  "WrongAmount(uint256,uint256)": "The amount must be exactly one stake.",
  "AlreadyDeposited()": "This wallet has already deposited.",
  "NotFunded()": "Not everyone has deposited, so no result is accepted.",
  "BadSignature()": "That is not the referee's signature for this match.",
  "InvalidWinner(address)": "That result's winner is not one of the players.",
  "NotTheArbiter()": "Only this match's arbiter can rule.",
  "WrongStage(uint8)": STAGE_WORDS,
  "TooLate(uint256)": "The deadline for that has passed.",
  "TooEarly(uint256)": "That must wait until its deadline has passed.",
  "NothingToWithdraw()": "Nothing is held for this wallet.",
  "ZeroAddress()": "Coin cannot be sent to the zero address.",
  "FailedCall()": "That address refused the payment. Name another.",
  "InsufficientBalance(uint256,uint256)": "The contract holds too little.",
};

const CALLS = new Interface(ABI.MatchSettlement);
const ERRORS = new Interface(
  Object.keys(ERROR_WORDS).map((error) => `error ${error}`),
);
const POLL_MS = 1000;
/** A node may take a while to hear of a transaction that a wallet sent elsewhere. */
const POLLS_UNSEEN = 60;

export function callFor(step: Step, { agreement, signed }: Receipt): Call {
  const { contract, terms } = agreement;
  if (step === "submit") {
    const args = [terms, signed?.result, signed?.signature];
    return { contract, method: "submitResult", args };
  }
  const value = step === "deposit" || step === "dispute" ? terms.stake : "0";
  return { contract, method: step, args: [terms], value };
}

/** Throws a revert by the contract again, in words. */
function inWords(error: unknown): never {
  const data = isError(error, "CALL_EXCEPTION") && error.data;
  const named = data && data.length >= 10 && ERRORS.parseError(data);
  const words = named && ERROR_WORDS[named.signature];
  if (!named || !words) throw error;
  throw new SettlementProblem(
    typeof words === "string"
      ? words
      : words[nth(STAGES, Number(named.args[0]))],
  );
}

export interface Watch {
  /** Called once the wallet has sent it. */
  onPending?(hash: string): void;
  pause?(): Promise<unknown>;
}

async function fateOf(
  provider: Provider,
  { hash, from, nonce }: TransactionResponse,
  pause: () => Promise<unknown>,
): Promise<"mined" | "reverted" | "replaced" | "dropped"> {
  for (let unseen = 0; unseen < POLLS_UNSEEN; await pause()) {
    try {
      // In this order, or a transaction mined between the two reads would look replaced.
      const isSpent = (await provider.getTransactionCount(from)) > nonce;
      const mined = await provider.getTransactionReceipt(hash);
      if (mined) return mined.status === 1 ? "mined" : "reverted";
      const isKnown = await provider.getTransaction(hash);
      if (isSpent && !isKnown) return "replaced";
      unseen = isKnown ? 0 : unseen + 1;
    } catch {
      // An outage says nothing about the transaction.
    }
  }
  return "dropped";
}

const MISHAPS = {
  reverted:
    "The transaction failed on chain, so only its gas was spent. Try again.",
  replaced:
    "Your wallet replaced that transaction. If you sped it up, it will show here; if you cancelled it, try again.",
  dropped:
    "The network dropped that transaction, so nothing was paid. Try again: the contract never takes one twice.",
};

/** Sends a call and waits for it. A revert, a drop or a replacement is a `SettlementProblem`. */
export async function transact(
  provider: Provider,
  signer: Signer,
  { contract, method, args, value = "0" }: Call,
  { onPending, pause }: Watch = {},
): Promise<string> {
  const request = {
    from: await signer.getAddress(),
    to: contract,
    data: CALLS.encodeFunctionData(method, args),
    value: BigInt(value),
  };
  // Asked of the page's own node, since wallets differ in how they pass a revert on.
  const estimate = (): Promise<bigint> =>
    provider.estimateGas(request).catch(inWords);
  if (request.value > (await provider.getBalance(request.from))) {
    throw new SettlementProblem("This wallet has too little coin for that.");
  }
  const gasLimit = ((await estimate()) * 5n) / 4n;
  const sent = await signer.sendTransaction({ ...request, gasLimit });
  onPending?.(sent.hash);

  const fate = await fateOf(
    provider,
    sent,
    pause ?? (() => new Promise((wake) => setTimeout(wake, POLL_MS))),
  );
  if (fate === "mined") return sent.hash;
  // Whatever got in ahead of it will most likely refuse it again, and say why.
  if (fate === "reverted") await estimate();
  throw new SettlementProblem(MISHAPS[fate]);
}
