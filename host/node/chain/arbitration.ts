import { type Provider, type Wallet, ZeroHash } from "ethers";
import { providerOver } from "../../chain/provider.ts";
import { nodeSaid } from "../../chain/rpc.ts";
import { rulingOnAppeal } from "../../chain/stakes/appeal.ts";
import { type Ruling, rulingOn } from "../../chain/stakes/audit.ts";
import { type Escrow, readEscrow } from "../../chain/stakes/escrow.ts";
import {
  hasSamePayout,
  isSameResult,
  type Result,
  VERDICT,
  voidResult,
} from "../../chain/stakes/result.ts";
import {
  type Agreement,
  hasArbiter,
  onChainMatchId,
} from "../../chain/stakes/terms.ts";
import { SettlementError, transact } from "../../chain/stakes/transactions.ts";
import { typedContract } from "../../chain/typed-contract.ts";
import type { GameCatalog } from "../../engine/catalog.ts";
import { inertLine } from "../terminal.ts";
import { rpcAt } from "./deployment.ts";
import { type Evidence, readEvidence } from "./evidence.ts";
import { readKeyFile } from "./stakes.ts";

export interface ArbitrateOptions {
  rpc?: string;
  send?: boolean;
  keyFile?: string;
  ruling?: "proof" | "referee" | "void";
  /** The other players' files. */
  others?: string[];
}

type Print = (line: string) => void;

const CANNOT_CATCH =
  "This cannot catch a host that looked at hands, dropped or delayed a move, faked a time-out, a resignation or a look-up, or changed who opened or what a seat brought.";

const dateOf = (seconds: number): string =>
  new Date(seconds * 1000).toISOString();

function describeResult(
  { terms }: Agreement,
  { verdict, winner }: Result,
): string {
  if (verdict === VERDICT.draw) return "a draw";
  if (verdict === VERDICT.void) return "void";
  return `a win for seat ${terms.players.indexOf(winner)}, ${winner}`;
}

function reportTerms(agreement: Agreement, print: Print): void {
  const { terms, chainId, contract } = agreement;
  print(`Match: ${onChainMatchId(agreement)}`);
  print(`Contract: ${contract} on chain ${chainId}`);
  print(
    `Terms: ${terms.game}, ${terms.players.length} stakes of ${terms.stake} wei, arbiter ${terms.arbiter}`,
  );
}

function report(
  { path, agreement, found, seat, seen }: Evidence,
  print: Print,
): void {
  if (seat !== null) {
    const saw = seen ? describeResult(agreement, seen) : "no result";
    print(`${path} says that it is seat ${seat}'s, who saw ${saw}.`);
  }
  if (!found) return print(`${path} holds no proof.`);
  print(`Proof hash: ${found.hash}`);
  for (const fault of found.faults) print(`Fault: ${inertLine(fault)}`);
  if (found.result) {
    print(
      "Checked: the terms, the seed against its commitment, the replay and the moves' signatures",
    );
    print(`The proof gives: ${describeResult(agreement, found.result)}`);
  }
  for (const claim of found.unverified)
    print(`On the host's word: ${inertLine(claim)}`);
}

async function connect(url: string, { chainId }: Agreement): Promise<Provider> {
  const rpc = rpcAt(url);
  const actual = Number(await rpc("eth_chainId", []));
  if (actual === chainId) return providerOver(rpc, chainId);
  throw new Error(
    `Wrong chain: the RPC URL leads to chain ${actual}, but the match is on chain ${chainId}.`,
  );
}

async function reportEscrow(
  provider: Provider,
  agreement: Agreement,
  print: Print,
): Promise<Escrow> {
  if ((await provider.getCode(agreement.contract)) === "0x") {
    throw new Error(`There is no contract at ${agreement.contract}.`);
  }
  const escrow = await readEscrow(provider, agreement);
  const stage = escrow.appellant === null ? escrow.stage : "appealed";
  const isInWindow = ["posted", "disputed", "appealed"].includes(stage);
  print(
    `On chain: ${stage}${isInWindow ? `, until ${dateOf(escrow.windowEnd)}` : ""}`,
  );
  const { terms } = agreement;
  if (hasArbiter(terms) && (await provider.getBalance(terms.arbiter)) === 0n)
    print(
      `The arbiter has no coin for a ruling's gas. Send some to ${terms.arbiter}.`,
    );
  return escrow;
}

/** Every file is heard, whichever comes first. Null if none holds a proof. */
function rulingOnDispute(files: Evidence[], posted: Result): Ruling | null {
  const rulings = files.flatMap(({ found, signed }) =>
    found ? rulingOn(found, posted, signed) : [],
  );
  const [result, ...rest] = rulings.flatMap(({ result }) => result ?? []);
  if (result && rest.some((other) => !hasSamePayout(other, result))) {
    const reason =
      "The referee signed proofs that disagree. --ruling proof follows the first file.";
    return { result: null, reason };
  }
  return rulings.find((one) => one.result) ?? rulings[0] ?? null;
}

/** `posted` is null on an appeal. */
function decide(
  files: [Evidence, ...Evidence[]],
  posted: Result | null,
  own: ArbitrateOptions["ruling"],
  print: Print,
): Result | null {
  const [{ agreement, found, seen, signed }] = files;
  if (posted)
    print(`The result to judge: ${describeResult(agreement, posted)}`);
  const ruling = posted
    ? rulingOnDispute(files, posted)
    : rulingOnAppeal(agreement.terms, files);
  print(ruling?.reason ?? "Ask for a receipt saved after the match.");
  if (own === "void") return voidResult(found?.hash ?? ZeroHash);
  if (own === "proof") return found?.result ?? (posted ? null : seen);
  if (own !== "referee") return ruling?.result ?? null;
  const referees = posted ?? signed;
  return (
    referees && { ...referees, proofHash: referees.proofHash.padEnd(66, "0") }
  );
}

/** Until when others may still bring a result or a complaint. Null if nobody is left to hear. */
function hearingEnd({ terms }: Agreement, escrow: Escrow): number | null {
  const { stage, result, appellant, windowEnd, now } = escrow;
  const hasOneLoser =
    terms.players.length === 2 && result?.verdict === VERDICT.win;
  const isHearing =
    appellant !== null || (stage === "disputed" && !hasOneLoser);
  const end = windowEnd - terms.disputeWindow;
  return isHearing && now <= end ? end : null;
}

async function sendRuling(
  provider: Provider,
  arbiter: Wallet,
  agreement: Agreement,
  ruling: Result,
): Promise<string> {
  const settlement = typedContract("MatchSettlement", agreement.contract);
  const call = await settlement.rule.populateTransaction(
    agreement.terms,
    ruling,
  );
  try {
    return `Sent: ${await transact(provider, arbiter.connect(provider), call)}`;
  } catch (error) {
    if (error instanceof SettlementError)
      throw new Error(`Not ruled. ${error.message}`, { cause: error });
    // The node may have taken the ruling, and only its answer been lost.
    const after = await readEscrow(provider, agreement).catch(() => null);
    if (
      after?.stage === "settled" &&
      after.result &&
      isSameResult(after.result, ruling)
    )
      return "Sent: the node's answer was lost, but the chain shows the ruling.";
    throw new Error(
      `The ruling is not on chain yet. Run this again: a match is never ruled twice. ${nodeSaid(error) ?? (error as Error).message}`,
      { cause: error },
    );
  }
}

/** Throws one sentence if the proof is faulty and no ruling was sent, or if one could not be. */
export async function arbitrate(
  path: string,
  options: ArbitrateOptions,
  games: GameCatalog,
  print: Print,
): Promise<void> {
  const { rpc, send, keyFile, others = [] } = options;
  if (send && !(rpc && keyFile))
    throw new Error("--send needs --rpc and --key-file as well.");
  const arbiter = send && keyFile ? await readKeyFile(keyFile) : null;
  const files: [Evidence, ...Evidence[]] = [await readEvidence(path, games)];
  const [{ agreement, found, signed }] = files;
  for (const other of others) {
    const file = await readEvidence(other, games);
    if (onChainMatchId(file.agreement) !== onChainMatchId(agreement))
      throw new Error(`${other} is from another match than ${path}.`);
    files.push(file);
  }
  reportTerms(agreement, print);
  for (const file of files) report(file, print);
  print(CANNOT_CATCH);

  const provider = rpc ? await connect(rpc, agreement) : null;
  const escrow = provider && (await reportEscrow(provider, agreement, print));
  if (!escrow)
    print(
      "The chain was not read. Add --rpc to judge the result posted there.",
    );
  const posted = escrow ? escrow.result : signed;
  const isAsked = posted !== null || (escrow?.appellant ?? null) !== null;
  const ruling = isAsked ? decide(files, posted, options.ruling, print) : null;
  if (ruling) print(`Ruling: ${describeResult(agreement, ruling)}`);

  if (provider && escrow && arbiter) {
    if (!ruling) {
      throw new Error(
        isAsked
          ? "Nothing was sent, as this file settles nothing. --ruling lets you decide."
          : "Nothing was sent, as no result is posted for this match, and nobody has appealed.",
      );
    }
    const end = hearingEnd(agreement, escrow);
    if (end !== null) {
      throw new Error(
        `Nothing was sent, as the others have until ${dateOf(end)} to be heard. Rule between then and ${dateOf(escrow.windowEnd)}.`,
      );
    }
    return print(await sendRuling(provider, arbiter, agreement, ruling));
  }
  if (!found)
    throw new Error(
      `${path} holds no proof. Ask for a receipt saved after the match.`,
    );
  if (found.faults.length > 0) throw new Error("The proof does not hold.");
}
