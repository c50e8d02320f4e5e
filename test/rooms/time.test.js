import { expect } from "chai";
import { Client } from "../../host/client/client.ts";
import { timeLeft } from "../../host/engine/view.ts";
import { bingo } from "../../host/games/bingo/game.ts";
import {
  bingoUnderWay,
  callToTheEnd,
  freshCall,
} from "../support/bingo-play.js";
import { memoryHosts } from "./parlour.js";

const TURN_MS = 20_000;
const left = (person) => timeLeft(person.view.timer, person.client.matchTime());

describe("match time", () => {
  const open = memoryHosts();

  for (const [lateMs, code] of [
    [-1, undefined],
    [0, "stale-move"],
    [2000, "stale-move"],
  ]) {
    it(`gives one outcome on every screen to a move ${lateMs} ms past its deadline`, async () => {
      const parlour = await open();
      const { mover, seats } = await bingoUnderWay(parlour);
      const caller = mover();
      const { turn } = caller.view;
      await parlour.advance(TURN_MS - 1);
      // No timer has fired yet: the move itself must find the deadline.
      parlour.clock.skip(lateMs + 1);
      const refusal = await caller.ask("act", {
        input: { type: "call", number: 9 },
        turn,
      });
      expect(refusal?.code).to.equal(code);
      expect(caller.view.called).to.have.length(1);
      expect(seats[0].view.called).to.deep.equal(seats[1].view.called);
    });
  }

  it("counts down rightly on a device whose clock is an hour off", async () => {
    const parlour = await open();
    const [ann, bo] = (await bingoUnderWay(parlour)).seats;
    await parlour.advance(3000);
    await bo.drop();
    const { hostId, clock } = parlour;
    bo.client = new Client({
      hostId,
      dial: async () => parlour.dial(bo),
      clock: {
        now: () => clock.now() + 3_600_000,
        after: (ms, task) => clock.after(ms, task),
      },
    });
    await bo.client.resume(bo.pass);
    await parlour.advance(2000);
    expect([ann, bo].map(left)).to.deep.equal([TURN_MS - 5000, TURN_MS - 5000]);
  });

  it("costs nobody their turn when the host is down for an hour", async () => {
    const parlour = await open();
    const { mover, seats } = await bingoUnderWay(parlour);
    await mover().act(freshCall(mover().view));
    await parlour.advance(15_000);
    await parlour.restart(3_600_000);
    expect(seats.map(left)).to.deep.equal([TURN_MS, TURN_MS]);
    expect(seats[0].view.called).to.have.length(1);
    expect(seats[0].state.paused).to.equal(false);
  });

  it("waits 30 s after a restart for a seat that is not back", async () => {
    const parlour = await open();
    const {
      seats: [ann, bo],
    } = await bingoUnderWay(parlour);
    await bo.drop();
    await parlour.restart();
    await parlour.advance(29_000);
    expect([ann.state.paused, left(ann)]).to.deep.equal([true, TURN_MS]);
    await parlour.advance(3000);
    expect([ann.state.paused, left(ann)]).to.deep.equal([
      false,
      TURN_MS - 2000,
    ]);
  });

  for (const stallMs of [6000, 600_000]) {
    it(`does not count ${stallMs / 1000} s for which the host was frozen`, async () => {
      const parlour = await open();
      const {
        seats: [ann],
      } = await bingoUnderWay(parlour);
      await parlour.advance(TURN_MS - 500);
      parlour.clock.skip(stallMs);
      await parlour.advance(2000);
      expect(ann.view.called).to.deep.equal([]);
      expect(ann.state).to.include({ paused: false, link: "online" });
      expect(left(ann)).to.be.at.least(TURN_MS - 2000);
    });
  }
});

describe("the journal", () => {
  const open = memoryHosts();

  /** SQLite's own full-disk error, by forbidding the file to grow and then filling it. */
  function fillDisk({ database }) {
    database.exec("CREATE TABLE ballast (weight); PRAGMA max_page_count = 1");
    const insert = database.prepare("INSERT INTO inbox VALUES ('~', ?, 0, '')");
    expect(() => {
      for (let row = 0; ; row++) insert.run(row);
    }).to.throw(/full/);
    return () => database.exec("PRAGMA max_page_count = 1000000");
  }

  it("refuses moves clearly when the disk is full, tells nobody of them, and loses none", async () => {
    const parlour = await open();
    parlour.expectsErrors = true;
    const match = await bingoUnderWay(parlour);
    const freeDisk = fillDisk(parlour);
    let refusal;
    let called;
    while (!refusal) {
      called = match.waiter().view.called;
      refusal = await match.mover().act(freshCall(match.mover().view));
    }
    expect(refusal).to.include({ code: "not-saved" });
    await parlour.advance(120_000);
    expect(parlour.matchIn(match.code).view(null).called).to.deep.equal(
      match.waiter().view.called,
    );
    expect(match.waiter().view.called).to.include.ordered.members(called);
    freeDisk();
    await callToTheEnd(match);
    expect(match.seats[0].room.match.result.verified).to.equal(true);
  });

  it("holds a move before anyone hears of it", async () => {
    const parlour = await open();
    const { mover, waiter } = await bingoUnderWay(parlour);
    const [caller, other] = [mover(), waiter()];
    const write = Promise.withResolvers();
    const append = parlour.journal.append.bind(parlour.journal);
    parlour.journal.append = (...entry) =>
      write.promise.then(() => append(...entry));
    void caller.client.act({ type: "call", number: 5 });
    await parlour.settle();
    expect([caller.view.called, other.view.called]).to.deep.equal([[], []]);
    write.resolve();
    await parlour.settle();
    expect([caller.view.called, other.view.called]).to.deep.equal([[5], [5]]);
  });

  it("finishes a match whose host died between the last move and the proof", async () => {
    const parlour = await open();
    parlour.expectsErrors = true;
    const match = await bingoUnderWay(parlour);
    parlour.journal.finish = () => Promise.reject(new Error("killed"));
    await callToTheEnd(match);
    expect(match.seats[0].room.match.result).to.equal(null);
    await parlour.restart();
    expect(match.seats[0].room.match.result.verified).to.equal(true);
  });

  it("shows a finished match's last view after a restart", async () => {
    const parlour = await open();
    const match = await bingoUnderWay(parlour);
    await callToTheEnd(match);
    const [ann] = match.seats;
    const { view } = ann;
    await ann.drop();
    await parlour.restart();
    await ann.comeBack();
    expect(ann.view).to.deep.equal(view);
  });

  const DAMAGE = {
    "an unreadable entry": "UPDATE inbox SET entry = '{' WHERE match = :match",
    "a missing entry":
      "DELETE FROM inbox WHERE match = :match AND position = 0",
    "an illegal entry": `UPDATE inbox SET entry = '{"at":0,"kind":"input","seat":0,"input":5}' WHERE match = :match`,
    "an unreadable room":
      "UPDATE rooms SET record = 'null' WHERE instr(record, :match)",
  };
  for (const [damage, sql] of Object.entries(DAMAGE)) {
    it(`loads the other matches beside one with ${damage}`, async () => {
      const parlour = await open();
      parlour.expectsErrors = true;
      const broken = await bingoUnderWay(parlour);
      const sound = await bingoUnderWay(parlour);
      parlour.database
        .prepare(sql)
        .run({ match: broken.seats[0].room.match.id });
      await parlour.restart();
      expect(broken.seats[0].state.dismissed.code).to.equal("room-gone");
      expect(await parlour.journal.roomCodes()).to.include(broken.code);
      await callToTheEnd(sound);
      expect(sound.seats[0].room.match.result.verified).to.equal(true);
    });
  }

  it("rebuilds a match whose rule threw halfway through a move", async () => {
    const apply = (state, seat, input, table) => {
      const refusal = bingo.apply(state, seat, input, table);
      if (input.number === 13) throw new Error("unlucky");
      return refusal;
    };
    const parlour = await open({ games: [{ ...bingo, apply }] });
    parlour.expectsErrors = true;
    const { mover, seats } = await bingoUnderWay(parlour);
    expect((await mover().act({ type: "call", number: 13 })).code).to.equal(
      "host-error",
    );
    await mover().act({ type: "call", number: 2 });
    expect(seats[0].view.called).to.deep.equal([2]);
  });

  it("prunes a proof 30 days after its match", async () => {
    const parlour = await open();
    const match = await bingoUnderWay(parlour);
    await callToTheEnd(match);
    const { id } = match.seats[0].room.match;
    const day = 86_400_000;
    parlour.journal.prune(Date.now() + 29 * day);
    expect(await parlour.journal.proof(id)).to.not.equal(null);
    parlour.journal.prune(Date.now() + 31 * day);
    expect(await parlour.journal.proof(id)).to.equal(null);
  });
});
