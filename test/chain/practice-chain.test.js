import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import { Wallet, ZeroAddress, parseEther } from "ethers";
import { RPC_LIMITS } from "../../host/node/chain/rpc-route.ts";
import { FAUCET_LIMIT } from "../../host/node/practice-chain/faucet.ts";
import { failureOf } from "../support/failure.js";
import { scratchFolder } from "../support/scratch.js";
import {
  hostChain,
  post,
  practiceChain,
  processes,
  supervisorAndAnvil,
} from "./hosted-chain.js";

const OPEN_CHAIN = import.meta.resolve("../../host/node/chain/open-chain.ts");
/** Creation code that returns the block's timestamp. */
const READ_TIME = { data: "0x425f5260205ff3" };
const seconds = () => Math.floor(Date.now() / 1000);

async function untilGone(pids) {
  while (processes().some(({ pid }) => pids.includes(pid))) await pause(50);
}

describe("the practice chain", function () {
  this.timeout(60_000);
  const chain = practiceChain();

  /** A copy of the suite's data folder, as a crash at this moment would leave it. */
  function crashCopy() {
    const dataDir = scratchFolder();
    fs.cpSync(chain.dataDir, dataDir, { recursive: true });
    return { dataDir, file: (name) => join(dataDir, "practice-chain", name) };
  }

  it("gives a newcomer play coin, the common skills and the consumables, and no more for asking twice", async () => {
    const { address } = await chain.player();
    const height = await chain.provider.getBlockNumber();
    const again = await post(`${chain.url}/faucet`, {
      address: address.toLowerCase(),
    });
    expect(await again.json()).to.deep.equal({ address, coin: "0", items: 0 });
    const ids = [1, 2, 3, 4, 5, 6, 16, 17, 18, 19, 20];
    const held = await chain.contract("SkillCollection").balanceOfBatch(
      ids.map(() => address),
      ids,
    );
    expect(held.map(Number)).to.deep.equal([1, 1, 1, 1, 1, 0, 3, 3, 3, 3, 0]);
    expect(await chain.provider.getBalance(address)).to.equal(parseEther("10"));
    expect(await chain.provider.getBlockNumber()).to.equal(height);
  });

  it("tops up a wallet that has spent some, and says what it gave", async () => {
    const ann = await chain.player();
    await ann.sendTransaction({ to: ZeroAddress, value: parseEther("3") });
    const before = await chain.provider.getBalance(ann);
    const { coin } = await (
      await post(`${chain.url}/faucet`, { address: ann.address })
    ).json();
    expect(before + BigInt(coin)).to.equal(parseEther("10"));
    expect(await chain.provider.getBalance(ann)).to.equal(parseEther("10"));
  });

  it("serves newcomers who arrive together", async () => {
    for (const { address } of await Promise.all([
      chain.player(),
      chain.player(),
      chain.player(),
    ])) {
      expect(
        await chain.contract("SkillCollection").balanceOf(address, 5),
      ).to.equal(1n);
    }
  });

  it("tells a faucet caller what is wrong with the request", async () => {
    for (const [body, status] of [
      [{ address: "ann" }, 400],
      [[], 400],
      ["{", 400],
      [{ address: ZeroAddress }, 400],
      [{ address: chain.config.contracts.SkillShop }, 400],
      [{ address: "0".repeat(2000) }, 413],
    ]) {
      const response = await post(`${chain.url}/faucet`, body);
      expect(response.status).to.equal(status);
      expect(await response.json()).to.have.keys("code", "message");
    }
  });

  it("serves none of anvil's own powers, and funds no well-known account", async () => {
    for (const method of [
      "anvil_setBalance",
      "evm_mine",
      "eth_sendTransaction",
      "eth_accounts",
      "constructor",
    ]) {
      expect(await failureOf(chain.rpc(method, []))).to.match(/does not serve/);
    }
    expect(
      await chain.provider.getBalance(
        "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266",
      ),
    ).to.equal(0n);
  });

  it("keeps the deployer's key to its owner", () => {
    expect(
      fs.statSync(join(chain.dataDir, "practice-chain", "genesis.json")).mode &
        0o077,
    ).to.equal(0);
    expect(JSON.stringify(chain.config)).not.to.include(
      chain.deployer().privateKey.slice(2),
    );
  });

  it("answers a batch call by call, and refuses what is not JSON-RPC", async () => {
    const batch = [
      { id: 7, method: "eth_chainId" },
      { id: 8, method: "evm_mine" },
    ];
    const [served, refused] = await (
      await post(`${chain.url}/rpc`, batch)
    ).json();
    expect(served).to.include({ id: 7, result: "0x7a69" });
    expect(refused.error.code).to.equal(-32601);
    for (const body of [
      [],
      {},
      [null],
      { method: "eth_call", params: 1 },
      "nonsense",
    ]) {
      expect((await post(`${chain.url}/rpc`, body)).status).to.equal(400);
    }
    expect(
      await failureOf(chain.rpc("eth_sendRawTransaction", [null])),
    ).not.to.equal("It did not fail.");
  });

  it("does not run ahead of the present when busy", async () => {
    const ann = await chain.player();
    for (let sent = 0; sent < 12; sent++)
      await ann.sendTransaction({ to: ann.address });
    expect((await chain.provider.getBlock("latest")).timestamp).to.be.at.most(
      seconds(),
    );
  });

  it("does not stand still when idle", async () => {
    const { dataDir, file } = crashCopy();
    for (const name of ["genesis.json", "blocks.jsonl"]) {
      const dayEarlier = fs
        .readFileSync(file(name), "utf8")
        .replace(/(?<="time": ?)\d+/g, (time) => time - 86_400);
      fs.writeFileSync(file(name), dayEarlier);
    }
    const idle = await hostChain({ dataDir });
    try {
      const before = seconds();
      expect(Number(await idle.provider.call(READ_TIME))).to.be.within(
        before,
        seconds(),
      );
      // Creation code that fails while the block's time is before `before`.
      const waitsForNow = `0x4263${before.toString(16)}11600b57005bfe`;
      expect(await idle.provider.estimateGas({ data: waitsForNow })).to.be.a(
        "bigint",
      );
      expect((await idle.provider.getBlock("latest")).timestamp).to.be.within(
        before,
        seconds(),
      );
    } finally {
      await idle.close();
    }
  });

  it("comes back from a crash with the same blocks, reverted and refused transactions included", async () => {
    const ann = await chain.player();
    const reverted = await ann.sendTransaction({
      to: chain.config.contracts.SkillShop,
      gasLimit: 50_000,
    });
    expect(
      await failureOf(ann.sendTransaction({ to: ann.address, nonce: 2 })),
    ).to.match(/nonce is too high/);
    await chain
      .contract("SkillShop", ann)
      .buy(6, 1, { value: parseEther("0.001") });
    const { number, hash } = await chain.provider.getBlock("latest");

    const { dataDir, file } = crashCopy();
    fs.appendFileSync(file("blocks.jsonl"), '{"time":17');
    const again = await hostChain({ dataDir });
    try {
      expect(again.config).to.deep.equal(chain.config);
      expect((await again.provider.getBlock(number)).hash).to.equal(hash);
      expect(
        (await again.provider.getTransactionReceipt(reverted.hash)).status,
      ).to.equal(0);
      expect(
        await again.contract("SkillCollection").balanceOf(ann, 6),
      ).to.equal(1n);
      expect(await again.provider.getTransactionCount(ann)).to.equal(2);
    } finally {
      await again.close();
    }
  });

  it("leaves no process behind when its host is killed", async () => {
    const { dataDir } = crashCopy();
    const script = `await (await import("${OPEN_CHAIN}")).openChain({ dataDir: process.argv[1], progress() {} }); console.log("open");`;
    const host = spawn(process.execPath, ["-e", script, dataDir]);
    await once(host.stdout, "data");
    const pids = supervisorAndAnvil(host.pid, dataDir);
    host.kill("SIGKILL");
    await untilGone(pids);
  });

  for (const [index, victim] of ["supervisor", "anvil"].entries()) {
    it(`restores itself when its ${victim} is killed`, async () => {
      const ann = await chain.player();
      const pids = supervisorAndAnvil(process.pid, chain.dataDir);
      process.kill(pids[index], "SIGKILL");
      await untilGone(pids);
      let held;
      while (held === undefined)
        held = await chain
          .contract("SkillCollection")
          .balanceOf(ann, 1)
          .catch(() => pause(100));
      expect(held).to.equal(1n);
    });
  }

  it("names a damaged line, and changes nothing", async () => {
    const { dataDir, file } = crashCopy();
    const damaged = fs
      .readFileSync(file("blocks.jsonl"), "utf8")
      .replace("\n{", "\n?");
    fs.writeFileSync(file("blocks.jsonl"), damaged);
    expect(await failureOf(hostChain({ dataDir }))).to.match(
      /^The practice chain could not start: line 2 of blocks.jsonl is damaged[^\n]*$/,
    );
    expect(fs.readFileSync(file("blocks.jsonl"), "utf8")).to.equal(damaged);
  });

  it("names the field of genesis.json that is wrong, and never the key", async () => {
    const { dataDir, file } = crashCopy();
    const key = chain.deployer().privateKey;
    const genesis = fs.readFileSync(file("genesis.json"), "utf8");
    fs.writeFileSync(file("genesis.json"), genesis.replace(key, `${key}0`));
    expect(await failureOf(hostChain({ dataDir })))
      .to.include(
        "genesis.json is damaged: Expected a private key (deployer.privateKey)",
      )
      .and.not.include(key.slice(2, 20));
  });

  it("limits how often one client may call the faucet and the RPC", async () => {
    const limited = await hostChain(crashCopy());
    const statuses = async (times, path, body) => {
      const responses = await Promise.all(
        Array.from({ length: times }, () => post(limited.url + path, body)),
      );
      return responses.map(({ status }) => status);
    };
    try {
      const { address } = Wallet.createRandom();
      expect(
        (await statuses(FAUCET_LIMIT.burst + 1, "/faucet", { address })).sort(),
      ).to.deep.equal([...Array(FAUCET_LIMIT.burst).fill(200), 429]);
      const batch = Array(RPC_LIMITS.batch).fill({ method: "evm_mine" });
      expect(await statuses(40, "/rpc", batch))
        .to.include(200)
        .and.include(429);
      expect(await statuses(1, "/rpc", [...batch, ...batch])).to.deep.equal([
        413,
      ]);
    } finally {
      await limited.close();
    }
  });
});
