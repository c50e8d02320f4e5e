// A host and a page on a free RPC key: a real anvil, behind a proxy that counts, limits and lags.
import { setImmediate as nextTick } from "node:timers/promises";
import { expect } from "chai";
import { Wallet, ZeroHash } from "ethers";
import { chainPorts } from "../../host/chain/chain-ports.ts";
import { providerOver } from "../../host/chain/provider.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import { readPayout } from "../../host/chain/stakes/payout.ts";
import { recoverStakes } from "../../host/chain/stakes/recover.ts";
import { resultOf, signResult } from "../../host/chain/stakes/result.ts";
import { stakeCondition } from "../../host/chain/stakes/stake-condition.ts";
import { buildAgreement } from "../../host/chain/stakes/terms.ts";
import {
  transact,
  transactionFor,
} from "../../host/chain/stakes/transactions.ts";
import { typedContract } from "../../host/chain/typed-contract.ts";
import { randomHex } from "../../host/protocol/random.ts";
import { failureOf } from "../support/failure.js";
import { rpcProxy } from "../support/rpc-proxy.js";
import { CHAIN_ID, testChain } from "./test-chain.js";

describe("a free RPC key", function () {
  this.timeout(60_000);
  const chain = testChain();
  const referee = Wallet.createRandom();
  let proxy, rpc, provider, ann, bo;

  beforeEach(async () => {
    proxy = await rpcProxy(chain.url);
    rpc = httpRpc(proxy.url);
    provider = providerOver(rpc, CHAIN_ID);
    [ann, bo] = [await chain.wallet(), await chain.wallet()];
  });
  afterEach(() => proxy.close());

  async function agree(arbiter = null) {
    const { timestamp } = await chain.provider.getBlock("latest");
    const terms = {
      ...{ game: "bingo", rulesVersion: 1, stake: "5", arbiter },
      players: [ann.address, bo.address],
      referee: referee.address,
      fundingDeadline: timestamp + 50_000,
      resultDeadline: timestamp + 100_000,
    };
    const setUp = { matchId: randomHex(16), seatKeys: [] };
    return buildAgreement(chain.settlement, terms, setUp);
  }
  const send = (wallet, call) =>
    transact(chain.provider, wallet, call, { pause: nextTick });
  const take = async (wallet, step, agreement, signed) =>
    send(wallet, await transactionFor(step, { agreement, signed }));

  describe("for a host", () => {
    /** Each `step` moves its clock to the watcher's next call, mining a block for each `blockMs` passed. */
    function host(blockMs, confirmations = 1) {
      let [now, alarm] = [0, Promise.withResolvers()];
      const clock = {
        now: () => now,
        after: (ms, task) => alarm.resolve({ ms, task }),
      };
      const { contracts, settlement } = chain;
      const { watcher, conditions } = chainPorts(
        { id: CHAIN_ID, contracts },
        rpc,
        clock,
      );
      const stakes = stakeCondition({
        ...settlement,
        provider,
        watcher,
        referee,
        confirmations,
        clock,
      });
      const stop = new AbortController();
      const context = {
        backingOut: [],
        signal: stop.signal,
        post: async () => {},
      };
      const started = [];
      const run = (condition, plan, more) =>
        condition.confirm(plan, { ...context, ...more }).then(
          (answer) => started.push(answer),
          () => {},
        );
      return {
        started,
        stop,
        watcher,
        blocks: () => Math.floor(now / blockMs),
        funding: (agreement) =>
          run(
            stakes,
            { game: { longestMs: 1000 } },
            { prepared: {}, posted: { agreement } },
          ),
        burning: () =>
          run(conditions[1], {
            seats: [{ wallet: ann.address, items: [{ tokenId: "16" }] }],
            commitment: randomHex(32),
          }),
        /** Resolves once the last call has been answered. */
        rested: () => alarm.promise.then(() => nextTick()),
        async step(times = 1) {
          for (let left = times; left > 0; left--) {
            await this.rested();
            const { ms, task } = await alarm.promise;
            alarm = Promise.withResolvers();
            const before = this.blocks();
            now += ms;
            if (this.blocks() > before)
              await chain.mine(this.blocks() - before);
            task();
          }
        },
      };
    }

    it("makes at most one call a block for all its waiting rooms, and none once nobody waits", async () => {
      const rooms = host(4000);
      for (let room = 0; room < 20; room++) rooms.funding(await agree());
      for (let room = 0; room < 5; room++) rooms.burning();
      // Its first few calls find out how long a block takes.
      await rooms.step(4);
      await rooms.rested();
      const [calls, blocks] = [proxy.calls.length, rooms.blocks()];
      await rooms.step(30);
      await rooms.rested();
      expect(proxy.calls.length - calls)
        .to.equal(30)
        .and.be.at.most(rooms.blocks() - blocks);
      expect(rooms.blocks() - blocks).to.be.below(45);

      rooms.stop.abort();
      proxy.calls.length = 0;
      await rooms.step();
      await nextTick();
      // Only an idle watcher answers at once. One that still polled would wait for the clock to move.
      await rooms.watcher.next([]);
      expect(proxy.calls).to.deep.equal(["eth_call"]);
    });

    it("starts only on deposits that are deep, through a reorganisation, a lost reply and a lag", async () => {
      const rooms = host(Infinity, 3);
      const agreement = await agree();
      await take(ann, "deposit", agreement);
      const reorganise = await proxy.forkPoint();
      await take(bo, "deposit", agreement);
      const waiting = rooms.funding(agreement);
      await rooms.rested();
      await reorganise();
      await chain.mine(3);
      await rooms.step(4);
      await rooms.rested();

      await take(bo, "deposit", agreement);
      await chain.mine(2);
      proxy.lag = 1;
      proxy.dropReply("eth_call");
      await rooms.step(5);
      await rooms.rested();
      expect(rooms.started).to.be.empty;
      proxy.lag = 0;
      for (; rooms.started.length === 0; await rooms.rested())
        await rooms.step();
      await waiting;
      expect(rooms.started[0].fixed).to.equal(agreement);
    });
  });

  describe("for a wallet with no receipts", () => {
    it("gives back its stakes and their terms, in few calls, whatever the node caps", async function () {
      const firstBlock = await chain.provider.getBlockNumber();
      const [older, newer, unpaid] = [
        await agree(),
        await agree(),
        await agree(),
      ];
      await take(ann, "deposit", older);
      await chain.mine(12);
      await take(bo, "deposit", older);
      await take(ann, "deposit", unpaid);
      await chain.mine(200);
      await take(bo, "deposit", newer);
      const config = { id: CHAIN_ID, contracts: chain.contracts, firstBlock };
      const expected = [newer, older].map(({ chainId, contract, terms }) => [
        { chainId, contract, terms },
        1,
      ]);

      for (const [what, node, most] of [
        ["no cap", {}, 3],
        ["a cap of 5", { logCap: 5 }, 24],
        ["no old state", { history: 1 }, 54],
        [
          "a cap that is not named",
          { history: Infinity, capMessage: () => "block range too wide" },
          32,
        ],
      ]) {
        Object.assign(proxy, node, { calls: [] });
        const found = await recoverStakes(
          provider,
          config,
          bo.address.toLowerCase(),
        );
        expect(
          found.map(({ agreement, seat }) => [agreement, seat]),
          what,
        ).to.deep.equal(expected);
        this.test.title += `; ${what}: ${proxy.calls.length}`;
        expect(proxy.calls.length, what).to.be.at.most(most);
      }
      proxy.dropReply("eth_getLogs");
      expect(
        await failureOf(recoverStakes(provider, config, bo.address)),
      ).to.include("could not be reached");
    });

    it("says what each seat was paid, with the bond", async () => {
      const arbiter = await chain.wallet();
      const agreement = await agree(arbiter.address);
      const { terms, contract } = agreement;
      const win = resultOf(terms, 0, ZeroHash);
      for (const player of [ann, bo]) await take(player, "deposit", agreement);
      await take(ann, "appeal", agreement);
      await take(ann, "submit", agreement, signResult(referee, agreement, win));
      await chain.mine(10);
      await take(bo, "dispute", agreement);
      expect(await readPayout(provider, agreement)).to.equal(null);
      await send(
        arbiter,
        await typedContract(
          "MatchSettlement",
          contract,
        ).rule.populateTransaction(terms, win),
      );
      proxy.refuse({ body: { result: [] } }, "eth_getLogs");
      expect(await failureOf(readPayout(provider, agreement))).to.include(
        "lacks some of its logs",
      );
      for (proxy.logCap of [Infinity, 5]) {
        expect(await readPayout(provider, agreement)).to.deep.include({
          paid: [15n, 0n],
          ruled: true,
          bond: { from: 1, to: 0 },
        });
      }
    });
  });

  describe("that is over its limit", () => {
    const limited = { error: { code: -32005, message: "daily limit reached" } };

    it("is not asked again, by any call, before its Retry-After", async () => {
      proxy.refuse({ status: 429, headers: { "retry-after": "1" } });
      const before = Date.now();
      expect(Number(await rpc("eth_chainId", []))).to.equal(CHAIN_ID);
      expect(Date.now() - before).to.be.at.least(990);

      proxy.refuse({
        status: 429,
        headers: { "retry-after": "3600" },
        body: limited,
      });
      for (const method of ["eth_chainId", "eth_gasPrice"])
        expect(await failureOf(rpc(method, []))).to.match(
          /429 \(daily limit reached\), and asks for a wait/,
        );
      expect(proxy.calls).to.have.length(3);
    });

    it("is tried again after -32005 under HTTP 200", async () => {
      proxy.refuse({ body: limited });
      expect(Number(await rpc("eth_chainId", []))).to.equal(CHAIN_ID);
    });

    it("has its reason for a 403 passed on, without the key", async () => {
      const keyed = httpRpc(`${proxy.url}/v3/secret-key`);
      const message = "secret-key is not allowed here";
      for (const body of [
        message,
        { message },
        { error: message },
        { error: { message } },
      ]) {
        proxy.refuse({ status: 403, body });
        expect(await failureOf(keyed("eth_chainId", []))).to.equal(
          "The chain's node answered HTTP 403 (… is not allowed here).",
        );
      }
    });
  });
});
