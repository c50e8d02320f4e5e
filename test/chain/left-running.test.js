// The practice chain after idle days, a long history, a full disk, damage and crowds.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import { id, parseEther, Wallet } from "ethers";
import { glance } from "../../host/chain/glance.ts";
import { STILL_STARTING } from "../../host/chain/rpc.ts";
import { readPayout } from "../../host/chain/stakes/payout.ts";
import { recoverStakes } from "../../host/chain/stakes/recover.ts";
import { listen } from "../../host/node/http/listen.ts";
import { RECENT_BLOCKS } from "../../host/node/practice-chain/checkpoints.ts";
import { isOnDeletedChain } from "../../host/node/practice-chain/deleted-chain.ts";
import { provesUnsent } from "../../web/src/features/transactions/errors.ts";
import { ageChain, holdNextStart, snapshotsIn } from "../support/aged-chain.js";
import { eventually } from "../support/eventually.js";
import { failureOf } from "../support/failure.js";
import { folderState } from "../support/folder-state.js";
import { realHost } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import {
  hostChain,
  post,
  SKILL_RULE,
  supervisorAndAnvil,
} from "./hosted-chain.js";

const RELEASED = join(import.meta.dirname, "released-chain");
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path)));
const released = readJson(RELEASED, "expected.json");
const EMPTY_BLOCKS = 40;

describe("a practice chain that is left running", function () {
  this.timeout(90_000);
  const aged = scratchFolder();
  const opened = [];
  /** As a replay of the whole journal gave it. */
  let head;

  // The released version's chain, with the empty blocks that it mined, then today's use.
  before(async () => {
    const folder = join(aged, "practice-chain");
    fs.cpSync(join(RELEASED, "practice-chain"), folder, { recursive: true });
    const journal = join(folder, "blocks.jsonl");
    const last = fs.readFileSync(journal, "utf8").trimEnd().split("\n").at(-1);
    for (let block = 1; block <= EMPTY_BLOCKS; block++) {
      const time = JSON.parse(last).time + block;
      fs.appendFileSync(journal, `${JSON.stringify({ time })}\n`);
    }
    head = await ageChain(aged, 60);
  });
  afterEach(() => Promise.all(opened.splice(0).map((it) => it.close())));

  function copy() {
    const dataDir = scratchFolder();
    fs.cpSync(aged, dataDir, { recursive: true });
    const file = (name) => join(dataDir, "practice-chain", name);
    const edit = (name, change) =>
      fs.writeFileSync(file(name), change(fs.readFileSync(file(name), "utf8")));
    return { dataDir, file, edit };
  }
  async function open({ dataDir }, options) {
    opened.push(await hostChain({ dataDir, ...options }));
    return opened.at(-1);
  }
  async function expectAtHead({ provider }) {
    expect(await provider.getBlock("latest")).to.include(head);
  }
  const shifted = (seconds) => (text) =>
    text.replace(/(?<="time": ?)\d+/g, (time) => Number(time) + seconds);
  const withoutLastLine = (text) =>
    text.slice(0, text.trimEnd().lastIndexOf("\n") + 1);
  const sendNothing = (wallet) => wallet.sendTransaction({ to: wallet });

  it("stores nothing for idle time or a refused transaction, and its time moves all the same", async () => {
    const folder = copy();
    // A day older, and without the aged blocks, which were mined just now.
    folder.edit("blocks.jsonl", (text) =>
      shifted(-86_400)(
        text
          .split(/(?<=\n)/)
          .slice(0, -60)
          .join(""),
      ),
    );
    folder.edit("genesis.json", shifted(-86_400));
    fs.rmSync(folder.file("checkpoints"), { recursive: true });
    const { provider, deployer } = await open(folder);
    const before = folderState(folder.dataDir);
    const height = await provider.getBlockNumber();
    const began = Math.floor(Date.now() / 1000);

    const seen = await glance(provider, []);
    expect(seen.now).to.be.at.least(began);
    expect((await provider.getBlock("latest")).timestamp).to.be.at.least(began);
    expect(
      await failureOf(
        deployer().sendTransaction({ to: deployer(), nonce: 999 }),
      ),
    ).to.match(/nonce is too high/);
    expect(await provider.getBlockNumber()).to.equal(height);
    expect(folderState(folder.dataDir)).to.deep.equal(before);
  });

  it("starts from a snapshot with its blocks, receipts, logs and recent states", async () => {
    const chain = await open(copy());
    const { provider, config, lines } = chain;
    await expectAtHead(chain);
    expect(lines.join()).not.to.include("cannot be used");
    const old = await provider.getBlock(released.head.number);
    expect(old.hash).to.equal(released.head.hash);
    const receipt = await provider.getTransactionReceipt(old.transactions[0]);
    expect(receipt.logs).not.to.be.empty;
    const ann = new Wallet(id("Ann")).address;
    const [unsettled] = await recoverStakes(provider, config, ann);
    expect(unsettled.agreement.terms).to.deep.equal(released.agreement.terms);

    const [newest] = (await provider.getBlock(head.number)).transactions;
    const { from } = await provider.getTransaction(newest);
    const [settled] = await recoverStakes(provider, config, from);
    expect((await readPayout(provider, settled.agreement)).paid).to.deep.equal([
      parseEther("0.2"),
      0n,
    ]);
    const stateAt = (back) => provider.getBalance(ann, head.number - back);
    expect(await stateAt(RECENT_BLOCKS)).to.equal(await stateAt(0));
    // A replay from block 0 would have this one too.
    expect(await failureOf(stateAt(RECENT_BLOCKS + 1))).to.match(/OutOfRange/);
  });

  it("takes snapshots as it runs, keeps two, and comes back from a kill at the same block", async () => {
    const folder = copy();
    const chain = await open(folder);
    const [first] = snapshotsIn(folder.dataDir);
    const wallet = chain.deployer();
    const fields = await wallet.populateTransaction({ to: wallet });
    for (let sent = 0; sent < 100; sent++) {
      const nonce = fields.nonce + sent;
      const signed = await wallet.signTransaction({ ...fields, nonce });
      await chain.rpc("eth_sendRawTransaction", [signed]);
    }
    expect(snapshotsIn(folder.dataDir))
      .to.have.length(2)
      .and.not.include(first);
    const { number, hash } = await chain.provider.getBlock("latest");

    const dataDir = scratchFolder();
    fs.cpSync(folder.dataDir, dataDir, { recursive: true });
    const { provider, lines } = await open({ dataDir });
    expect(await provider.getBlock("latest")).to.include({ number, hash });
    expect(lines.join()).not.to.include("cannot be used");
  });

  it("replays its journal when a snapshot is cut short", async () => {
    const folder = copy();
    fs.truncateSync(snapshotsIn(folder.dataDir)[0], 5000);
    const chain = await open(folder);
    expect(chain.lines.join()).to.include("cannot be used");
    await expectAtHead(chain);
  });

  it("says that it is starting, and holds a start that it was restarted in, until it is ready", async () => {
    const folder = copy();
    const release = holdNextStart(folder.dataDir);
    const { url, rpc, ports, ready } = await open(folder, { wait: false });
    const wallet = new Wallet(id("Ann")).address;
    const equip = () => ports.loadouts.check(wallet, ["6"], SKILL_RULE);
    const confirmed = ports.conditions
      .find(({ name }) => name === "loadouts")
      .confirm({
        seats: [{ wallet, items: [{ tokenId: "6" }] }],
        loadoutRule: SKILL_RULE,
      });
    const said = await Promise.all([
      failureOf(rpc("eth_blockNumber", [])),
      equip().then(({ message }) => message),
      post(`${url}/faucet`, { address: wallet }).then((it) => it.text()),
      fetch(`${url}/metadata/6.json`).then((it) => it.text()),
    ]).finally(release);
    for (const words of said) expect(words).to.include(STILL_STARTING);

    expect(await ready).to.equal(true);
    expect((await confirmed).items).to.deep.equal([await equip()]);
  });

  it("is ready when startHost resolves, though casual play is served sooner", async () => {
    const { dataDir: data } = copy();
    const release = holdNextStart(data);
    const { server, port } = await listen(0, "127.0.0.1");
    await once(server.close(), "close");
    const url = `http://127.0.0.1:${port}`;
    let hasResolved = false;
    const starting = realHost({ port, data, chain: true }).then((running) => {
      hasResolved = true;
      opened.push({ close: running.stop });
    });
    try {
      await eventually(
        async () => (await fetch(`${url}/healthz`).catch(() => null))?.ok,
        60_000,
      );
      expect(hasResolved).to.equal(false);
    } finally {
      await release();
      await starting;
    }
    const call = { jsonrpc: "2.0", id: 1, method: "eth_blockNumber" };
    const { result } = await (await post(`${url}/rpc`, call)).json();
    expect(Number(result)).to.be.at.least(head.number);
  });

  it("keeps its time moving when its newest block is an hour ahead of the clock", async () => {
    const folder = copy();
    const time = Math.floor(Date.now() / 1000) + 3600;
    folder.edit("blocks.jsonl", (text) => `${text}{"time":${time}}\n`);
    const { provider, deployer } = await open(folder);
    while ((await glance(provider, [])).now <= time) await pause(50);
    const { blockNumber } = await (await sendNothing(deployer())).wait();
    expect((await provider.getBlock(blockNumber)).timestamp).to.be.above(time);
  });

  it("is read on a full disk, names the disk, and resumes when there is space", async function () {
    if (process.platform !== "linux") this.skip();
    const folder = copy();
    const chain = await open(folder);
    const [pid] = supervisorAndAnvil(process.pid, folder.dataDir);
    const limit = (bytes) =>
      execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
    const journal = fs.readFileSync(folder.file("blocks.jsonl"), "utf8");
    limit(journal.length + 20);

    const refusal = await sendNothing(chain.deployer()).catch((it) => it);
    expect(refusal.message).to.include("disk is full");
    expect(provesUnsent(refusal)).to.equal(true);
    expect(await failureOf(chain.player())).to.include("disk is full");
    await expectAtHead(chain);
    expect((await glance(chain.provider, [])).block).to.equal(head.number);
    expect(fs.readFileSync(folder.file("blocks.jsonl"), "utf8")).to.equal(
      journal,
    );

    limit("unlimited");
    expect(await chain.provider.getBalance(await chain.player())).to.equal(
      parseEther("10"),
    );
    expect(chain.lines.slice(-2).join(" ")).to.match(
      /^The host's disk is full.* takes transactions again\.$/,
    );
  });

  for (const [what, damage, words] of [
    [
      "genesis.json is missing",
      ({ file }) => fs.rmSync(file("genesis.json")),
      /genesis.json is missing.* Restore /,
    ],
    [
      "its journal has lost its last line",
      ({ edit }) => edit("blocks.jsonl", withoutLastLine),
      /blocks.jsonl is cut off: it holds \d+ of \d+ blocks. Restore .* or delete .*checkpoints/,
    ],
    [
      "its journal is cut within a line",
      ({ edit }) => edit("blocks.jsonl", (text) => text.slice(0, -30)),
      /blocks.jsonl is cut off/,
    ],
  ]) {
    it(`changes nothing, gives up no stake, and names the remedy when ${what}`, async () => {
      const folder = copy();
      damage(folder);
      const before = folderState(folder.dataDir);
      expect(await failureOf(open(folder))).to.match(words);
      expect(folderState(folder.dataDir)).to.deep.equal(before);
      expect(isOnDeletedChain(folder.dataDir, released.agreement)).to.equal(
        false,
      );
    });
  }

  it("goes on from a cut journal when told to, and keeps the unfinished line", async () => {
    const folder = copy();
    folder.edit("blocks.jsonl", (text) => `${withoutLastLine(text)}{"time":17`);
    fs.rmSync(folder.file("checkpoints"), { recursive: true });
    const chain = await open(folder);
    const kept = folder.file(`unfinished-block-${head.number}.txt`);
    expect(chain.lines.join()).to.include(kept);
    const { hash } = await sendNothing(chain.deployer());
    expect(fs.readFileSync(kept, "utf8")).to.equal('{"time":17');
    await opened.pop().close();

    // As an editor might save it.
    folder.edit("blocks.jsonl", (text) =>
      text.trimEnd().replaceAll("\n", "\r\n"),
    );
    const { provider } = await open(folder);
    expect(await provider.getTransactionReceipt(hash)).to.include({
      blockNumber: head.number,
    });
  });

  it("begins again after a first deployment that was killed", async () => {
    const folder = copy();
    fs.rmSync(folder.file("genesis.json"));
    fs.writeFileSync(folder.file("deploying"), "");
    const { provider } = await open(folder);
    expect(await provider.getBlockNumber()).to.be.below(EMPTY_BLOCKS);
    expect(fs.existsSync(folder.file("deploying"))).to.equal(false);
  });

  it("works its faucet before it has answered batches of calls that run out of gas", async () => {
    const { url, player } = await open(copy());
    const endless = { method: "eth_call", params: [{ data: "0x5b5f56" }] };
    let answered = 0;
    const batches = Array.from({ length: 10 }, (_, batch) =>
      post(`${url}/rpc`, Array(batch === 0 ? 1 : 100).fill(endless)).then(
        () => answered++,
        () => {},
      ),
    );
    // The first is a single call, whose answer shows that the others are arriving.
    await batches[0];
    await player();
    expect(answered).to.be.below(10);
  });

  it("lets a class at one address use the faucet twice each, and shop", async () => {
    const { url } = await open(copy());
    const statuses = (times, path, body) =>
      Promise.all(
        Array.from({ length: times }, () =>
          post(url + path, body).then(({ status }) => status),
        ),
      );
    // What a page's first look and two purchases cost, in a method that is counted and not run.
    const calls = Array(90).fill({ method: "evm_mine" });
    expect(await statuses(30, "/rpc", calls)).to.deep.equal(
      Array(30).fill(200),
    );
    const { address } = Wallet.createRandom();
    expect(await statuses(60, "/faucet", { address })).to.deep.equal(
      Array(60).fill(200),
    );
  });
});
