import { Wallet, getAddress, isAddress, isError, parseEther } from "ethers";
import express from "express";
import type { Router } from "express";
import { LAUNCH_ITEMS } from "../../../contracts/deploy/catalogue.ts";
import { nth } from "../../engine/indexed.ts";
import type { ChainReader } from "../../chain/reader.ts";
import { nodeSaid } from "../../chain/rpc.ts";
import { contractAt } from "../../chain/typed-contract.ts";
import { jsonBody, sendRefusal } from "../chain/json-http.ts";
import { clientOf, rateLimit } from "../chain/rate-limit.ts";
import { Turns } from "../chain/turns.ts";
import type { PracticeChain } from "./practice-chain.ts";
import type { Genesis } from "./saved-chain.ts";

const COIN_TOP_UP = parseEther("10");
/** Less than this short of it, a wallet has spent little but gas. */
const LEAST_GIFT = parseEther("0.1");
const CONSUMABLE_COPIES = 3n;
/** A class behind one address fits, with a second wallet and a top-up or two each. */
export const FAUCET_LIMIT = { burst: 120, perSecond: 1 / 10 };

const STARTER_ITEMS = LAUNCH_ITEMS.filter(
  ({ kind, rarity }) => kind !== "skin" && rarity === "common",
).map(({ id, kind }) => ({
  tokenId: String(id),
  copies: kind === "skill" ? 1n : CONSUMABLE_COPIES,
}));

/** Gives only what the address lacks, so asking twice sends nothing. Says what it gave: wei, and copies. */
async function topUp(
  chain: ChainReader,
  genesis: Genesis,
  address: string,
): Promise<{ coin: string; items: number }> {
  const deployer = new Wallet(genesis.deployer.privateKey, chain.provider);
  const [coin, held] = await Promise.all([
    chain.provider.getBalance(address),
    chain.balances(
      address,
      STARTER_ITEMS.map(({ tokenId }) => tokenId),
    ),
  ]);
  const lacking = STARTER_ITEMS.map(({ tokenId, copies }, index) => ({
    tokenId,
    copies: copies - nth(held, index),
  })).filter(({ copies }) => copies > 0n);

  // The practice chain has mined a transaction by the time it answers, so there is no wait.
  if (lacking.length > 0) {
    await contractAt(genesis.contracts, "SkillCollection", deployer).mint(
      address,
      lacking.map(({ tokenId }) => tokenId),
      lacking.map(({ copies }) => copies),
    );
  }
  const value = COIN_TOP_UP - coin > LEAST_GIFT ? COIN_TOP_UP - coin : 0n;
  if (value > 0n) await deployer.sendTransaction({ to: address, value });
  const items = lacking.reduce((sum, { copies }) => sum + Number(copies), 0);
  return { coin: String(value), items };
}

/** `POST /faucet` with `{address}`: play coin, the common skills and the consumables. */
export function faucetRoute(
  chain: ChainReader,
  { genesis, answering }: PracticeChain,
): Router {
  const turns = new Turns();
  const allows = rateLimit(FAUCET_LIMIT);

  return express
    .Router()
    .post("/faucet", jsonBody(1024), (request, response) => {
      const given: unknown = request.body.address;
      if (
        typeof given !== "string" ||
        !/^0x/.test(given) ||
        !isAddress(given)
      ) {
        return sendRefusal(
          response,
          400,
          "bad-address",
          'Send {"address": "0x…"} with a wallet address.',
        );
      }
      if (!allows(request, response)) {
        return sendRefusal(
          response,
          429,
          "rate-limited",
          `The faucet gives ${FAUCET_LIMIT.burst} times, then once in ${1 / FAUCET_LIMIT.perSecond} seconds. Try again shortly.`,
        );
      }
      const address = getAddress(given);
      answering()
        .then(() =>
          turns.run(clientOf(request), () => topUp(chain, genesis, address)),
        )
        .then(
          (given) => response.json({ address, ...given }),
          (error: unknown) =>
            isError(error, "CALL_EXCEPTION") && error.data !== null
              ? sendRefusal(
                  response,
                  400,
                  "bad-address",
                  "That address cannot receive tokens.",
                )
              : sendRefusal(
                  response,
                  503,
                  "chain-unreachable",
                  nodeSaid(error) ?? "The practice chain is not answering.",
                ),
        );
    });
}
