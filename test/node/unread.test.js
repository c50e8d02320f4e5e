import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { expect } from "chai";
import { WebSocket } from "ws";
import { UnsentBudget } from "../../host/rooms/connections/unsent-budget.ts";
import { accepted } from "../support/memory-host.js";
import { connect, realHost } from "../support/real-host.js";

const MEBIBYTE = 2 ** 20;

describe("readers who fall behind", () => {
  /** Takes each reader's address and backlog, and gives the backlogs of those who are kept. */
  function keptOf(...readers) {
    const connections = new Set(
      readers.map(([address, bytes]) => {
        const close = () => connections.delete(connection);
        const connection = {
          channel: { address, backlog: () => bytes, close },
        };
        return connection;
      }),
    );
    const limits = {
      unreadBytes: 8,
      unreadBytesPerClient: 16,
      unreadBytesPerHost: 32,
    };
    new UnsentBudget(connections, limits).noteSent("x".repeat(2 * MEBIBYTE));
    return [...connections].map(({ channel }) => channel.backlog());
  }

  it("are hung up on past one connection's limit", () => {
    expect(keptOf(["a", 9], ["b", 8])).to.deep.equal([8]);
  });

  it("are hung up on past their address's limit, the furthest behind first", () => {
    const kept = keptOf(["a", 7], ["a", 5], ["a", 6], ["a", 0], ["b", 8]);
    expect(kept).to.deep.equal([5, 6, 0, 8]);
  });

  it("are hung up on past the host's limit, whatever their addresses", () => {
    const readers = [8, 7, 7, 7, 6].map((bytes) => [null, bytes]);
    expect(keptOf(...readers)).to.deep.equal([7, 7, 7, 6]);
  });

  it("cost a real host no more than their address's share, and nobody else their seat", async () => {
    const limit = { unreadBytesPerClient: MEBIBYTE, requestsPerSecond: 10_000 };
    const running = await realHost({ limit });
    const owner = await connect(running.localUrl, "websocket");
    const sockets = [];
    try {
      const { code } = accepted(
        await owner.create({ game: "bingo", name: "Ann" }),
      );
      for (let count = 0; count < 20; count++) {
        const socket = new WebSocket(`${running.localUrl}ws`, {
          headers: { "x-forwarded-for": "203.0.113.7" },
        }).on("error", () => {});
        await once(socket, "open");
        const [challenge, token] = [0, 1].map(() =>
          randomBytes(32).toString("hex"),
        );
        for (const request of [
          { id: 1, type: "hello", protocol: 1, challenge },
          { id: 2, type: "join", code, token, name: "Sue", watch: true },
        ])
          socket.send(JSON.stringify(request));
        socket.pause();
        sockets.push(socket);
      }
      await owner.until(({ room }) => room.spectators.length === 20);
      const { connections } = running.host;
      const unsent = () =>
        [...connections].reduce((sum, it) => sum + it.channel.backlog(), 0);
      let most = 0;
      for (let turn = 0; connections.size > 11; turn++) {
        // They still speak, so the heartbeat does not find them gone.
        if (turn % 100 === 0) for (const it of sockets) it.send("{}");
        accepted(await owner.request("rename", { name: `Ann ${turn}` }));
        most = Math.max(most, unsent());
        expect(most).to.be.at.most(3 * MEBIBYTE);
      }
      expect(most).to.be.above(MEBIBYTE / 2);
      expect(owner.state.link).to.equal("online");
    } finally {
      for (const socket of sockets) socket.terminate();
      owner.close();
      await running.stop();
    }
  });
});
