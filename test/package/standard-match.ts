// Runs beside an installed copy of the package, and uses only what that exports: two bots link
// wallets, equip skills from the faucet and play a Standard match. It is type-checked there too.
import assert from "node:assert/strict";
import { Wallet } from "ethers";
import { Client, type Reply, signInResources } from "parlour/client";
import { type Game, verifyProof } from "parlour/game";
import { diallerFor, GAMES, playAsBot } from "parlour/node";

const page = new URL(process.argv[2] ?? "");
const { dial, config } = await diallerFor(page.href, { fallback: false });
const { hostId, chain } = config;
assert(hostId && chain?.faucetUrl);
const bingo = GAMES.find(({ id }) => id === "bingo") as Game;

async function accepted<Result>(
  asked: Promise<Reply<Result>>,
): Promise<Result> {
  const reply = await asked;
  if (!reply.ok) throw new Error(reply.refusal.message);
  return reply.result;
}

async function equip(
  client: Client,
  faucet: string,
  chainId: number,
): Promise<void> {
  const wallet = Wallet.createRandom();
  const drawn = await fetch(faucet, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ address: wallet.address }),
  });
  assert.equal(drawn.status, 200);
  const { nonce } = await accepted(client.request("nonce", {}));
  const { host, room } = client.state;
  assert(host && room);
  const message = [
    `${page.origin} wants you to sign in with your Ethereum account:`,
    `${wallet.address}\n\n`,
    `URI: ${page.href}`,
    "Version: 1",
    `Chain ID: ${chainId}`,
    `Nonce: ${nonce}`,
    `Issued At: ${new Date().toISOString()}`,
    "Resources:",
    ...signInResources(host.key, room.code, room.you.id).map(
      (urn) => `- ${urn}`,
    ),
  ].join("\n");
  const signature = await wallet.signMessage(message);
  await accepted(client.request("link", { message, signature }));
  await accepted(client.request("equip", { tokenIds: ["1", "5"] }));
}

const [ann, bo] = [new Client({ hostId, dial }), new Client({ hostId, dial })];
const settings = { mode: "standard" };
const { code } = await accepted(
  ann.create({ game: "bingo", settings, name: "Ann" }),
);
await accepted(bo.join({ code, name: "Bo" }));
for (const client of [ann, bo]) await equip(client, chain.faucetUrl, chain.id);

const brisk = {
  now: () => performance.now(),
  after(_delayMs: number, task: () => void) {
    const timer = setTimeout(task, 20);
    return () => clearTimeout(timer);
  },
};
await Promise.all([ann, bo].map((one) => playAsBot(one, bingo, "hard", brisk)));
const verdict = verifyProof(await accepted(ann.request("proof", {})), GAMES);
assert(verdict.holds);
for (const { items } of verdict.proof.record.setUp.seats) {
  assert.deepEqual(
    items.map(({ effect }) => effect),
    ["WILD_DAUB", "NULLIFY"],
  );
}
process.exit();
