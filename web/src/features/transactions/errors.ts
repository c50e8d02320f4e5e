import { NOT_SENT, UNAVAILABLE } from "../../../../host/chain/rpc.ts";

/** An error whose message is written for the player. */
export class WalletError extends Error {}

export class NodeBehind extends WalletError {
  constructor() {
    super("The chain's node is a little behind. Try again shortly.");
  }
}

const DECLINED = 4001;
const UNAUTHORISED = 4100;
const WRONG_CHAIN = 4901;
const UNKNOWN_CHAIN = 4902;
const BAD_PARAMETERS = -32602;
const REFUSED_UNSENT = [UNAUTHORISED, WRONG_CHAIN, BAD_PARAMETERS];

interface Nested {
  code?: unknown;
  message?: unknown;
  error?: Nested;
  info?: { error?: Nested };
  data?: { originalError?: Nested };
}

/** ethers and mobile wallets each wrap the first error in one of their own. */
function layers(error: unknown): Nested[] {
  if (typeof error !== "object" || error === null) return [];
  const layer = error as Nested;
  return [
    layer,
    ...layers(layer.error ?? layer.info?.error ?? layer.data?.originalError),
  ];
}

function hasCode(error: unknown, code: number | string): boolean {
  return layers(error).some((layer) => layer.code === code);
}

export const wasDeclined = (error: unknown): boolean =>
  hasCode(error, DECLINED) || hasCode(error, "ACTION_REJECTED");

export const isUnknownChain = (error: unknown): boolean =>
  hasCode(error, UNKNOWN_CHAIN);

function says(error: unknown, words: RegExp): boolean {
  return layers(error).some(({ message }) => words.test(String(message)));
}

const lacksCoin = (error: unknown): boolean =>
  hasCode(error, "INSUFFICIENT_FUNDS") || says(error, /insufficient funds/i);

/** Another transaction has the nonce. It may be this very one, sent a second time. */
export const isNonceTaken = (error: unknown): boolean =>
  says(error, /nonce.*(too low|been used)|replacement.*(underpriced|too low)/i);

/** Whether an error from sending shows that nothing left the wallet. After any other, something may have. */
export function provesUnsent(error: unknown): boolean {
  return (
    error instanceof WalletError ||
    wasDeclined(error) ||
    lacksCoin(error) ||
    REFUSED_UNSENT.some((code) => hasCode(error, code)) ||
    says(error, /execution reverted|already pending/i) ||
    layers(error).some(({ message }) => String(message).endsWith(NOT_SENT))
  );
}

/** One sentence that says what happened and what to do next. */
export function describeError(error: unknown): string {
  if (error instanceof WalletError) return error.message;
  if (wasDeclined(error))
    return "You declined in your wallet, so nothing was done. Try again when you like.";
  if (lacksCoin(error))
    return "This wallet has too little coin to pay for that.";
  if (hasCode(error, UNAUTHORISED))
    return "Your wallet is locked or on another account, so nothing was done.";
  if (
    hasCode(error, WRONG_CHAIN) ||
    (hasCode(error, BAD_PARAMETERS) && says(error, /chain ?id/i))
  )
    return "Your wallet changed network, so nothing was done. Try again.";

  const cause = String(layers(error).at(-1)?.message ?? "").slice(0, 160);
  // Wallets use this code for a prompt that is still open, and nodes for an outage.
  if (hasCode(error, UNAVAILABLE)) {
    return /already/i.test(cause)
      ? "Your wallet is waiting for you. Open it and answer its request."
      : `${cause} Try again shortly.`;
  }
  return `That did not go through. ${cause}`;
}
