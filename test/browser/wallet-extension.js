import { Wallet, getBytes } from "ethers";

/** Runs in the page: an EIP-1193 provider that announces itself by EIP-6963. */
function inject(name) {
  const listeners = new Set();
  const provider = {
    async request(call) {
      const { result, error } = await window[`ask${name}`](call);
      if (error) throw error;
      return result;
    },
    on: (event, listener) =>
      event === "accountsChanged" && listeners.add(listener),
    removeListener: (_event, listener) => listeners.delete(listener),
  };
  window[`tell${name}`] = (accounts) =>
    [...listeners].forEach((listener) => listener(accounts));
  const icon = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1" fill="orange"/></svg>`;
  const detail = {
    info: { uuid: name, name, icon, rdns: `example.${name}` },
    provider,
  };
  const announce = () =>
    dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail }));
  addEventListener("eip6963:requestProvider", announce);
  announce();
}

/**
 * Stands in for a wallet extension. Its keys and signatures are real, and it sends
 * transactions to the real chain. It reports addresses in lower case, as many do.
 */
export class WalletExtension {
  /** Every method that a page has asked of it. */
  asked = [];
  /** The methods whose prompts its user declines. */
  declines = [];
  added = [];
  #permitted = false;

  constructor(name, provider, chainId) {
    Object.assign(this, { name, provider, chainId });
    this.account = Wallet.createRandom(provider);
  }

  async install({ page }) {
    this.page = page;
    await page.exposeFunction(`ask${this.name}`, (call) =>
      this.#answer(call).then(
        (result) => ({ result }),
        ({ code, message }) => ({ error: { code, message } }),
      ),
    );
    await page.addInitScript(inject, this.name);
    return this;
  }

  async changeAccount() {
    this.account = Wallet.createRandom(this.provider);
    await this.page.evaluate(
      ([name, accounts]) => window[`tell${name}`](accounts),
      [this.name, this.#accounts()],
    );
  }

  #accounts() {
    return this.#permitted ? [this.account.address.toLowerCase()] : [];
  }

  async #answer({ method, params = [] }) {
    this.asked.push(method);
    if (this.declines.includes(method))
      throw { code: 4001, message: "User rejected the request." };
    switch (method) {
      case "eth_requestAccounts":
        this.#permitted = true;
        return this.#accounts();
      case "eth_accounts":
        return this.#accounts();
      case "eth_chainId":
        return `0x${this.chainId.toString(16)}`;
      case "wallet_addEthereumChain":
        this.added.push(params[0]);
        return null;
      case "wallet_switchEthereumChain":
        if (!this.added.some(({ chainId }) => chainId === params[0].chainId))
          throw { code: 4902, message: "Unrecognized chain ID." };
        this.chainId = Number(params[0].chainId);
        return null;
      case "personal_sign":
        return this.account.signMessage(getBytes(params[0]));
      case "eth_sendTransaction": {
        const { gas, ...fields } = params[0];
        return (
          await this.account.sendTransaction({ ...fields, gasLimit: gas })
        ).hash;
      }
      default:
        return this.provider.send(method, params);
    }
  }
}
