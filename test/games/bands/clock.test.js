import { expect } from "chai";
import { bandsTable } from "./table.js";

describe("Band Chain: the clock", () => {
  it("loses the match for a player who runs out", () => {
    const { wait, match } = bandsTable();
    wait(29_999);
    expect(match.outcome).to.equal(null);
    wait(1);
    expect(match.outcome).to.eql({ winner: 1, reason: "out-of-time" });
  });

  it("starts at Reveal", () => {
    const { wait, bo } = bandsTable().chain("ABBA");
    wait(7000);
    expect(bo.msLeft).to.equal(30_000);
    bo.reveal();
    wait(1000);
    expect(bo.msLeft).to.equal(29_000);
    expect(bo.reveal()).to.equal("already-revealed");
  });

  it("reveals the band by itself after 10 s", () => {
    const { wait, bo } = bandsTable().chain("ABBA");
    wait(9999);
    expect(bo.chain).to.be.empty;
    wait(1001);
    expect(bo.chain).to.eql(["ABBA"]);
    expect(bo.msLeft).to.equal(29_000);
  });

  it("waits for a lost connection for 45 s a match, over all turns", () => {
    const table = bandsTable();
    const { wait, ann } = table;
    ann.drop();
    wait(40_000);
    ann.comeBack();
    expect(ann.msLeft).to.equal(30_000);
    table.chain("ABBA", "AC/DC");
    ann.reveal();
    ann.drop();
    wait(8000);
    expect(ann.msLeft).to.equal(27_000);
    wait(27_000);
    expect(ann.view.outcome.winner).to.equal(1);
  });

  it("spends none of that wait while the player's clock is not running", () => {
    const table = bandsTable();
    table.bo.drop();
    table.wait(20_000);
    expect(table.ann.msLeft).to.equal(10_000);
    table.chain("ABBA").wait(10_000);
    expect(table.ann.view.awayUntil).to.equal(75_000);
  });

  it("is held during a look-up, even past the old deadline", () => {
    const { wait, ann, answerLookUp } = bandsTable();
    wait(29_000);
    ann.type("Nobody");
    wait(5000);
    expect(ann.msLeft).to.equal(1000);
    expect(ann.type("ABBA")).to.equal("still-checking");
    answerLookUp();
    wait(999);
    expect(ann.play("ABBA")).to.equal(undefined);
  });

  it("gives up on a look-up after 6 s, and stops holding for more in that turn", () => {
    const { wait, ann, match } = bandsTable();
    const leftAfterSlowLookUp = () => {
      ann.type("ABBA");
      wait(6000);
      expect(match.question).to.equal(null);
      expect(ann.view.tries.refused.code).to.equal("look-up-slow");
      return ann.msLeft;
    };
    expect([1, 2, 3].map(leftAfterSlowLookUp)).to.eql([30_000, 30_000, 24_000]);
  });

  it("raises the timer's revision with every change that a player sees", () => {
    const { ann, bo, answerLookUp } = bandsTable();
    const steps = [
      () => ann.type("No One"),
      answerLookUp,
      ann.ask,
      () => bo.answer(false),
      () => ann.play("ABBA"),
      bo.reveal,
    ];
    for (const step of steps) {
      const before = ann.view.timer.revision;
      step();
      expect(ann.view.timer.revision).to.be.above(before);
    }
  });
});
