import { type Refusal, refusals } from "../engine/refusal.ts";
import { isStillStarting, STILL_STARTING } from "./rpc.ts";

export const refuse = refusals({
  "chain-unreachable":
    "The chain cannot be reached, so nothing owned can be checked. Try again, or play without items.",

  "sign-in-malformed": "That is not a Sign-In with Ethereum message.",
  "sign-in-wrong-domain": "That sign-in was made for another site.",
  "sign-in-wrong-chain": "That sign-in was made for another chain.",
  "sign-in-wrong-nonce":
    "That sign-in answers an earlier request. Link the wallet again.",
  "sign-in-wrong-seat": "That sign-in was made for another host or seat.",
  "sign-in-expired":
    "That sign-in is not valid at this time. Link the wallet again.",
  "sign-in-bad-signature": "That signature is not from the wallet it names.",
  "sign-in-undeployed":
    "That smart wallet is not deployed on this chain yet. Send any transaction from it, then link it again.",

  "loadout-too-long": "That loadout has too many items.",
  "item-unregistered": "There is no such item.",
  "item-wrong-kind": "That item cannot be brought to this game.",
  "item-unknown-effect": "This host does not know that item's effect.",
  "item-inactive": "That item has been withdrawn from play.",
  "item-unowned": "Your wallet does not own that item.",
  "item-over-limit": "That loadout has too many of one effect.",
  "burn-unconfirmed":
    "Your burn was not confirmed in time, so you play without those items.",
});

/** For a read of what a wallet owns that failed. */
export function unreadable(error: unknown): Refusal {
  if (!isStillStarting(error)) return refuse("chain-unreachable");
  return refuse(
    "chain-unreachable",
    `${STILL_STARTING} Try again in a moment, or play without items.`,
  );
}
