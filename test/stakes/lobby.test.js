import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { Wallet, ZeroAddress } from "ethers";
import { acceptTerms } from "../../host/chain/stakes/receipt.ts";
import { buildAgreement } from "../../host/chain/stakes/terms.ts";
import {
  readKeyFile,
  refereeKey,
  stakeConditions,
} from "../../host/node/chain/stakes.ts";
import { eventually } from "../support/eventually.js";
import { failureOf } from "../support/failure.js";
import { realHost } from "../support/real-host.js";
import { rpcProxy } from "../support/rpc-proxy.js";
import { scratchFolder } from "../support/scratch.js";
import { fund, hangUpAll, seatTwo, showTerms, STAKE } from "./staker.js";
import { keyFile, testChain } from "./test-chain.js";

const propose = (fields) => ({ type: "propose", stake: "1", ...fields });

describe("a stake in the lobby", function () {
  this.timeout(60_000);
  const chain = testChain();
  const referee = Wallet.createRandom();
  const hosts = [];
  let url;

  async function host(options) {
    const { url: rpc, deployment } = chain;
    hosts.push(
      await realHost({
        chain: true,
        rpc,
        deployment,
        refereeKeyFile: keyFile(referee),
        ...options,
      }),
    );
    return hosts.at(-1).localUrl;
  }
  before(async () => (url = await host({ confirmations: 1 })));
  afterEach(hangUpAll);
  after(() => Promise.all(hosts.map(({ stop }) => stop())));

  it("offers free skills only if the operator says so, and never with a stake", async () => {
    const friendly = { settings: { mode: "friendly" } };
    const [cy] = await seatTwo(chain, url);
    const { refusal } = await cy.client.request("configure", friendly);
    expect(refusal.code).to.equal("no-free-items");

    const [ann] = await seatTwo(chain, await host({ freeSkills: true }));
    expect(await ann.prepare(propose())).to.equal(undefined);
    expect((await ann.client.request("configure", friendly)).ok).to.equal(true);
    const { commitment } = ann.client.state.room;
    const ready = await ann.client.request("ready", {
      commitment,
      entropy: "e".repeat(64),
    });
    expect(ready.refusal.code).to.equal("stake-settings");
    expect(await ann.prepare({ type: "clear" })).to.equal(undefined);
    expect((await ann.prepare(propose())).code).to.equal("stake-settings");
  });

  it("refuses what could not be played, and says why", async () => {
    const [ann, bo] = await seatTwo(chain, url);
    const codeOf = async (request, who = ann) =>
      (await who.prepare(request))?.code;
    for (const stake of ["-1", "0.5", "", "1e3", "9".repeat(39), 1]) {
      expect(await codeOf(propose({ stake })), stake).to.equal("bad-stake");
    }
    expect(await codeOf(propose({ stake: String(10n ** 36n) }))).to.equal(
      "stake-too-large",
    );
    for (const arbiter of Object.values(chain.contracts))
      expect(await codeOf(propose({ arbiter }))).to.equal(
        "stake-contract-arbiter",
      );
    expect(await codeOf(null)).to.equal("bad-stake");
    expect(await codeOf(propose({ arbiter: "0x12" }))).to.equal("bad-stake");
    expect(await codeOf(propose(), bo)).to.equal("stake-not-owner");
    for (const arbiter of [
      referee.address,
      ann.wallet.address.toLowerCase(),
      ZeroAddress,
    ]) {
      expect(await codeOf(propose({ arbiter }))).to.equal("stake-same-address");
    }

    const readyCode = async ({ client }) =>
      (await client.ready()).refusal?.code;
    await ann.prepare(propose({ arbiter: bo.wallet.address }));
    expect(await readyCode(ann)).to.equal("stake-no-seat-key");
    expect(await readyCode(bo)).to.equal("stake-same-address");
    await bo.client.request("unlink", {});
    expect(await readyCode(bo)).to.equal("stake-no-wallet");
    await ann.client.request("addBot", { strength: "easy" });
    expect(await readyCode(ann)).to.equal("stake-bots");
    expect(await codeOf(propose())).to.equal("stake-bots");

    const [pilot] = await seatTwo(chain, url, "dogfight");
    expect(
      await codeOf(propose({ arbiter: bo.wallet.address }), pilot),
    ).to.equal("stake-sealed");

    const turnsOf = (turnSeconds) =>
      pilot.client.request("configure", { settings: { turnSeconds } });
    await turnsOf(30);
    expect(await codeOf(propose(), pilot)).to.equal("stake-settings");
    await turnsOf(15);
    expect(await codeOf(propose(), pilot)).to.equal(undefined);
    await turnsOf(30);
    expect(await readyCode(pilot)).to.equal("stake-settings");
  });

  it("gives a client terms that it can check, so that it pays under no others", async () => {
    const table = await seatTwo(chain, url);
    await showTerms(table, { arbiter: Wallet.createRandom().address });
    const [ann] = table;
    const own = await ann.trustedInputs();
    const { agreement } = ann.receipt;
    const { terms, setUp } = agreement;
    const other = "ab".repeat(32);
    const offer = ({ settlement, parts, changes, room }) => {
      const forged = buildAgreement(
        { ...agreement, ...settlement },
        { ...terms, ...parts },
        { ...setUp, ...changes },
      );
      return acceptTerms(
        {
          ...ann.room,
          ...room,
          conditions: {
            stakes: { ...ann.room.conditions.stakes, agreement: forged },
          },
        },
        own,
      ).ok;
    };
    expect(offer({})).to.equal(true);
    const newer = { rulesVersion: terms.rulesVersion + 1 };
    expect(offer({ parts: newer, room: newer })).to.equal(true);
    expect(offer({ room: { rulesVersion: undefined } })).to.equal(true);
    for (const forgery of [
      { parts: newer },
      { room: newer },
      { settlement: { contract: chain.contracts.SkillShop } },
      { settlement: { chainId: 1 } },
      { parts: { stake: String(STAKE * 2n) } },
      { parts: { arbiter: null } },
      { parts: { players: terms.players.toReversed() } },
      { parts: { resultDeadline: terms.fundingDeadline + 60 } },
      { parts: { resultDeadline: 2 ** 39 } },
      {
        parts: { fundingDeadline: 2 ** 39, resultDeadline: 2 ** 39 + 100_000 },
      },
      { changes: { settings: {} } },
      { changes: { commitment: other } },
      { changes: { entropy: setUp.entropy.with(0, other) } },
      { changes: { seatKeys: setUp.seatKeys.with(0, other) } },
    ]) {
      expect(offer(forgery), JSON.stringify(forgery)).to.equal(false);
    }
  });

  it("lets a player who has not paid back out, and the room go on", async () => {
    const table = await seatTwo(chain, url);
    const [ann, bo] = table;
    await showTerms(table);
    await ann.take("deposit");
    const first = ann.receipt;
    await bo.client.request("unready", {});
    for (const staker of table)
      await staker.until(({ phase }) => phase === "lobby");

    await showTerms(table, { stake: 0n });
    expect(ann.notices[0].message).to.include("Bo backed out");
    await fund(table);
    ann.receipt = first;
    await chain.passDeadline(ann.terms.fundingDeadline);
    await ann.take("refund");
    expect(await ann.winnings()).to.equal(0n);
  });

  it("calls the match off when the funding deadline passes", async () => {
    const table = await seatTwo(chain, url);
    const [ann, bo] = table;
    await showTerms(table);
    await ann.take("deposit");
    await chain.passDeadline(ann.terms.fundingDeadline);
    await ann.until(({ phase }) => phase === "lobby");
    expect(await failureOf(bo.take("deposit"))).to.equal(
      "The deadline for that has passed.",
    );
    expect(await ann.status()).to.include({
      state: "unfunded",
      step: "refund",
    });
    expect(await bo.status()).to.include({ state: "lapsed", step: null });
  });

  it("starts three blocks deep on a deployed chain, whoever has backed out since paying", async () => {
    const node = await rpcProxy(chain.url);
    hosts.push({ stop: node.close });
    const table = await seatTwo(
      chain,
      await host({ rpc: node.url }),
      "dogfight",
    );
    const [ann, bo] = table;
    await showTerms(table);
    for (const staker of table) await staker.take("deposit");
    await ann.client.request("unready", {});
    await bo.client.leave();
    await chain.mine();
    // The host reads the newest block and the deep one by turns. So by its fourth read from now
    // it has judged a whole pair, and chosen to wait.
    node.calls.length = 0;
    const reads = () => node.calls.filter((method) => method === "eth_call");
    await eventually(
      () => reads().length >= 4 || ann.room.phase !== "starting",
      40_000,
    );
    expect(ann.room.phase).to.equal("starting");
    await chain.mine();
    await ann.hearResult();
    await ann.take("submit");
    expect(await ann.winnings()).to.equal(STAKE);
  });

  it("signs nothing for a match whose deposits a reorganisation undid", async () => {
    const table = await seatTwo(chain, url);
    const [ann, bo] = table;
    await showTerms(table);
    const snapshot = await chain.rpc("evm_snapshot", []);
    await fund(table);
    await chain.rpc("evm_revert", [snapshot]);
    await chain.passDeadline(ann.terms.fundingDeadline);
    await bo.client.request("resign", {});
    await ann.hearResult();
    expect(ann.room.match.conclusions.stakes).to.have.all.keys("unsigned");
  });
});

describe("the referee", () => {
  it("keeps one key in the data folder, for its owner alone", async () => {
    const data = scratchFolder();
    const { address, privateKey } = await refereeKey(data);
    expect((await refereeKey(data)).address).to.equal(address);
    const path = join(data, "referee-key");
    expect(privateKey).to.include(readFileSync(path, "utf8").trim());
    expect(statSync(path).mode & 0o077).to.equal(0);
  });

  it("reads a supplied key as editors save it, and repeats no key in an error", async () => {
    const { address, privateKey } = Wallet.createRandom();
    const path = join(scratchFolder(), "key.txt");
    writeFileSync(
      path,
      `\uFEFF${privateKey.slice(2).toUpperCase()}\r\n`,
      "utf16le",
    );
    expect((await readKeyFile(path)).address).to.equal(address);
    writeFileSync(path, privateKey.slice(0, -1));
    expect(await failureOf(readKeyFile(path))).to.equal(
      `${path} should hold a private key: 64 hex digits.`,
    );
    expect(await failureOf(readKeyFile(privateKey))).to.match(/not the key\.$/);
  });

  it("needs the flag on a chain that is not a known test chain", () => {
    const lines = [];
    const offered = (id, allowRealStakes) =>
      stakeConditions(
        { id, contracts: { MatchSettlement: ZeroAddress } },
        {},
        {
          referee: Wallet.createRandom(),
          allowRealStakes,
          progress: (line) => lines.push(line),
        },
      ).length;
    expect([offered(11155111), offered(1), offered(1, true)]).to.deep.equal([
      1, 0, 1,
    ]);
    expect(lines).to.have.length(1);
    expect(lines[0]).to.include("--allow-real-stakes");
  });
});
