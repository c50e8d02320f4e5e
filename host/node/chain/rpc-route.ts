import express from "express";
import type { Router } from "express";
import * as v from "valibot";
import { faultOf } from "../../chain/rpc.ts";
import type { Rpc, RpcFault } from "../../chain/rpc.ts";
import { jsonBody } from "./json-http.ts";
import { clientOf, rateLimit } from "./rate-limit.ts";

/** What a page or a wallet needs, each with its cost against the rate limit. */
const METHODS = new Map([
  ["eth_blockNumber", 1],
  ["eth_call", 1],
  ["eth_chainId", 1],
  ["eth_estimateGas", 2],
  ["eth_feeHistory", 1],
  ["eth_gasPrice", 1],
  ["eth_getBalance", 1],
  ["eth_getBlockByHash", 1],
  ["eth_getBlockByNumber", 1],
  ["eth_getCode", 1],
  ["eth_getLogs", 5],
  ["eth_getStorageAt", 1],
  ["eth_getTransactionByHash", 1],
  ["eth_getTransactionCount", 1],
  ["eth_getTransactionReceipt", 1],
  ["eth_maxPriorityFeePerGas", 1],
  ["eth_sendRawTransaction", 10],
  ["net_version", 1],
]);

/** A class behind one address fits: a page makes one call a second, and a purchase costs about 40. */
export const RPC_LIMITS = {
  burst: 3000,
  perSecond: 100,
  batch: 100,
  bodyBytes: 128 * 1024,
};

/** The chain as one request's client may call it. `signal` aborts when nobody waits for the answer. */
export type RpcFor = (client: string, signal: AbortSignal) => Rpc;

const callSchema = v.object({
  id: v.optional(v.nullable(v.union([v.string(), v.number()])), null),
  method: v.string(),
  params: v.nullish(v.array(v.unknown()), []),
});

type Call = v.InferOutput<typeof callSchema>;

function failure(id: Call["id"], error: RpcFault): object {
  return { jsonrpc: "2.0", id, error };
}

async function answer(rpc: Rpc, { id, method, params }: Call): Promise<object> {
  if (!METHODS.has(method))
    return failure(id, {
      code: -32601,
      message: "This host does not serve that method.",
    });
  try {
    return { jsonrpc: "2.0", id, result: await rpc(method, params) };
  } catch (error) {
    return failure(id, faultOf(error));
  }
}

/** `POST /rpc`: the chain from the host's own origin, so pages never learn the node's URL. */
export function rpcRoute(rpcFor: RpcFor): Router {
  const allows = rateLimit(RPC_LIMITS);

  return express
    .Router()
    .post("/rpc", jsonBody(RPC_LIMITS.bodyBytes), (request, response) => {
      const refuse = (status: number, code: number, message: string): void =>
        void response.status(status).json(failure(null, { code, message }));
      const batched = Array.isArray(request.body);
      const given: unknown[] = batched ? request.body : [request.body];
      if (given.length > RPC_LIMITS.batch)
        return refuse(
          413,
          -32005,
          `A batch holds at most ${RPC_LIMITS.batch} calls.`,
        );
      const { success, output: calls } = v.safeParse(
        v.array(callSchema),
        given,
      );
      if (!success || calls.length === 0)
        return refuse(400, -32600, "That is not a JSON-RPC call.");

      const cost = calls.reduce(
        (sum, { method }) => sum + (METHODS.get(method) ?? 1),
        0,
      );
      if (!allows(request, response, cost))
        return refuse(
          429,
          -32005,
          `This host serves ${RPC_LIMITS.perSecond} calls a second.`,
        );
      const gone = new AbortController();
      response.once("close", () => response.writableEnded || gone.abort());
      const rpc = rpcFor(clientOf(request), gone.signal);
      void Promise.all(calls.map((call) => answer(rpc, call))).then((answers) =>
        response.json(batched ? answers : answers[0]),
      );
    });
}
