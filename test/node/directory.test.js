import { expect } from "chai";
import { Client } from "../../host/client/client.ts";
import { inviteLink, readInvite } from "../../host/protocol/invite.ts";
import { localChannels } from "../../host/transport/local-channel.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import { eventually } from "../support/eventually.js";
import { accepted } from "../support/memory-host.js";
import {
  connect,
  realHost,
  runParlour,
  serveProcess,
} from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { needRedis, startRedis } from "./directory-redis.js";

const KEY = "a key that only the hosts know";
const SECRET = "the operator's secret";
const LIMIT = { requestsPerSecond: 1000 };
const ANN = { game: "bingo", name: "Ann" };

describe("hosts that share a directory", function () {
  this.timeout(60_000);
  let redis, a, b, c;
  const clients = [];

  const start = (options) =>
    realHost({
      redis: redis.url,
      directoryKey: KEY,
      secret: SECRET,
      limit: LIMIT,
      ...options,
    });
  const inviteTo = ({ localUrl, host }, code) =>
    inviteLink(localUrl, host.wiring.key.id, code);
  const list = async (client) => accepted(await client.request("list", {}));
  const peek = async (client, code) =>
    (await client.request("peek", { code })).refusal;
  const drain = (host, method, secret = SECRET) =>
    fetch(`${host.localUrl}drain`, {
      method,
      headers: { authorization: `Bearer ${secret}` },
    });

  async function at(host, via = "websocket") {
    const client = await connect(host.localUrl ?? host, via);
    clients.push(client);
    return client;
  }

  /** Loopback is trusted and has no address, so a guest with one is handed to the host directly. */
  function from(address, { host }) {
    const dial = async () => {
      const ends = localChannels(address);
      host.accept(ends.host);
      return ends.guest;
    };
    clients.push(new Client({ hostId: host.wiring.key.id, dial }));
    return clients.at(-1);
  }

  async function follow(link, name) {
    const { page, hostId, code } = readInvite(link);
    const client = await at(page, "webrtc");
    expect(client.hostId).to.equal(hostId);
    accepted(await client.join({ code, name }));
    return client;
  }

  before(async function () {
    needRedis(this);
    redis = await startRedis();
    [a, b, c] = await Promise.all([start(), start(), start()]);
  });

  afterEach(async () => {
    for (const client of clients.splice(0)) {
      if (client.state.link === "online") await client.leave();
      client.close();
    }
  });

  after(async () => {
    await Promise.all([a, b, c].map((host) => host?.stop()));
    await redis?.stop();
  });

  it("lists every host's public rooms, the others' with their links, and no private one", async () => {
    const listed = { ...ANN, listed: true };
    const codes = [];
    for (const host of [a, b, c])
      codes.push(accepted(await (await at(host)).create(listed)).code);
    accepted(await (await at(b)).create(ANN));
    const reader = await at(a);
    await eventually(async () => (await list(reader)).length >= 3);
    expect(
      (await list(reader)).map(({ code, link }) => [code, link]),
    ).to.have.deep.members([
      [codes[0], undefined],
      [codes[1], inviteTo(b, codes[1])],
      [codes[2], inviteTo(c, codes[2])],
    ]);
  });

  it("answers another host's code with its peer link, and gives no seat itself", async () => {
    const [ann, bo] = [await at(a), await at(b)];
    const { code } = accepted(await ann.create(ANN));
    const { refusal } = await bo.join({ code: code.toLowerCase(), name: "Bo" });
    expect(refusal).to.include({
      code: "room-elsewhere",
      link: inviteTo(a, code),
    });
    expect(await peek(await at(c), code)).to.deep.equal(refusal);
    expect(bo.pass).to.equal(null);
    expect(ann.state.room.players).to.have.length(1);
    const [result] = await playOut([ann, await follow(refusal.link, "Bo")]);
    expect(result.verified).to.equal(true);
  });

  it("forgets the code of a room that has closed", async () => {
    const [ann, bo] = [await at(a), await at(b)];
    const { code } = accepted(await ann.create(ANN));
    await ann.leave();
    await eventually(async () => (await peek(bo, code)).code === "room-gone");
  });

  it("brings together two who ask different hosts for a quick match at once", async () => {
    const askers = [await at(a), await at(b)];
    const replies = await Promise.all(
      askers.map((one) => one.quickMatch({ ...ANN, game: "bands" })),
    );
    expect(replies.map(({ ok }) => ok)).to.have.members([true, false]);
    const seated = replies.findIndex(({ ok }) => ok);
    const { link } = replies[1 - seated].refusal;
    expect(link).to.equal(
      inviteTo([a, b][seated], replies[seated].result.code),
    );

    // The seat is kept for the one who is on the way.
    const third = accepted(
      await (await at([a, b][seated])).quickMatch({ ...ANN, game: "bands" }),
    );
    expect(third.code).not.to.equal(replies[seated].result.code);
    await [a, b][seated].host.matchmaker.review();
    expect((await follow(link, "Bo")).state.room.players).to.have.length(2);
  });

  it("counts one address's wrong codes across all hosts, and no right ones", async () => {
    const { code } = accepted(await (await at(a)).create(ANN));
    const [atB, atC] = [from("192.0.2.1", b), from("192.0.2.1", c)];
    for (let time = 0; time < 12; time++) {
      expect((await peek(atB, code)).code).to.equal("room-elsewhere");
    }
    for (let time = 0; time < 5; time++) {
      expect((await peek(atB, "222222")).code).to.equal("room-gone");
      expect((await peek(atC, "222222")).code).to.equal("room-gone");
    }
    expect(await peek(atC, code))
      .to.include({ code: "too-many-wrong-codes" })
      .and.not.have.property("link");
    expect((await peek(from("192.0.2.2", c), code)).code).to.equal(
      "room-elsewhere",
    );
  });

  it("never sends Redis a token, a secret, an address or a private room's code", async () => {
    const monitor = await redis.connect();
    let heard = "";
    await monitor.monitor((line) => (heard += line));
    const [ann, bo] = [await at(a), await at(a)];
    const code = await seatPair(ann, bo);
    const token = "5e".repeat(32);
    const cy = from("192.0.2.3", b);
    await cy.request("join", { code, token, name: "Cy" });
    const open = accepted(
      await cy.request("quickMatch", { game: "dogfight", token, name: "Cy" }),
    );
    const { next, members } = a.host.rooms.get(code).record;
    await playOut([ann, bo]);
    await eventually(() => heard.includes(open.code));
    monitor.destroy();
    const secrets = [
      code,
      token,
      ann.pass.token,
      members[0].tokenHash,
      next.secret,
      KEY,
      SECRET,
      "192.0.2.3",
    ];
    for (const secret of secrets) expect(heard).not.to.include(secret);
  });

  it("passes over a damaged card, and one whose page is not a web address", async () => {
    const writer = await redis.connect();
    const card = {
      keyCheck: "",
      space: 9,
      waiting: [{ game: "bingo", code: "ABCDEF" }],
    };
    const [one, two] = ["1".repeat(32), "2".repeat(32)];
    await writer.set(`parlour:1:card:${one}`, "{");
    await writer.set(
      `parlour:1:card:${two}`,
      JSON.stringify({ ...card, id: two, page: "javascript:1" }),
    );
    await writer.sAdd("parlour:1:hosts", [one, two]);
    writer.destroy();
    const { code } = accepted(
      await (await at(b)).create({ ...ANN, listed: true }),
    );
    const reader = await at(a);
    await eventually(async () =>
      (await list(reader)).some((room) => room.code === code),
    );
    // Cards are cached apart from lists, so they may be a moment behind.
    const { others } = a.host.services.directory;
    await eventually(async () =>
      JSON.stringify(await others.hosts()).includes(code),
    );
    expect((await reader.quickMatch(ANN)).refusal.link).to.equal(
      inviteTo(b, code),
    );
  });

  it("drains: new rooms go to another host, and its own are finished", async () => {
    const [ann, bo, cy] = [await at(a), await at(a), await at(a)];
    const code = await seatPair(ann, bo);
    expect((await drain(a, "POST", "a guess")).status).to.equal(401);
    expect(await (await drain(a, "POST")).json()).to.deep.equal({
      draining: true,
      unfinished: 1,
    });
    const { refusal } = await cy.create(ANN);
    expect(refusal.code).to.equal("host-draining");
    expect([b.localUrl, c.localUrl]).to.include(refusal.link.split("#")[0]);
    expect((await peek(await at(b), code)).link).to.equal(inviteTo(a, code));

    await playOut([ann, bo]);
    expect((await ann.ready()).refusal.code).to.equal("host-draining");
    expect(await (await drain(a, "GET")).json()).to.deep.equal({
      draining: true,
      unfinished: 0,
    });
    await drain(a, "DELETE");
    accepted(await cy.create(ANN));
  });

  it("drains without Redis too", async () => {
    const alone = await realHost({ secret: SECRET });
    await drain(alone, "POST");
    const { refusal } = await (await at(alone)).quickMatch(ANN);
    expect(refusal)
      .to.include({ code: "host-draining" })
      .and.not.have.property("link");
    clients.pop().close();
    await alone.stop();
  });

  it("plays on through a frozen Redis and then a dead one, and heals by itself", async () => {
    const [ann, bo, cy, di] = [
      await at(a),
      await at(a),
      await at(b),
      await at(b),
    ];
    const earlier = await seatPair(ann, bo);
    const party = accepted(await (await at(a)).createParty({ name: "Ed" }));
    redis.child.kill("SIGSTOP");
    const { code } = accepted(await cy.quickMatch(ANN));
    expect((await playOut([ann, bo]))[0].verified).to.equal(true);
    await redis.stop();
    expect(accepted(await di.quickMatch(ANN)).code).to.equal(code);
    expect((await playOut([cy, di]))[0].verified).to.equal(true);

    redis = await startRedis(redis.port);
    const reader = await at(c);
    await eventually(async () =>
      (await list(reader)).some((room) => room.code === code),
    );
    for (const old of [earlier, party.code])
      await eventually(async () => (await peek(reader, old)).link);
  });

  it("drops a killed host's rooms within 15 s, and has them back when it restarts", async () => {
    const flags = [
      "--redis",
      redis.url,
      "--directory-key",
      KEY,
      "--data",
      scratchFolder(),
    ];
    const doomed = await serveProcess(flags);
    expect(doomed.output.stdout).to.include("No practice chain");
    const ann = await at(doomed.url);
    const { code } = accepted(await ann.create({ ...ANN, listed: true }));
    const reader = await at(a);
    const isListed = async () =>
      (await list(reader)).some((room) => room.code === code);
    await eventually(isListed);
    await doomed.kill("SIGKILL");
    ann.close();
    await eventually(async () => !(await isListed()), 15_000);
    expect((await peek(reader, code)).code).to.equal("room-gone");

    const back = await serveProcess(flags);
    expect((await peek(reader, code)).link).to.equal(
      inviteLink(back.url, ann.hostId, code),
    );
    await back.kill();
    expect((await peek(reader, code)).code).to.equal("room-gone");
  });

  it("refuses an address that is not Redis's, without repeating its password", async () => {
    const flags = [
      "--port",
      "0",
      "--data",
      scratchFolder(),
      "--redis",
      "http://:hunter2@127.0.0.1",
    ];
    const { code, stderr } = await runParlour(["serve", ...flags]);
    expect(code).to.equal(1);
    expect(stderr).to.include("redis://").and.not.include("hunter2");
  });
});
