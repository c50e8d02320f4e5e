import { Writable } from "node:stream";
import { expect } from "chai";
import { ManualClock } from "../../host/engine/manual-clock.ts";
import { hostLog, REPEATS } from "../../host/node/log.ts";

describe("a host's log", () => {
  let lines, clock, stream, log, isRead;
  beforeEach(() => {
    lines = [];
    isRead = true;
    clock = new ManualClock();
    stream = new Writable({
      write(chunk, _encoding, done) {
        lines.push(String(chunk));
        if (isRead) done();
      },
    });
    log = hostLog("info", stream, clock);
  });

  it("holds nothing that a terminal would obey, and is the same JSON", () => {
    const cause = "a\u001b[2J\u007f\u009b\u202e\u2066\u2028\n";
    log.error({ cause }, "failed");
    expect(lines[0]).to.match(/^[ -~]+\n$/);
    expect(JSON.parse(lines[0])).to.include({ cause, msg: "failed" });
  });

  it("repeats one error only so often, and holds back no other", () => {
    const fail = (why) => log.error({ err: new Error(why) }, "write failed");
    for (let time = 0; time < 100; time++) fail("full");
    expect(lines).to.have.length(REPEATS.most);
    expect(JSON.parse(lines.at(-1)).repeatsLeftOut).to.equal(true);
    fail("damaged");
    clock.advance(REPEATS.perMs);
    fail("full");
    expect(lines).to.have.length(REPEATS.most + 2);
  });

  it("does not pile up behind a reader that has stopped", () => {
    isRead = false;
    for (let line = 0; line < 300; line++) log.info({}, "x".repeat(10_000));
    expect(stream.writableLength).to.be.within(1e6, 1.1e6);
  });
});
