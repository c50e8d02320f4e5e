import { expect } from "chai";
import { providerOver } from "../../host/chain/provider.ts";
import { ChainReader } from "../../host/chain/reader.ts";
import { contractAt } from "../../host/chain/typed-contract.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import { fetchPageConfig } from "../../host/protocol/page-config.ts";
import { LoadoutPanel, openStandardRoom } from "./loadout-panel.js";
import { browserSuite } from "./support/suite.js";
import { WalletExtension } from "./wallet-extension.js";

browserSuite(
  "wallets in the lobby",
  (stage) => {
    let chain, provider;
    before(async () => {
      ({ chain } = await fetchPageConfig(stage.host.url));
      provider = providerOver(httpRpc(chain.rpcUrl), chain.id);
    });

    async function annWith(names, chainId = chain.id) {
      const ann = await stage.visitor({ name: "Ann" });
      const wallets = [];
      for (const name of names)
        wallets.push(
          await new WalletExtension(name, provider, chainId).install(ann),
        );
      return { ann, wallets, loadout: new LoadoutPanel(ann) };
    }

    it("prompts only the chosen extension, links its lower-case address, and follows a change of account", async () => {
      const {
        ann,
        wallets: [amber, beryl],
        loadout,
      } = await annWith(["Amber", "Beryl"]);
      await openStandardRoom(ann);
      await loadout.button("Amber").waitFor();
      expect([...amber.asked, ...beryl.asked]).to.be.empty;
      await ann.expectAccessible();

      expect(await loadout.link("Beryl")).to.equal(beryl.account.address);
      await loadout.drawFromFaucet();
      await loadout.equip("Ghost Call");

      beryl.asked.length = 0;
      await ann.page.reload();
      await loadout.panel.getByText("Beryl").waitFor();
      await loadout.holds(1);
      expect(beryl.asked).to.deep.equal(["eth_accounts"]);

      await beryl.changeAccount();
      await ann.sees("Your wallet changed account");
      await loadout.holds(0);
      expect(await loadout.link("Beryl")).to.equal(beryl.account.address);
      expect(amber.asked).to.be.empty;
    });

    it("leaves nothing half-linked when a prompt is declined, and adds the network to a wallet on another chain", async () => {
      const {
        ann,
        wallets: [amber],
        loadout,
      } = await annWith(["Amber"], 1);
      await openStandardRoom(ann);
      for (const [method, nextStep] of [
        ["eth_requestAccounts", "You declined in your wallet"],
        ["wallet_addEthereumChain", "let it switch to Parlour practice chain"],
        ["personal_sign", "You declined in your wallet"],
      ]) {
        amber.declines = [method];
        await loadout.button("Amber").click();
        await loadout.problem.getByText(nextStep).waitFor();
        expect(amber.asked).to.include(method);
        expect(await loadout.button("Unlink").count()).to.equal(0);
      }
      expect(
        amber.added.map(({ chainId, rpcUrls }) => [chainId, rpcUrls]),
      ).to.deep.equal([["0x7a69", [chain.rpcUrl]]]);

      amber.declines = [];
      expect(await loadout.link("Amber")).to.equal(amber.account.address);
    });

    it("takes a skill that was sent away out of the loadout, says so, and starts without it", async () => {
      const {
        ann,
        wallets: [{ account }],
        loadout,
      } = await annWith(["Amber"]);
      await openStandardRoom(ann);
      await loadout.link("Amber");
      await loadout.drawFromFaucet();
      await loadout.equip("Wild Daub", "Cell Swap");
      await contractAt(
        chain.contracts,
        "SkillCollection",
        account,
      ).safeTransferFrom(account, `0x${"11".repeat(20)}`, 1, 1, "0x");
      await ann.sees("Your wallet holds no more Wild Daub");
      await loadout.holds(1);
      await ann.room.addBot();
      await ann.room.ready();
      const own = ann.page
        .getByRole("list", { name: "Players" })
        .getByRole("listitem")
        .filter({ hasText: "Ann" });
      await own.getByRole("img", { name: /Cell Swap/ }).waitFor();
      expect(
        await own.getByRole("img", { name: /Wild Daub/ }).count(),
      ).to.equal(0);
    });

    it("burns owned powerups as the match starts, from an extension and from a second seat's own practice account", async () => {
      const {
        ann,
        wallets: [amber],
        loadout,
      } = await annWith(["Amber"]);
      await ann.home.open();
      const invite = await ann.home.createRoom("Band Chain", (dialog) =>
        dialog.getByLabel("Owned").check(),
      );
      const firstPractice = await loadout.link();
      await loadout.button("Unlink").click();

      const twin = await ann.newTab();
      const twins = new LoadoutPanel(twin);
      await twin.page.goto(invite);
      await twin.button("Take a second seat").click();
      const owners = [await loadout.link("Amber"), await twins.link()];
      expect(owners[1]).not.to.equal(firstPractice);

      for (const panel of [loadout, twins]) {
        await panel.drawFromFaucet();
        await panel.equip("Add Time");
      }
      await ann.sees("They burn when the match starts, used or not.");
      amber.declines = ["eth_sendTransaction"];
      await ann.button("Menu").click();
      await ann.button("Wallet").click();
      await ann.button("Disconnect").click();
      await ann.button("Close").click();
      for (const { room } of [ann, twin]) await room.ready();
      await ann.sees("Connect that account first");
      await ann.page
        .getByRole("dialog")
        .getByRole("button", { name: "Amber" })
        .click();
      await ann.sees("You declined in your wallet");
      amber.declines = [];
      await loadout.button("Burn my items").click();
      await ann.room.table.waitFor();
      for (const owner of owners) {
        expect(
          await new ChainReader(provider, chain.contracts).balances(owner, [
            "16",
            "17",
          ]),
        ).to.deep.equal([2n, 3n]);
      }

      await twin.room.resign();
      // Until then the page would ask before leaving the match.
      await twin.room.verifiedResult();
      await twin.page.goto(`${twin.address}#/collection`);
      await twin.page.getByTitle(owners[1]).waitFor();
    });

    it("offers a phone its wallet apps, and keeps the practice wallet off any other chain", async () => {
      const ann = await stage.visitor({
        name: "Ann",
        size: "phone",
        hasTouch: true,
        isMobile: true,
      });
      const loadout = new LoadoutPanel(ann);
      await ann.page.route("**/rpc", (route) =>
        route.fulfill({ json: { result: "0x1" } }),
      );
      await openStandardRoom(ann);
      await loadout.button("Practice wallet").click();
      await ann.sees("The practice wallet works only on the practice chain.");

      await ann.page.route("**/config.json", async (route) => {
        const config = await (await route.fetch()).json();
        await route.fulfill({
          json: { ...config, chain: { ...config.chain, id: 1 } },
        });
      });
      await ann.page.reload();
      const link = await loadout.panel
        .getByRole("link", { name: "Trust Wallet" })
        .getAttribute("href");
      expect(new URL(link).searchParams.get("url")).to.equal(ann.page.url());
      expect(await loadout.button("Practice wallet").count()).to.equal(0);
      // Its link can open only an https page.
      expect(await loadout.panel.getByText("MetaMask").count()).to.equal(0);

      await new WalletExtension("Old", provider, 1).install(ann, {
        isAnnounced: false,
      });
      await ann.page.reload();
      await loadout.button("Browser wallet").waitFor();
    });
  },
  { serve: [] },
);
