import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { parseEther, Wallet, ZeroHash } from "ethers";
import express from "express";
import { providerOver } from "../../host/chain/provider.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import {
  resultOf,
  signResult,
  voidResult,
} from "../../host/chain/stakes/result.ts";
import {
  transactionFor,
  transact,
} from "../../host/chain/stakes/transactions.ts";
import { contractAt } from "../../host/chain/typed-contract.ts";
import { rpcRoute } from "../../host/node/chain/rpc-route.ts";
import { listen } from "../chain/hosted-chain.js";
import { CHAIN_ID, keyFile, testChain } from "../stakes/test-chain.js";
import { runParlour } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { LoadoutPanel } from "./loadout-panel.js";
import { historyRow, tallies } from "./support/matches.js";
import {
  buildPage,
  HOST_RESTARTING,
  ServedHost,
} from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";
import { WalletExtension } from "./wallet-extension.js";

async function openTable(ann, bo, game) {
  await ann.home.open();
  await bo.room.join(await ann.home.createRoom(game));
}

async function propose(owner, amount, arbiter) {
  await owner.button("Play for a stake").click();
  await owner.page.getByLabel("Stake for each player").fill(amount);
  if (arbiter) await owner.page.getByLabel("Arbiter's address").fill(arbiter);
  await owner.button("Set the stake").click();
}

async function linkAndReady(visitor, wallet) {
  await visitor.page.getByRole("button", { name: wallet }).click();
  await visitor.button("Unlink").waitFor();
  await visitor.room.ready();
}

async function depositBoth(table, label) {
  for (const visitor of table) await visitor.button(label).click();
  for (const visitor of table) await visitor.room.table.waitFor();
}

/** Runs in the page: leaves only what version 0.1.0 stored of a stake. */
function storeAsReleased() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("parlour:transaction:")) localStorage.removeItem(key);
    if (!key.startsWith("parlour:stakes:record:")) continue;
    const { receipt, account, isOpen } = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ receipt, account, isOpen });
  }
}

async function saveReceipt(visitor) {
  const path = join(scratchFolder(), "receipt.json");
  const download = visitor.page.waitForEvent("download");
  await visitor.button("Save the receipt").click();
  await (await download).saveAs(path);
  return path;
}

browserSuite(
  "a stake on the practice chain",
  (stage) => {
    it("is set, read, deposited and collected in one click, and loads no ethers until asked", async () => {
      const ann = await stage.visitor({ name: "Ann", size: "phone" });
      const bo = await stage.visitor({ name: "Bo" });
      const scripts = [];
      for (const { page } of [ann, bo]) {
        page.on("response", (response) => {
          if (response.url().endsWith(".js"))
            scripts.push(response.text().catch(() => ""));
        });
      }
      const hasEthers = async () =>
        (await Promise.all(scripts)).some((text) =>
          text.includes("UNCONFIGURED_NAME"),
        );

      await openTable(ann, bo, "Dogfight");
      await ann.button("Play for a stake").waitFor();
      expect(await hasEthers()).to.equal(false);
      await propose(ann, "1,000");
      await ann.sees("Is that 1 or 1000?");
      await ann.expectAccessible();
      await ann.page.getByLabel("Stake for each player").fill("50");
      await ann.button("Set the stake").click();
      await bo.sees("50 ETH each");
      expect(await hasEthers()).to.equal(true);

      await bo.room.ready();
      await bo.sees("Link a wallet first");
      await linkAndReady(ann, "Practice wallet");
      await ann.sees("The faucet gave you 10 ETH of play money");
      await ann.sees("it holds 10 ETH, and needs 50 ETH");
      await ann.button("Not yet").click();
      await ann.button("Change the stake").click();
      await ann.page.getByLabel("Stake for each player").fill("0,5");
      await ann.button("Set the stake").click();
      await bo.sees("0.5 ETH each");
      await ann.room.ready();
      await linkAndReady(bo, "Practice wallet");
      await ann.button("Deposit 0.5 ETH").waitFor();
      await ann.sees("can see every hand and fake a time-out");
      await ann.expectAccessible();
      await depositBoth([ann, bo], "Deposit 0.5 ETH");

      const chain = providerOver(httpRpc(`${stage.host.url}rpc`), CHAIN_ID);
      const { address } = new Wallet(
        await ann.page.evaluate(() =>
          JSON.parse(localStorage["parlour:wallet:practice-key:0"]),
        ),
      );
      const before = await chain.getBalance(address);
      await bo.room.resign();
      await ann.button("Collect 1 ETH").waitFor();
      await ann.expectNoScrolling();
      await ann.expectAccessible();
      await ann.button("Wallet: it needs you").waitFor();
      await ann.button("Collect 1 ETH").click();
      await ann.sees("You were paid 1 ETH.");
      const gained = (await chain.getBalance(address)) - before;
      expect(gained > parseEther("0.999") && gained < parseEther("1")).to.equal(
        true,
      );

      await bo.sees("a win for Ann, who was paid 1 ETH");
      await bo.button("Details").click();
      await bo.page.getByText("The terms and the record on chain").click();
      const hash = await bo.room.result.locator("small").innerText();
      await bo.page.getByRole("dialog").getByText(hash).waitFor();
      await bo.button("Close").click();

      // A rematch keeps the stake, and either player can still back out of it.
      for (const { room } of [ann, bo]) await room.rematch();
      await bo.button("Deposit 0.5 ETH").click();
      await bo.sees("Your deposit is in.");
      await ann.button("Back out").click();
      await bo.sees("Ann backed out");
      await bo.sees(/called off after you paid.*taken back from/s);
      for (const { room } of [ann, bo]) await room.ready();
      await bo.page
        .getByRole("dialog")
        .getByText("that deposit is locked")
        .waitFor();
    });

    it("is deposited before owned powerups burn, and both count in the match", async () => {
      const ann = await stage.visitor({ name: "Ann", size: "phone" });
      const bo = await stage.visitor({ name: "Bo" });
      await ann.home.open();
      await bo.room.join(
        await ann.home.createRoom("Band Chain", (dialog) =>
          dialog.getByLabel("Owned").check(),
        ),
      );
      const loadout = new LoadoutPanel(ann);
      await loadout.link();
      await loadout.drawFromFaucet();
      await loadout.button("Zapper").click();
      await ann.sees("Starting burns your Zapper");
      await propose(ann, "1");
      await bo.sees("1 ETH each");
      await new LoadoutPanel(bo).link();
      for (const { room } of [ann, bo]) await room.ready();
      await ann.button("Deposit 1 ETH").waitFor();
      await depositBoth([ann, bo], "Deposit 1 ETH");

      const brought = bo.page.getByRole("list", { name: "Ann's powerups" });
      expect((await brought.textContent()).trim()).to.equal("Zapper");
      await bo.room.resign();
      await ann.button("Collect 2 ETH").waitFor();
      await ann.expectNoScrolling();

      // With her receipt gone, the chain gives Ann the terms and the host its signature.
      await ann.page.goto(`${stage.host.url}config.json`);
      await ann.page.evaluate(() => {
        for (const key of Object.keys(localStorage))
          if (key.includes("stakes:")) localStorage.removeItem(key);
      });
      await ann.page.goto(`${stage.host.url}#/stakes`);
      await ann.sees("1 ETH against 0x");
      await ann.button("Collect 2 ETH").click();
      await ann.sees("You were paid 2 ETH.");
    });
  },
  { serve: [] },
);

describe("a stake on a chain that outlives its host", () => {
  const chain = testChain();

  browserSuite(
    "in a browser",
    (stage) => {
      const referee = Wallet.createRandom();
      beforeEach(async () => {
        await stage.host?.stop();
        stage.host = await ServedHost.start([
          ...chain.flags,
          "--referee-key-file",
          keyFile(referee),
        ]);
      });

      async function withWallet(options) {
        const visitor = await stage.visitor(options);
        visitor.wallet = await new WalletExtension(
          "Purse",
          chain.provider,
          CHAIN_ID,
        ).install(visitor);
        await chain.fund(visitor.wallet.account.address);
        visitor.balance = () =>
          chain.provider.getBalance(visitor.wallet.account.address);
        return visitor;
      }

      async function staticCopy() {
        const config = await (
          await fetch(`${stage.host.url}config.json`)
        ).json();
        return listen([
          express
            .Router()
            .get("/config.json", (_request, response) =>
              response.json({ ...config, hostId: null, websocketUrl: null }),
            ),
          rpcRoute(() => chain.rpc),
          express.static(await buildPage()),
        ]);
      }

      it("is refunded from a static copy of the page, in another browser, by its receipt", async () => {
        stage.tolerate(HOST_RESTARTING);
        const ann = await withWallet({ name: "Ann" });
        const bo = await withWallet({ name: "Bo", size: "phone" });
        await openTable(ann, bo, "Band Chain");
        await propose(ann, "2");
        await linkAndReady(ann, "Purse");
        await linkAndReady(bo, "Purse");
        ann.wallet.declines = ["eth_sendTransaction"];
        await ann.button("Deposit 2 ETH").click();
        await ann.sees("You declined in your wallet");
        ann.wallet.declines = [];
        await ann.button("Deposit 2 ETH").click();
        await ann.sees("Your deposit is in. Waiting for Bo.");
        const receipt = await saveReceipt(ann);
        await depositBoth([bo], "Deposit 2 ETH");

        const site = await staticCopy();
        await stage.host.halt();
        for (const { page } of [ann, bo]) await page.close();
        const before = await Promise.all([ann.balance(), bo.balance()]);
        const { terms } = JSON.parse(readFileSync(receipt)).agreement;
        await chain.passDeadline(terms.resultDeadline);

        const elsewhere = await withWallet({
          size: "phone",
          origins: [site.url],
        });
        await elsewhere.page.goto(`${site.url}/#/stakes`);
        const chooser = elsewhere.page.getByLabel("Open a receipt");
        await chooser.setInputFiles({
          name: "x.json",
          mimeType: "text/plain",
          buffer: Buffer.from("{}"),
        });
        await elsewhere.sees("This is not a Parlour receipt.");
        await chooser.setInputFiles(receipt);
        await elsewhere.sees("No result reached the chain in time");
        await elsewhere.page.reload();
        await elsewhere.sees("2 ETH between");
        await elsewhere.button("Return the stakes").waitFor();
        await elsewhere.expectAccessible();
        await elsewhere.expectNoScrolling({ down: true });

        // With nothing but her wallet, Ann finds the stake, and every page then reminds her of it.
        const purged = await stage.visitor({
          size: "phone",
          origins: [site.url],
        });
        const purse = new WalletExtension("Purse", chain.provider, CHAIN_ID);
        purse.account = ann.wallet.account;
        await purse.install(purged);
        await purged.page.goto(`${site.url}/#/stakes`);
        await purged.button("Find my stakes").click();
        await purged.page.getByRole("button", { name: "Purse" }).click();
        await purged.button("Take back 2 ETH").waitFor();
        await purged.page.goto(`${site.url}/#/history`);
        await purged.page.reload();
        await purged.sees("Your 2 ETH can be taken back.");
        await purged.button("Open wallet").click();
        await purged.button("Take back 2 ETH").waitFor();
        await purged.expectAccessible();

        await elsewhere.button("Return the stakes").click();
        await elsewhere.page.getByRole("button", { name: "Purse" }).click();
        await elsewhere.sees("Every stake was returned.");
        await purged.button("Take back 2 ETH").waitFor({ state: "detached" });
        expect(await Promise.all([ann.balance(), bo.balance()])).to.deep.equal(
          before.map((balance) => balance + parseEther("2")),
        );
        site.close();
      });

      it("is held for a wallet that refuses its payment, and withdrawn to another address", async () => {
        const ann = await withWallet({ name: "Ann", size: "phone" });
        const bo = await withWallet({ name: "Bo" });
        await openTable(ann, bo, "Skill Bingo");
        await propose(ann, "1");
        await linkAndReady(ann, "Purse");
        await linkAndReady(bo, "Purse");
        await depositBoth([ann, bo], "Deposit 1 ETH");
        // EIP-7702: her account now runs the registry's code, which takes no coin.
        await chain.rpc("anvil_setCode", [
          ann.wallet.account.address,
          `0xef0100${chain.contracts.SkillRegistry.slice(2)}`,
        ]);
        await bo.room.resign();
        await ann.button("Collect 2 ETH").click();
        await ann.sees("the contract holds 2 ETH for you");
        await ann.button("Withdraw it").click();
        const { address } = Wallet.createRandom();
        await ann.page.getByLabel("Send it to").fill(address);
        // What was typed must outlast the page's next look at the chain.
        await Promise.all([
          ann.page.waitForResponse("**/rpc"),
          ann.page.evaluate(() => dispatchEvent(new Event("focus"))),
        ]);
        expect(await ann.page.getByLabel("Send it to").inputValue()).to.equal(
          address,
        );
        await ann.expectAccessible();
        await ann.button("Withdraw 2 ETH").click();
        await ann.page.getByLabel("Send it to").waitFor({ state: "detached" });
        expect(await chain.provider.getBalance(address)).to.equal(
          parseEther("2"),
        );
      });

      it("is appealed when the referee has signed nothing, and the ruling is told in full", async () => {
        const arbiter = await chain.wallet();
        const ann = await withWallet({ name: "Ann", size: "phone" });
        const bo = await withWallet({ name: "Bo" });
        await openTable(ann, bo, "Band Chain");
        await propose(ann, "1", `ethereum:${arbiter.address}`);
        await linkAndReady(ann, "Purse");
        await linkAndReady(bo, "Purse");
        await ann.button("Deposit 1 ETH").waitFor();
        await ann.sees("you can appeal to the arbiter");
        await depositBoth([ann, bo], "Deposit 1 ETH");
        const table = bo.page.url();
        for (const { page } of [bo, ann]) await page.goto("about:blank");
        await ann.page.addInitScript(storeAsReleased);
        await ann.page.goto(`${stage.host.url}#/stakes`);
        await ann.sees(/You have 98\.9\d* ETH/);
        await ann.button("Appeal, with a bond of 1 ETH").click();
        await ann.sees("An appeal by you is with the arbiter.");
        await bo.page.goto(table);
        await bo.room.resign();
        await bo.room.verifiedResult();
        expect((await tallies(bo)).bands.lost).to.equal(1);

        const { terms } = JSON.parse(
          readFileSync(await saveReceipt(ann)),
        ).agreement;
        await chain.passDeadline(terms.resultDeadline);
        const before = await ann.balance();
        await contractAt(chain.contracts, "MatchSettlement", arbiter).rule(
          terms,
          voidResult(ZeroHash),
        );
        await ann.sees(
          "The arbiter ruled it a void match. Each stake went back. Your bond of 1 ETH went back.",
        );
        expect((await ann.balance()) - before).to.equal(parseEther("2"));

        await bo.sees("Overruled: a void match");
        await historyRow(bo, /Overruled on the chain.*Void/);
        expect((await tallies(bo)).bands.lost).to.equal(0);
        await historyRow(ann, /Void/);
        await ann.page.setViewportSize({ width: 320, height: 520 });
        await ann.expectNoScrolling({ down: true });
      });

      it("notices a false result, offers the dispute, and gives the arbiter what overturns it", async () => {
        const arbiter = await chain.wallet();
        const ann = await withWallet({ name: "Ann" });
        const bo = await withWallet({ name: "Bo", size: "phone" });
        await openTable(ann, bo, "Band Chain");
        await propose(ann, "1", arbiter.address);
        await linkAndReady(ann, "Purse");
        await linkAndReady(bo, "Purse");
        await bo.button("Deposit 1 ETH").waitFor();
        await bo.sees("Ann proposed the arbiter");
        await depositBoth([ann, bo], "Deposit 1 ETH");

        // The key that signs moves must outlast a reload.
        await Promise.all([ann, bo].map(({ page }) => page.reload()));
        const fields = [ann, bo].map(({ room }) =>
          room.table.getByRole("textbox"),
        );
        const mover = await Promise.any(
          [ann, bo].map(async (visitor) => {
            await visitor.page.waitForFunction(() =>
              document.title.includes("Your turn"),
            );
            return visitor;
          }),
        );
        const field = fields[[ann, bo].indexOf(mover)];
        await field.fill(" Nirvana ");
        await field.press("Enter");
        await mover.page.waitForFunction(
          () => !document.title.includes("Your turn"),
        );

        // The winner is away at the end, so her page must get the result and the proof from the host.
        await ann.page.goto("about:blank");
        await bo.room.resign();
        await bo.sees("The referee signed a win for Ann");
        await ann.home.open();
        await ann.sees("You won 2 ETH. Claim it by");
        await ann.page.goto(`${stage.host.url}#/stakes`);
        await ann.button("Post the result").waitFor();
        const { agreement, proof } = JSON.parse(
          readFileSync(await saveReceipt(ann)),
        );
        const signed = signResult(
          referee,
          agreement,
          resultOf(agreement.terms, 1, proof.hash),
        );
        await transact(
          chain.provider,
          bo.wallet.account,
          await transactionFor("submit", { agreement, signed }),
        );
        await bo.sees("not the one you saw at the table");
        await ann.sees("not the one that the proof gives");
        await ann.expectAccessible();
        await ann.button("Dispute, with a bond of 1 ETH").click();
        await ann.sees("Waiting for the arbiter");

        const before = await ann.balance();
        const receipt = await saveReceipt(ann);
        expect(
          proof.record.log.filter(({ signature }) => signature),
        ).to.have.length(1);
        const ruling = await runParlour([
          "arbitrate",
          receipt,
          "--rpc",
          chain.url,
          "--send",
          "--key-file",
          keyFile(arbiter),
        ]);
        expect(ruling.stdout, ruling.stderr).to.include("Overturned");
        await ann.sees(
          "Your bond of 1 ETH went back. You were paid 3 ETH in all.",
        );
        expect((await ann.balance()) - before).to.equal(parseEther("3"));
      });
    },
    { serve: null },
  );
});
