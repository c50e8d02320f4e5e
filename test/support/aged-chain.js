// Gives a data folder's practice chain a past: faucet gifts, purchases and settled stakes.
import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { id, Interface, parseEther, Wallet, ZeroHash } from "ethers";
import { LAUNCH_ITEMS } from "../../contracts/deploy/catalogue.ts";
import { PRACTICE_CHAIN_ID as chainId } from "../../host/chain/known-chains.ts";
import { resultOf, signResult } from "../../host/chain/stakes/result.ts";
import { buildAgreement } from "../../host/chain/stakes/terms.ts";
import { readArtifact } from "../../host/node/practice-chain/artifacts.ts";
import { startPracticeChain } from "../../host/node/practice-chain/practice-chain.ts";

const STARTER_IDS = [1, 2, 3, 4, 5, 16, 17, 18, 19];
const FOR_SALE = LAUNCH_ITEMS.filter(({ cap }) => cap === null);
const STAKE = parseEther("0.1");
const FEES = { gasLimit: 600_000, maxFeePerGas: 10n ** 10n };

const abis = {};
function callOf({ contracts }, name, method, args, value = 0n) {
  abis[name] ??= new Interface(readArtifact(name).abi);
  const data = abis[name].encodeFunctionData(method, args);
  return { to: contracts[name], data, value };
}

/** Twenty transactions, as `[sender, request]`: two newcomers use the faucet, shop, and play three staked matches. */
function* evening(genesis, deployer, name, time) {
  const players = ["Ann", "Bo"].map((who) => new Wallet(id(who + name)));
  for (const { address } of players) {
    const gift = [address, STARTER_IDS, STARTER_IDS.map(() => 1)];
    yield [deployer, callOf(genesis, "SkillCollection", "mint", gift)];
    yield [deployer, { to: address, value: parseEther("10") }];
  }
  for (let bought = 0; bought < 7; bought++) {
    const { id, price } = FOR_SALE[(bought * 5) % FOR_SALE.length];
    const buy = callOf(genesis, "SkillShop", "buy", [id, 1], price);
    yield [players[bought % 2], buy];
  }
  const settlement = (...call) => callOf(genesis, "MatchSettlement", ...call);
  for (let match = 0; match < 3; match++) {
    const agreement = buildAgreement(
      { chainId, contract: genesis.contracts.MatchSettlement },
      {
        ...{ game: "bingo", rulesVersion: 1, arbiter: null },
        players: players.map(({ address }) => address),
        stake: String(STAKE),
        referee: deployer.address,
        fundingDeadline: time + 600,
        resultDeadline: time + 86_400,
      },
      { match },
    );
    const { terms } = agreement;
    for (const player of players)
      yield [player, settlement("deposit", [terms], STAKE)];
    const win = resultOf(terms, match % 2, ZeroHash);
    const { signature } = signResult(deployer, agreement, win);
    yield [players[0], settlement("submitResult", [terms, win, signature])];
  }
}

/**
 * Adds that many transactions, one to a block, to the chain in a data folder that no host has open.
 * It begins a chain if there is none. Gives the newest block's number and hash.
 */
export async function ageChain(dataDir, transactions) {
  const withChain = async (use) => {
    const chain = await startPracticeChain(dataDir, () => {});
    try {
      await chain.ready;
      return await use(chain);
    } finally {
      await chain.close();
    }
  };
  const journal = join(dataDir, "practice-chain", "blocks.jsonl");
  const [genesis, sent] = await withChain(async ({ genesis, rpc }) => [
    genesis,
    await rpc("eth_getTransactionCount", [genesis.deployer.address, "latest"]),
  ]);
  const deployer = new Wallet(genesis.deployer.privateKey);
  const nonces = new Map([[deployer, Number(sent)]]);
  const last = readFileSync(journal, "utf8").trimEnd().split("\n").at(-1);
  const time = Math.max(JSON.parse(last).time, Math.floor(Date.now() / 1000));

  // Written straight to the journal, which spares each one its estimate and its wait for the disk.
  const lines = [];
  while (lines.length < transactions) {
    const name = `${nonces.get(deployer)}`;
    for (const [sender, request] of evening(genesis, deployer, name, time)) {
      if (lines.length === transactions) break;
      const nonce = nonces.get(sender) ?? 0;
      nonces.set(sender, nonce + 1);
      const fields = { ...request, ...FEES, chainId, nonce };
      const transaction = await sender.signTransaction(fields);
      lines.push(`${JSON.stringify({ time, transaction })}\n`);
    }
  }
  appendFileSync(journal, lines.join(""));
  return withChain(async ({ rpc }) => {
    const { number, hash } = await rpc("eth_getBlockByNumber", [
      "latest",
      false,
    ]);
    return { number: Number(number), hash };
  });
}

/** Oldest first. */
export function snapshotsIn(dataDir) {
  const folder = join(dataDir, "practice-chain", "checkpoints");
  return readdirSync(folder)
    .filter((name) => name.startsWith("state-"))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(folder, name));
}

/** Makes the next start wait at its snapshot, which becomes a pipe, until the function that it gives is called. */
export function holdNextStart(dataDir) {
  const [snapshot] = snapshotsIn(dataDir);
  const bytes = readFileSync(snapshot);
  rmSync(snapshot);
  execFileSync("mkfifo", [snapshot]);
  let released;
  return () => (released ??= writeFile(snapshot, bytes));
}
