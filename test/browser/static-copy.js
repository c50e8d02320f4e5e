import express from "express";
import { listen } from "../chain/hosted-chain.js";

/** The chain on an origin of its own, open to any page and under any path, as public nodes are. */
export async function publicNode(chain) {
  const node = { down: false };
  const app = express().use(express.json(), async (request, response) => {
    response.set({
      "Access-Control-Allow-Origin": "*",
      "Access-Control-Allow-Headers": "content-type",
    });
    if (request.method === "OPTIONS") return response.sendStatus(204);
    if (node.down) return response.sendStatus(500);
    response.json(
      await chain.rpc(request.body.method, request.body.params).then(
        (result) => ({ result }),
        ({ code, message, data }) => ({ error: { code, message, data } }),
      ),
    );
  });
  return Object.assign(node, await listen(app));
}

/** A plain web server, with the folder one level down. */
export async function serveFolder(folder) {
  const { url, close } = await listen(
    express().use("/parlour", express.static(folder)),
  );
  return { url: `${url}/parlour/`, close };
}
