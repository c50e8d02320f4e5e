import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { type Rpc, RpcError, type RpcFault } from "../../chain/rpc.ts";

const TIMEOUT_MS = 60_000;

/** Calls our own anvil. Every read and replayed block passes here, and `fetch` costs more than anvil's answer. */
export function anvilRpc(url: string): Rpc {
  const headers = { "content-type": "application/json" };
  return async (method, params) => {
    const call = request(url, { method: "POST", headers, timeout: TIMEOUT_MS });
    call.once("timeout", () => call.destroy());
    call.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
    const [response] = (await once(call, "response")) as [IncomingMessage];
    const { result, error } = (await json(response)) as {
      result?: unknown;
      error?: RpcFault;
    };
    if (error) throw new RpcError(error);
    return result;
  };
}
