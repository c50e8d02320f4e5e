import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "chai";
import { WebSocket } from "ws";
import { rateLimit } from "../../host/node/chain/rate-limit.ts";
import { embeddedSignalling } from "../../host/node/http/signalling.ts";
import { LIMITS } from "../../host/protocol/limits.ts";
import { realHost } from "../support/real-host.js";

describe("embedded signalling", () => {
  const ADDRESS = "203.0.113.7";
  let server;
  let signalling;
  let accepted;

  beforeEach(async () => {
    accepted = [];
    server = createServer();
    signalling = embeddedSignalling(server, { id: "host", token: "t" }, LIMITS);
    server.on("upgrade", (request, socket, head) => {
      accepted.push(socket);
      signalling.upgrade(request, socket, head, ADDRESS);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
  });

  afterEach(() => {
    signalling.close();
    server.close();
  });

  async function peer(id) {
    const { port } = server.address();
    const socket = new WebSocket(
      `ws://127.0.0.1:${port}/peerjs?key=peerjs&id=${id}&token=t`,
    );
    await once(socket, "message");
    return socket;
  }

  it("does not take a caller who has hung up for the operator's own machine", async () => {
    const caller = await peer("caller");
    expect(signalling.addressOf("caller")).to.equal(ADDRESS);
    caller.close();
    while (signalling.addressOf("caller") === ADDRESS) {
      await new Promise(setImmediate);
    }
    expect(signalling.addressOf("caller")).to.be.a("string");
  });

  it("hangs up on a peer who does not read what it is sent", async () => {
    const reader = await peer("reader");
    reader.pause();
    const [toReader] = accepted;
    const payload = {
      type: "data",
      connectionId: "call",
      serialization: "raw",
      sdp: { sdp: `m=application\na=fingerprint:${"a".repeat(8000)}` },
    };
    const offer = JSON.stringify({ type: "OFFER", dst: "reader", payload });
    for (let count = 0; count < 24 && !toReader.destroyed; count++) {
      const sender = await peer(`sender${count}`);
      for (let sent = 0; sent < 190; sent++) sender.send(offer);
      sender.close();
      await once(sender, "close");
    }
    expect(toReader.destroyed).to.equal(true);
    reader.terminate();
  });
});

describe("a connection from this machine", () => {
  it("is under a client's limits if another site's page made it", async () => {
    const running = await realHost({ limit: { connectionsPerClient: 1 } });
    const url = `${running.localUrl.replace("http", "ws")}ws`;
    const guestsAfterTwoFrom = async (origin) => {
      for (let count = 0; count < 2; count++) {
        await once(new WebSocket(url, { origin }), "open");
      }
      return running.host.guests.size;
    };
    try {
      expect(await guestsAfterTwoFrom("https://other.example")).to.equal(1);
      expect(await guestsAfterTwoFrom("http://localhost")).to.equal(3);
    } finally {
      await running.stop();
    }
  });
});

describe("the chain routes' rate limit", () => {
  it("counts a whole IPv6 /64 as one client", () => {
    const allows = rateLimit({ burst: 1, perSecond: 0.001 });
    const ips = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
    expect(ips.map((ip) => allows({ ip }, { set() {} }))).to.deep.equal([
      true,
      false,
      true,
    ]);
  });
});
