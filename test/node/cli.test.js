import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect } from "chai";
import { canonicalHash } from "../../host/engine/proof.ts";
import { serveCommand } from "../../host/node/cli/serve.ts";
import { inviteLink } from "../../host/protocol/invite.ts";
import { playOut, seatPair } from "../support/bingo-play.js";
import {
  connect,
  runParlour,
  serveProcess,
  spawnParlour,
} from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";

async function expectOneLine(args, pattern) {
  const { code, stderr } = await runParlour(args);
  expect(stderr.trimEnd().split("\n")).to.have.length(1);
  expect(stderr).to.match(pattern);
  expect(code).to.equal(1);
}

describe("parlour serve", function () {
  this.timeout(60_000);
  const data = scratchFolder();
  const serve = (...flags) => [
    "serve",
    "--no-chain",
    "--port",
    "0",
    "--data",
    scratchFolder(),
    ...flags,
  ];
  let served;
  let secret;
  const get = (path, token) =>
    fetch(new URL(path, served.url), {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
  before(async () => {
    const env = {
      PARLOUR_NO_CHAIN: "1",
      PARLOUR_LAN: "false",
      PARLOUR_LIMIT: "requestsPerSecond=10000",
    };
    served = await serveProcess(["--data", data], { env });
    secret = readFileSync(join(data, "secret"), "utf8").trim();
  });
  after(() => served.kill());

  it("takes its flags from the environment too, and says who can open its link", async () => {
    expect(await (await get("config.json")).json()).to.include({
      chain: null,
      reach: "device",
    });
    expect(served.output.stdout).to.match(/Only this computer.*--lan/);
    for (const { long, envVar } of serveCommand().options) {
      expect(envVar).to.equal(
        `PARLOUR${long.slice(1).replaceAll("-", "_").toUpperCase()}`,
      );
    }
  });

  it("names no outside service, and sends a Content-Security-Policy", async () => {
    const response = await get("config.json");
    expect(await response.text()).to.not.match(/https?:|stun:|turn:/);
    expect(response.headers.get("content-security-policy")).to.include(
      "default-src 'self'",
    );
  });

  it("is live at /healthz, and has no metadata without a chain", async () => {
    expect((await get("healthz")).status).to.equal(200);
    expect((await get("metadata/1.json")).status).to.equal(503);
    expect((await get("proof/%E0")).status).to.equal(400);
  });

  it("keeps its data folder's files from other users", () => {
    for (const name of readdirSync(data)) {
      expect(statSync(join(data, name)).mode & 0o077, name).to.equal(0);
    }
  });

  it("gives a proof only for the secret, and only after the match; and logs nothing secret", async () => {
    const pair = [await connect(served.url), await connect(served.url)];
    const code = await seatPair(...pair);
    await Promise.all(pair.map((one) => one.ready()));
    const { match } = await pair[0].until((state) => state.match);
    const path = `proof/${match.id}`;
    expect((await get(path, secret)).status).to.equal(404);
    const [{ hash }] = await playOut(pair);
    for (const wrong of [null, "wrong", secret.slice(1)]) {
      const response = await get(path, wrong);
      expect(response.status).to.equal(401);
      expect(await response.text()).to.not.include(hash);
    }
    const proof = await (await get(path, secret)).json();
    expect(proof.hash).to.equal(hash);

    expect((await get("metrics")).status).to.equal(401);
    const metrics = await (await get("metrics", secret)).text();
    expect(metrics)
      .to.include("parlour_matches_finished_total 1")
      .and.include('parlour_connections{transport="webrtc"} 2');

    const { stderr } = served.output;
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).to.include("match finished");
    for (const hidden of [
      secret,
      code,
      proof.record.secret,
      pair[0].pass.token,
    ]) {
      expect(stderr).to.not.include(hidden);
    }
    for (const one of pair) one.close();
  });

  it("seats `parlour bot` over WebRTC, which plays and prints the result", async () => {
    const ann = await connect(served.url);
    const { result } = await ann.create({ game: "bingo", name: "Ann" });
    const bot = spawnParlour([
      "bot",
      inviteLink(served.url, ann.hostId, result.code),
    ]);
    // Once the bot has made calls of its own, there is no need to sit through the rest.
    ann.onStep(
      ({ view }) => view.called.length === 4 && void ann.request("resign", {}),
    );
    const [{ hash }] = await playOut([ann]);
    const { code, stdout } = await bot.ended;
    expect(stdout)
      .to.include("over WebRTC")
      .and.include('Winner: "Visiting bot"')
      .and.include(`Verified: ${hash}`);
    expect(code).to.equal(0);
    await expectOneLine(
      ["bot", inviteLink(served.url, ann.hostId, "ZZZZZZ")],
      /no room with that code/,
    );
    ann.close();
  });

  it("gives one line for a busy port", () =>
    expectOneLine(serve("--port", served.port), /Port \d+ is in use/));

  it("gives one line for a busy UDP port", async () => {
    const socket = createSocket("udp4");
    await once(socket.bind(0, "127.0.0.1"), "listening");
    await expectOneLine(
      serve("--udp-port", `${socket.address().port}`),
      /UDP port \d+ is in use/,
    );
    socket.close();
  });

  it("gives one line for a data folder that cannot be written", () =>
    expectOneLine(
      serve("--data", join(data, "secret", "inside")),
      /Cannot write to the data folder/,
    ));

  it("gives one line for a data folder that another host has", () =>
    expectOneLine(
      serve("--data", data),
      /Another host is using the data folder/,
    ));

  it("gives one line for a bad flag", async () => {
    await expectOneLine(serve("--port", "eighty"), /whole number/);
    await expectOneLine(
      serve("--turn", "turn:127.0.0.1:3478"),
      /--turn needs --turn-secret/,
    );
  });

  it("refuses a newer version's store, and leaves it untouched", async () => {
    const folder = scratchFolder();
    const path = join(folder, "journal.sqlite");
    const newer = new DatabaseSync(path);
    newer.exec("CREATE TABLE future (x); PRAGMA user_version = 999");
    newer.close();
    const bytes = readFileSync(path);
    await expectOneLine(serve("--data", folder), /newer Parlour/);
    expect(readFileSync(path).equals(bytes)).to.equal(true);
    expect(readdirSync(folder)).to.deep.equal(["journal.sqlite"]);
  });

  it("stops when the process that launched it goes", async () => {
    const other = await serveProcess(["--no-chain"]);
    other.child.disconnect();
    expect((await other.ended).code).to.equal(0);
  });
});

describe("parlour simulate and verify", function () {
  this.timeout(60_000);
  const simulated = async (...flags) => {
    const { stdout } = await runParlour([
      "simulate",
      "bingo",
      "--json",
      ...flags,
    ]);
    const { movesPerSecond, ...tally } = JSON.parse(stdout);
    expect(movesPerSecond).to.be.a("number");
    return tally;
  };

  it("verifies 2,000 matches, and gives the same output for the same seed", async () => {
    const flags = ["--matches", "2000", "--seed", "1"];
    const [first, second] = await Promise.all([
      simulated(...flags),
      simulated(...flags),
    ]);
    expect(first)
      .to.deep.equal(second)
      .and.include({ matches: 2000, verified: 2000 });
    expect(first.winsByTurnOrder[0]).to.equal(first.openerWins);
    expect(first.winsBySeat[0] + first.winsBySeat[1] + first.draws).to.equal(
      2000,
    );
  });

  it("writes proofs that `verify` passes however they were saved, and fails once altered", async () => {
    const folder = scratchFolder();
    await simulated("--matches", "1", "--proofs", folder);
    const path = join(folder, "bingo-1.json");
    const proof = JSON.parse(readFileSync(path, "utf8"));
    const asNotepad = `\uFEFF${JSON.stringify(proof, null, 2).replaceAll("\n", "\r\n")}`;
    writeFileSync(path, Buffer.from(asNotepad, "utf16le"));
    const { code, stdout } = await runParlour(["verify", path]);
    expect(stdout)
      .to.include(proof.hash)
      .and.include(`seat ${proof.record.outcome.winner}`);
    expect(code).to.equal(0);

    proof.record.log[3].at++;
    writeFileSync(path, JSON.stringify(proof));
    await expectOneLine(["verify", path], /Not verified/);
    writeFileSync(path, asNotepad.slice(0, 500));
    await expectOneLine(["verify", path], /cut short/);
    await expectOneLine(["verify", folder], /it is a folder/);
  });

  it("spells out what a terminal would obey in a proof, and refuses a bloated one", async () => {
    const path = join(scratchFolder(), "proof.json");
    const saved = new URL(
      "../fixtures/saved/0.1.0/proofs/bingo.json",
      import.meta.url,
    );
    const { record } = JSON.parse(readFileSync(saved, "utf8"));
    const save = () =>
      writeFileSync(
        path,
        JSON.stringify({ record, hash: canonicalHash(record) }),
      );
    for (const seat of record.setUp.seats) seat.name = "Zoë\u009b2J\u202e";
    save();
    expect((await runParlour(["verify", path])).stdout).to.include(
      String.raw`Winner: "Zoë\u009b2J\u202e"`,
    );
    record["\u009b\u202e"] = 1;
    save();
    await expectOneLine(["verify", path], /damaged.*\\u009b\\u202e/);
    record.conditions = { huge: Array(1_000_001).fill(0) };
    writeFileSync(path, JSON.stringify({ record }));
    await expectOneLine(["verify", path], /over 1,000,000 values/);
  });

  it("names the games when given another", () =>
    expectOneLine(["simulate", "chess"], /Choose one of: .*bingo/));
});
