import { expect } from "chai";
import { LIMITS } from "../../host/protocol/limits.ts";
import { randomHex } from "../../host/protocol/random.ts";
import {
  bingoUnderWay,
  callToTheEnd,
  freshCall,
} from "../support/bingo-play.js";
import { accepted } from "../support/memory-host.js";
import { memoryHosts, sendRaw } from "./parlour.js";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

describe("bad input", () => {
  const open = memoryHosts();

  const FRAMES = {
    "text that is not JSON": ["{", "bad-json", null],
    null: ["null", "bad-request", null],
    "an unknown request": ['{"id":90,"type":"win"}', "bad-request", 90],
    "a request named for a prototype": [
      '{"id":90,"type":"__proto__"}',
      "bad-request",
      90,
    ],
    "a request with no id": ['{"type":"resign"}', "bad-request", null],
    "an oversized frame": [
      JSON.stringify({ id: 90, type: "chat", text: "€".repeat(6000) }),
      "frame-too-large",
      90,
    ],
    "deep nesting": [
      `{"id":90,"type":"act","input":${nested(5000)}}`,
      "frame-too-deep",
      90,
    ],
    "a move of no known kind": [
      '{"id":90,"type":"act","input":{"type":"cheat"}}',
      "bad-input",
      90,
    ],
    "a log entry passed off as a move": [
      '{"id":90,"type":"act","input":{"kind":"timeout"}}',
      "bad-input",
      90,
    ],
    "a second hello": [
      JSON.stringify({
        id: 90,
        type: "hello",
        protocol: 1,
        challenge: "0".repeat(64),
      }),
      "hello-first",
      90,
    ],
  };
  for (const [name, [frame, code, id]] of Object.entries(FRAMES)) {
    it(`is refused with a code and changes nothing: ${name}`, async () => {
      const parlour = await open();
      const match = await bingoUnderWay(parlour);
      const heard = match.waiter().frames.length;
      const answers = await sendRaw(match.mover(), frame);
      expect(answers).to.have.length(1);
      expect(answers[0]).to.include({ type: "refused", code, id });
      expect(match.waiter().frames).to.have.length(heard);
      expect(parlour.matchIn(match.code).log).to.have.length(2);
    });
  }

  it("refuses a move out of turn", async () => {
    const { waiter } = await bingoUnderWay(await open());
    expect((await waiter().act(freshCall(waiter().view))).code).to.equal(
      "not-your-turn",
    );
    expect(waiter().view.called).to.deep.equal([]);
  });

  for (const text of [
    "<img src=x onerror=y>",
    "\u202Eשלום",
    "__proto__",
    '"\\',
    "🎲",
  ]) {
    it(`keeps ${JSON.stringify(text)} as text, as a name and in chat, in a match that verifies`, async () => {
      const parlour = await open();
      const { seats } = await parlour.openRoom("bingo");
      const [ann, bo] = seats;
      await ann.ask("rename", { name: text });
      await ann.ask("chat", { text });
      for (const person of seats) await person.ready();
      await ann.ask("resign");
      expect(bo.room.match.players[0].name).to.equal(text);
      expect(bo.state.chat).to.deep.equal([
        { from: ann.room.you.id, name: text, text },
      ]);
      expect(bo.room.match.result.verified).to.equal(true);
    });
  }

  const BAD_TEXT = {
    "x\ud83c": /cannot be shown/,
    "a\nb": /cannot be shown/,
    "  ": /empty/,
    ["x".repeat(10_000)]: /at most \d+ characters/,
  };
  for (const [text, why] of Object.entries(BAD_TEXT)) {
    it(`refuses ${JSON.stringify(text.slice(0, 8))} as a name and in chat`, async () => {
      const {
        seats: [ann],
      } = await (await open()).openRoom("bingo");
      expect((await ann.ask("rename", { name: text })).message).to.match(why);
      expect((await ann.ask("chat", { text })).message).to.match(why);
    });
  }
});

describe("a limit", () => {
  const open = memoryHosts();

  it("slows one flooding connection, then drops it, while a match beside it goes on", async () => {
    const parlour = await open({
      limits: { requestBurst: LIMITS.requestBurst },
    });
    const match = await bingoUnderWay(parlour);
    const flooder = await parlour.person();
    const { channel } = flooder;
    for (let id = 1; id <= 100; id++)
      channel.send(`{"id":${id},"type":"list"}`);
    await parlour.settle();
    const refusals = flooder.frames
      .map((frame) => JSON.parse(frame))
      .filter(({ code }) => code === "too-fast");
    expect(refusals).to.have.length(101 - LIMITS.requestBurst);
    expect(refusals[0].message).to.include(
      `${LIMITS.requestsPerSecond} requests`,
    );
    for (let id = 1; id <= 1000; id++) channel.send("{");
    await callToTheEnd(match);
    expect(flooder.channel).to.not.equal(channel);
  });

  it("stops an address from guessing codes, over new connections too, but lets a seat resume", async () => {
    const parlour = await open();
    const { code } = await parlour.openRoom("bingo", { seats: 1 });
    const seated = await parlour.person("Bo", "guesser");
    await seated.join(code);
    for (let guess = 0; guess < LIMITS.wrongCodesPerMinute; guess++) {
      await (
        await parlour.person("Guesser", "guesser")
      ).ask("peek", { code: "ZZZZZZ" });
    }
    const again = await parlour.person("Guesser", "guesser");
    expect((await again.join(code)).code).to.equal("too-many-wrong-codes");
    await seated.drop();
    await seated.comeBack();
    expect(await (await parlour.person("Cy", "neighbour")).join(code)).to.equal(
      undefined,
    );
    await parlour.advance(60_000);
    expect(await again.join(code)).to.equal(undefined);
  });

  it("caps rooms for a client and for the host", async () => {
    const parlour = await open({
      limits: { roomsPerClient: 2, roomsPerHost: 3 },
    });
    const refusals = [];
    for (const address of ["a", "a", "a", "b", "c"]) {
      const { client } = await parlour.person("Ann", address);
      refusals.push(
        (await client.create({ game: "bingo", name: "Ann" })).refusal?.code,
      );
    }
    expect(refusals).to.deep.equal([
      undefined,
      undefined,
      "too-many-rooms",
      undefined,
      "host-full",
    ]);
  });

  it("caps an address's connections, and says so", async () => {
    const parlour = await open({ limits: { connectionsPerClient: 1 } });
    await parlour.person("Ann", "a");
    const second = await parlour.person("Bo", "a");
    expect(second.state.link).to.equal("connecting");
    expect(second.frames[0]).to.include("at most 1 connections");
  });

  it("caps spectators", async () => {
    const parlour = await open({ limits: { spectators: 1 } });
    const { code } = await parlour.openRoom("bingo");
    await parlour.spectator(code);
    expect(
      (await (await parlour.person()).join(code, { watch: true })).message,
    ).to.include("at most 1 spectators");
  });

  it("caps a match's log, and the match still ends", async () => {
    const parlour = await open({ limits: { logEntries: 2 } });
    const { mover, seats } = await bingoUnderWay(parlour);
    expect((await mover().act(freshCall(mover().view))).code).to.equal(
      "log-full",
    );
    await parlour.advance(200_000);
    expect(seats[0].room.match.result.verified).to.equal(true);
  });
});

describe("a room's secrets", () => {
  const open = memoryHosts();

  it("deal two rooms and a rematch differently in one millisecond, though every seat sends the same entropy", async () => {
    const parlour = await open({ randomHex });
    const entropy = "0".repeat(64);
    const deal = async ({ seats }) => {
      for (const person of seats)
        await person.ask("ready", {
          commitment: person.room.commitment,
          entropy,
        });
      return JSON.stringify(seats[0].view.card);
    };
    const [one, two] = [
      await parlour.openRoom("bingo"),
      await parlour.openRoom("bingo"),
    ];
    const deals = [await deal(one), await deal(two)];
    await one.seats[0].ask("resign");
    expect(new Set([...deals, await deal(one)]).size).to.equal(3);
    expect(parlour.clock.now()).to.equal(0);
  });

  it("are in no frame until an open proof is asked for after the match", async () => {
    const parlour = await open();
    const match = await bingoUnderWay(parlour);
    const [ann, bo] = match.seats;
    expect((await ann.ask("proof")).code).to.equal("no-proof");
    await callToTheEnd(match);
    const heard = ann.frames.join();
    const { record, hash } = accepted(await ann.client.request("proof", {}));
    expect(hash).to.equal(ann.room.match.result.hash);
    for (const secret of [
      record.secret,
      record.entropy[1],
      bo.client.pass.token,
    ]) {
      expect(heard).to.not.include(secret);
    }
    expect(JSON.stringify(record)).to.not.include(bo.client.pass.token);
    expect(
      JSON.stringify(await parlour.journal.room(match.code)),
    ).to.not.include(bo.client.pass.token);
  });
});
