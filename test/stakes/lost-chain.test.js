import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { Wallet, ZeroHash } from "ethers";
import { providerOver } from "../../host/chain/provider.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import { stakeCondition } from "../../host/chain/stakes/stake-condition.ts";
import { buildAgreement } from "../../host/chain/stakes/terms.ts";
import {
  transactionFor,
  transact,
} from "../../host/chain/stakes/transactions.ts";
import { fetchPageConfig } from "../../host/protocol/page-config.ts";
import { post } from "../chain/hosted-chain.js";
import { eventually } from "../support/eventually.js";
import { failureOf } from "../support/failure.js";
import { folderState } from "../support/folder-state.js";
import { accepted } from "../support/memory-host.js";
import { connect, serveProcess, WITHOUT_ANVIL } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { hangUpAll, seatTwo, showTerms, STAKE, stakedMatch } from "./staker.js";
import { keyFile, testChain } from "./test-chain.js";

/** A host's practice chain, in the shape of `testChain`. */
async function practiceChainAt(url) {
  const { id, rpcUrl, faucetUrl, contracts } = (await fetchPageConfig(url))
    .chain;
  const provider = providerOver(httpRpc(rpcUrl), id);
  return {
    provider,
    settlement: { chainId: id, contract: contracts.MatchSettlement },
    feeOf: async (hash) => (await provider.getTransactionReceipt(hash)).fee,
    async wallet() {
      const wallet = Wallet.createRandom(provider);
      await post(faucetUrl, { address: wallet.address });
      return wallet;
    },
  };
}

describe("a stake whose host loses its chain or key", function () {
  this.timeout(120_000);
  const chain = testChain();
  let data, host;

  /** Starts the test's host, or kills it and starts it again with other flags. */
  async function serve(...flags) {
    await host?.kill("SIGKILL");
    host = await serveProcess([
      "--data",
      data,
      "--port",
      host?.port ?? "0",
      ...flags,
    ]);
  }
  async function untilLogged(text) {
    await eventually(() => host.output.stderr.includes(text), 60_000);
  }
  beforeEach(() => ([data, host] = [scratchFolder(), undefined]));
  afterEach(async () => {
    hangUpAll();
    await host.kill();
  });

  it("ends unsigned, or is called off, once the practice chain is deleted, with or without a restart", async () => {
    await serve();
    const practice = await practiceChainAt(host.url);
    const playing = () => stakedMatch(practice, host.url, { game: "dogfight" });
    async function expectUnsigned([ann, bo]) {
      accepted(await bo.client.request("resign", {}));
      await ann.hearResult();
      expect(ann.room.match.conclusions.stakes.unsigned).to.include(
        "practice chain was deleted",
      );
    }
    const [running, restarted] = [await playing(), await playing()];
    const funding = await seatTwo(practice, host.url);
    const equipped = await seatTwo(practice, host.url, "bingo", {
      mode: "standard",
    });
    accepted(await equipped[0].client.request("equip", { tokenIds: ["1"] }));
    await showTerms(funding);

    rmSync(join(data, "practice-chain"), { recursive: true });
    await expectUnsigned(running);
    await funding[0].until(({ phase }) => phase === "lobby");
    await eventually(() => funding[0].notices.length > 0, 60_000);
    expect(funding[0].notices[0].code).to.equal("stake-chain-deleted");
    expect(host.output.stderr).not.to.include("not concluded");

    await serve();
    await expectUnsigned(restarted);
    for (const { client } of equipped) accepted(await client.ready());
    const { you } = await equipped[0].until(({ phase }) => phase === "playing");
    expect(you.loadout).to.deep.equal([]);
    expect(host.output.stderr).not.to.include("not concluded");
  });

  it("is paid after a start at which anvil could not run, and casual play went on", async () => {
    await serve();
    const practice = await practiceChainAt(host.url);
    const [ann, bo] = await stakedMatch(practice, host.url, {
      game: "dogfight",
    });
    await host.kill();
    const saved = folderState(join(data, "practice-chain"));
    host = await serveProcess(["--data", data, "--port", host.port], {
      env: WITHOUT_ANVIL,
    });
    expect(host.output.stdout).to.match(
      /brew install libusb.* Casual play goes on/,
    );
    expect((await fetchPageConfig(host.url)).chain).to.equal(null);
    const guest = await connect(host.url, "websocket");
    expect(
      (
        await guest.create({
          game: "bingo",
          name: "Cy",
          settings: { mode: "standard" },
        })
      ).refusal.code,
    ).to.equal("no-chain");
    accepted(await guest.create({ game: "bingo", name: "Cy" }));
    guest.close();
    accepted(await bo.client.request("resign", {}));
    await untilLogged("not concluded yet");
    expect(folderState(join(data, "practice-chain"))).to.deep.equal(saved);

    await serve();
    await ann.hearResult();
    await ann.take("submit");
    expect(await ann.winnings()).to.equal(STAKE);
  });

  it("is signed after starts with the wrong chain and the wrong key are corrected", async () => {
    await serve(...chain.flags);
    const [ann, bo] = await stakedMatch(chain, host.url, { game: "dogfight" });
    // The practice chain has the same id as the test's, and is new, as if one had been deleted.
    await serve();
    accepted(await bo.client.request("resign", {}));
    await untilLogged(
      `Restart with the chain that has ${chain.settlement.contract}`,
    );
    await serve(
      ...chain.flags,
      "--referee-key-file",
      keyFile(Wallet.createRandom()),
    );
    await untilLogged(`Restart with the referee key of ${ann.terms.referee}`);

    await serve(...chain.flags);
    await ann.hearResult();
    await ann.take("submit");
    expect(await ann.winnings()).to.equal(STAKE);
  });
});

describe("a referee that cannot confirm a stake", function () {
  this.timeout(60_000);
  const chain = testChain();
  const referee = Wallet.createRandom();
  const proof = { hash: ZeroHash, record: { outcome: { winner: 0 } } };
  const unreachable = providerOver(
    () => Promise.reject(new Error("down")),
    31337,
  );
  let agreement, blockBeforeDeposits;

  before(async () => {
    const players = [await chain.wallet(), await chain.wallet()];
    const { number, timestamp } = await chain.provider.getBlock("latest");
    const fundingDeadline =
      Math.max(timestamp, Math.ceil(Date.now() / 1000)) + 600;
    blockBeforeDeposits = number;
    const terms = {
      ...{ game: "bingo", rulesVersion: 1, stake: "1", arbiter: null },
      players: players.map(({ address }) => address),
      referee: referee.address,
      fundingDeadline,
      resultDeadline: fundingDeadline + 86_400,
    };
    agreement = buildAgreement(chain.settlement, terms, { seatKeys: [] });
    for (const player of players)
      await transact(
        chain.provider,
        player,
        await transactionFor("deposit", { agreement }),
      );
  });

  const condition = (changes) =>
    stakeCondition({
      ...chain.settlement,
      provider: chain.provider,
      referee,
      confirmations: 1,
      ...changes,
    });
  /** A node that is stuck at the block before the deposits. */
  const lagging = providerOver(
    (method, params) =>
      chain.rpc(
        method,
        params.map((it) =>
          it === "latest" ? `0x${blockBeforeDeposits.toString(16)}` : it,
        ),
      ),
    31337,
  );

  for (const [what, changes, reason] of [
    ["is on another chain", { chainId: 1 }, /another chain/],
    ["has another key", { referee: Wallet.createRandom() }, /referee key/],
    [
      "cannot reach its node",
      { provider: unreachable },
      /could not read the chain/,
    ],
    [
      "has a node that lags",
      { provider: lagging },
      /could not confirm the deposits/,
    ],
  ]) {
    it(`keeps trying until the result deadline if it ${what}, and then says why it did not sign`, async () => {
      const { resultDeadline } = agreement.terms;
      const concludeAt = (time) =>
        condition({ ...changes, unixTime: () => time }).conclude(
          proof,
          agreement,
        );
      expect(await failureOf(concludeAt(resultDeadline))).to.match(
        /^Not signed yet/,
      );
      expect((await concludeAt(resultDeadline + 2 * 3600)).unsigned).to.match(
        reason,
      );
    });
  }

  it("signs a stake in an earlier deployment on the same chain", async () => {
    const moved = condition({ contract: Wallet.createRandom().address });
    expect(await moved.conclude(proof, agreement)).to.have.all.keys(
      "result",
      "signature",
    );
  });

  /** Waits for the deposits on a clock where each poll takes a minute. */
  async function confirm(providerAt) {
    let minutes = 0;
    const clock = {
      now: () => minutes * 60_000,
      after: (_delay, task) => setImmediate(task, minutes++),
    };
    const provider = providerOver(
      (method, params) => providerAt(minutes).send(method, params),
      31337,
    );
    const answer = await condition({ clock, provider }).confirm(
      { game: { longestMs: 1000 } },
      {
        prepared: {},
        posted: { agreement },
        backingOut: [],
        signal: new AbortController().signal,
      },
    );
    return { answer, minutes };
  }

  it("calls a start off after 15 minutes in which its node is down or stuck", async () => {
    for (const provider of [unreachable, lagging]) {
      const { answer, minutes } = await confirm(() => provider);
      expect([answer.code, minutes]).to.deep.equal(["stake-chain-stalled", 15]);
    }
  });

  it("starts after a shorter outage", async () => {
    const { answer } = await confirm((minutes) =>
      minutes < 14 ? unreachable : chain.provider,
    );
    expect(answer.fixed).to.equal(agreement);
  });
});
