/** One JSON-RPC call. It settles in bounded time, and rejects with an `RpcError`. */
export type Rpc = (method: string, params: unknown[]) => Promise<unknown>;

export interface RpcFault {
  code: number;
  message: string;
  data?: unknown;
}

/** EIP-1474's "resource unavailable". */
export const UNAVAILABLE = -32002;

/** The practice chain's whole answer while it replays its journal. */
export const STILL_STARTING = "The practice chain is still starting.";

/** Ends the practice chain's refusal of a transaction that it could not store. */
export const NOT_SENT = "so nothing was sent.";

export class RpcError extends Error {
  readonly code: number;
  readonly data: unknown;

  constructor({ code, message, data }: RpcFault) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export function faultOf(error: unknown): RpcFault {
  if (error instanceof RpcError) {
    return { code: error.code, message: error.message, data: error.data };
  }
  return { code: -32603, message: "The chain could not do that." };
}

interface Said {
  code?: unknown;
  message?: unknown;
  data?: unknown;
}

export const RPC_TIMEOUT_MS = 5000;
const RETRY_DELAYS_MS = [250, 750];
/** The most that one call waits, in all, for a node that says when to come back. */
const MOST_WAIT_MS = 10_000;
/** However long it asks for, a node is tried again after this. */
const MOST_REST_MS = 60_000;
const BUSY_STATUSES = [429, 502, 503, 504];
/** EIP-1474's "limit exceeded", and the HTTP status that some nodes use as a code. */
const BUSY_CODES = [-32005, 429];
/** The same code refuses a search that is too wide, which no wait will help. */
const TOO_WIDE = /range|results|response size/i;
const MOST_REASON_CHARS = 300;

/** The node's own words, from an `RpcError` or from ethers' wrapping of one. */
export function nodeSaid(error: unknown): string | null {
  if (error instanceof RpcError) return error.message;
  const wrapped = (error ?? {}) as { error?: Said; info?: { error?: Said } };
  const said = (wrapped.info?.error ?? wrapped.error)?.message;
  return typeof said === "string" ? said : null;
}

export function isStillStarting(error: unknown): boolean {
  return nodeSaid(error) === STILL_STARTING;
}

function pause(ms: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, ms));
}

function unavailable(cause: string): RpcError {
  return new RpcError({
    code: UNAVAILABLE,
    message: `The chain's node ${cause}.`,
  });
}

/** Node operators put API keys in a URL's password, path or query, and may echo them in errors. */
function secretsOf(url: URL): string[] {
  const parts = [
    url.password,
    ...url.pathname.split("/"),
    ...url.searchParams.values(),
  ];
  return [url.hostname, ...parts].filter((part) => part.length >= 6);
}

interface Reply {
  status: number;
  result: unknown;
  error: Said | undefined;
  /** What the node gave as its reason, in JSON or in plain text, with no secret in it. */
  reason: string;
  /** How long its Retry-After asks for. */
  waitMs: number | null;
}

function parsed(
  text: string,
): Said & { result?: unknown; error?: Said | string } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // A proxy's HTML page is no reason.
    return text.includes("<") ? {} : { message: text };
  }
}

async function readReply(
  response: Response,
  secrets: string[],
): Promise<Reply> {
  const { result, error, message } = parsed(await response.text());
  const fault = typeof error === "string" ? { message: error } : error;
  const after = response.headers.get("retry-after") ?? "";
  const waitMs = /^\d+$/.test(after)
    ? Number(after) * 1000
    : Date.parse(after) - Date.now();
  return {
    status: response.status,
    result,
    error: fault,
    reason: secrets
      .reduce(
        (text, secret) => text.replaceAll(secret, "…"),
        String(fault?.message ?? message ?? ""),
      )
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, MOST_REASON_CHARS),
    waitMs: Number.isNaN(waitMs) ? null : Math.max(0, waitMs),
  };
}

function isBusy({ status, error, reason }: Reply): boolean {
  if (BUSY_STATUSES.includes(status)) return true;
  return BUSY_CODES.includes(Number(error?.code)) && !TOO_WIDE.test(reason);
}

function resultOf({ status, result, error, reason, waitMs }: Reply): unknown {
  // Some nodes send a revert, which is a true answer, with status 400.
  if (status >= 300 && !(status === 400 && error)) {
    const wait = waitMs
      ? `, and asks for a wait of ${Math.ceil(waitMs / 1000)} s`
      : "";
    throw unavailable(
      `answered HTTP ${status}${reason && ` (${reason})`}${wait}`,
    );
  }
  if (!error && result !== undefined) return result;
  if (!error) throw unavailable("did not answer in JSON-RPC");
  throw new RpcError({
    code: Number(error.code) || -32603,
    message: reason,
    // Only revert data is passed on.
    data: /^0x[0-9a-f]*$/i.test(String(error.data)) ? error.data : undefined,
  });
}

/** Calls a node over HTTP, trying again while it says it is busy. No error repeats the URL. */
export function httpRpc(
  address: string,
  timeoutMs: number = RPC_TIMEOUT_MS,
): Rpc {
  const url = new URL(address);
  const secrets = secretsOf(url);
  const headers: Record<string, string> = {
    "content-type": "application/json",
  };
  if (url.username || url.password) {
    // fetch refuses a URL that holds credentials.
    headers.authorization = `Basic ${btoa(decodeURIComponent(`${url.username}:${url.password}`))}`;
    url.username = url.password = "";
  }

  async function post(body: string): Promise<Reply> {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, {
        method: "POST",
        headers,
        body,
        signal,
      });
      return await readReply(response, secrets);
    } catch {
      throw unavailable(
        signal.aborted ? "did not answer in time" : "could not be reached",
      );
    }
  }

  /** A wait that the node asked for holds for every call, not only the one that it answered. */
  let rest: { until: number; reply: Reply } | undefined;

  return async (method, params) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const giveUpAt = Date.now() + MOST_WAIT_MS;
    for (let tries = 0; ; tries++) {
      if (rest && rest.until > Date.now()) {
        const waitMs = rest.until - Date.now();
        if (rest.until > giveUpAt) return resultOf({ ...rest.reply, waitMs });
        await pause(waitMs);
      }
      const reply = await post(body);
      if (!isBusy(reply)) return resultOf(reply);
      if (reply.waitMs !== null)
        rest = {
          until: Date.now() + Math.min(reply.waitMs, MOST_REST_MS),
          reply,
        };
      const delayMs = RETRY_DELAYS_MS[tries];
      if (delayMs === undefined) return resultOf(reply);
      if (!reply.waitMs) await pause(delayMs);
    }
  };
}
