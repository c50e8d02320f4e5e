import { expect } from "chai";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect, serveProcess } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { agedHost } from "./aged.js";
import { joinPlayLeave } from "./cycles.js";
import { garbageBesideMatches } from "./garbage.js";
import { idleHours } from "./idle-hours.js";
import { killsUnderLoad } from "./kills.js";

describe("a host under strain", function () {
  this.timeout(240_000);

  it("loses and doubles no move when killed at random moments", async () => {
    const report = await killsUnderLoad({ kills: 3, matches: 6 });
    expect(report.matchesVerified).to.be.at.least(6);
    expect(report.movesChecked).to.be.above(50);
  });

  it("stops on SIGTERM, and its matches go on after a restart", async () => {
    const flags = ["--no-chain", "--data", scratchFolder()];
    const first = await serveProcess(flags);
    const pair = [
      await connect(first.url),
      await connect(first.url, "websocket"),
    ];
    await seatPair(...pair);
    const playing = playOut(pair, { thinkMs: 50 });
    await pair[0].until(({ match }) => match?.view.called.length > 2);
    expect(await first.kill("SIGTERM")).to.include({ code: 0, stderr: "" });
    const second = await serveProcess([...flags, "--port", first.port]);
    expect((await playing)[0].verified).to.equal(true);
    for (const client of pair) client.close();
    await second.kill();
  });

  it("plays on beside malformed frames, malformed signalling and a flood", async () => {
    const report = await garbageBesideMatches({ messages: 4000 });
    expect(report.frames + report.signals).to.be.at.least(4000);
  });

  it("holds no room or connection after guests join, play and leave", async () => {
    const { readings } = await joinPlayLeave({ cycles: 40 });
    expect(readings.at(-1).cycles).to.equal(40);
  });

  it("opens an aged folder's rooms and chain, and stores nothing while idle", async () => {
    const { grownWhileIdle } = await agedHost({
      ...{ matches: 300, transactions: 20, rooms: 6, parties: 3, damaged: 1 },
      ...{ pages: 1, idleMs: 1500 },
    });
    expect(grownWhileIdle).to.include({
      journalBytes: 0,
      chainBytes: 0,
      logBytes: 0,
    });
  });

  it("gains no timer, row or log line from hours of pages left open", async () => {
    const grown = await idleHours({ settleHours: 1, hours: 3 });
    expect(grown).to.deep.equal({
      ...{ timers: 0, rows: 0, pages: 0 },
      ...{ logLines: 0, listed: 0, connections: 0 },
    });
  });
});
