import { expect } from "chai";
import { LIMITS } from "../../host/protocol/limits.ts";
import { bingoUnderWay, callToTheEnd } from "../support/bingo-play.js";
import { accepted } from "../support/memory-host.js";
import { memoryHosts } from "./parlour.js";

const names = (people) => people.map(({ name }) => name);

describe("a room", () => {
  const open = memoryHosts();

  it("starts when everyone is ready, and not before", async () => {
    const {
      seats: [ann, bo, cy],
    } = await (await open()).openRoom("bingo", { seats: 3 });
    await ann.ready();
    await bo.ready();
    expect(cy.room.players.map(({ ready }) => ready)).to.deep.equal([
      true,
      true,
      false,
    ]);
    expect(cy.room.phase).to.equal("lobby");
    await cy.ready();
    expect([ann, bo, cy].map(({ room }) => room.match.seat)).to.deep.equal([
      0, 1, 2,
    ]);
  });

  it("waits for a ready player who is away", async () => {
    const {
      seats: [ann, bo],
    } = await (await open()).openRoom("bingo");
    await ann.ready();
    await ann.drop();
    await bo.ready();
    expect(bo.room.phase).to.equal("lobby");
    await ann.comeBack();
    expect(bo.room.phase).to.equal("playing");
  });

  it("plays a bot's seat to a verified end", async () => {
    const parlour = await open();
    const {
      seats: [ann],
    } = await parlour.startMatch("bingo", { seats: 1, bots: ["hard"] });
    await parlour.advance(200_000);
    expect(ann.room.match.result).to.include({ verified: true });
    expect(ann.room.players[1]).to.include({ bot: "hard", wins: 1 });
  });

  it("is joined by its code in any letter case", async () => {
    const parlour = await open();
    const { code } = await parlour.openRoom("bingo", { seats: 1 });
    expect(await (await parlour.person()).join(code.toLowerCase())).to.equal(
      undefined,
    );
  });

  it("says whether it is gone, full, busy or for one person", async () => {
    const parlour = await open();
    const codes = [
      "ZZZZZZ",
      (await parlour.openRoom("bingo", { capacity: 2 })).code,
      (await parlour.startMatch("bingo")).code,
      (
        await parlour.openRoom("bingo", {
          seats: 1,
          settings: { mode: "practice" },
        })
      ).code,
    ];
    const late = await parlour.person("Late");
    const refusals = [];
    for (const code of codes) refusals.push((await late.join(code)).code);
    expect(refusals).to.deep.equal([
      "room-gone",
      "room-full",
      "room-busy",
      "room-solo",
    ]);
  });

  it("lets only its owner change settings, add bots and remove people", async () => {
    const {
      seats: [ann, bo],
    } = await (await open()).openRoom("bingo");
    const asks = {
      configure: { listed: true },
      addBot: { strength: "easy" },
      remove: { member: ann.room.you.id },
    };
    for (const [type, fields] of Object.entries(asks)) {
      expect((await bo.ask(type, fields)).code).to.equal("not-owner");
    }
    await ann.ask("remove", { member: bo.room.you.id });
    expect(bo.state.dismissed.code).to.equal("removed");
    expect(names(ann.room.players)).to.deep.equal(["Ann"]);
  });

  it("asks everyone to be ready again when its settings change", async () => {
    const {
      seats: [ann, bo],
    } = await (await open()).openRoom("bingo");
    await bo.ready();
    await ann.ask("configure", { settings: { turnSeconds: 5 } });
    await ann.ready();
    expect(bo.room).to.include({ phase: "lobby" });
    expect(bo.room.settings.turnSeconds).to.equal(5);
  });

  it("refuses settings that do not fit, and keeps the old ones", async () => {
    const {
      seats: [ann],
    } = await (await open()).openRoom("bingo");
    const before = ann.room;
    const refusals = [];
    for (const fields of [
      { settings: { turnSeconds: 0 }, listed: true },
      { capacity: 6 },
      { settings: { mode: "practice" } },
      { settings: { mode: "standard" } },
    ]) {
      refusals.push((await ann.ask("configure", fields)).code);
    }
    expect(refusals).to.deep.equal([
      "bad-settings",
      "bad-settings",
      "room-solo",
      "no-chain",
    ]);
    expect(ann.room).to.equal(before);
  });

  it("passes to another player when its owner leaves, or stays away", async () => {
    const parlour = await open();
    const {
      seats: [ann, bo, cy],
    } = await parlour.openRoom("bingo", { seats: 3 });
    await ann.client.leave();
    expect(ann.state).to.include({ room: null, dismissed: null });
    expect(cy.room.owner).to.equal(bo.room.you.id);
    await bo.drop();
    await parlour.advance(120_000);
    expect(cy.room.owner).to.equal(cy.room.you.id);
  });

  it("counts leaving a match as losing it, and closes once the proof is written", async () => {
    const parlour = await open();
    const {
      seats: [ann],
    } = await parlour.startMatch("bingo", { seats: 1, bots: ["easy"] });
    const { id } = ann.room.match;
    await ann.ask("leave");
    expect((await parlour.journal.proof(id)).record.outcome.winner).to.equal(1);
    expect(await parlour.journal.roomCodes()).to.deep.equal([]);
    expect(parlour.host.rooms.size).to.equal(0);
  });

  it("closes after standing empty, but not while someone waits in it", async () => {
    const parlour = await open({ limits: { idleRoomMs: 60_000 } });
    const {
      code,
      seats: [ann],
    } = await parlour.openRoom("bingo", { seats: 1 });
    await parlour.advance(100_000);
    await ann.drop();
    await parlour.advance(59_000);
    expect(parlour.host.rooms.has(code)).to.equal(true);
    await parlour.advance(20_000);
    expect(await parlour.journal.roomCodes()).to.deep.equal([]);
  });

  it("rotates the first move in a rematch, and keeps the score", async () => {
    const match = await bingoUnderWay(await open());
    const [ann, bo] = match.seats;
    const { opener } = ann.view;
    await callToTheEnd(match);
    const { winner } = ann.view.outcome;
    await ann.ready();
    await bo.ready();
    expect(ann.view).to.include({ opener: 1 - opener, outcome: null });
    expect(ann.room.players[winner].wins).to.equal(1);
    expect(ann.room.players[1 - winner].wins).to.equal(0);
  });

  it("takes entropy only for the secret it has committed to", async () => {
    const match = await bingoUnderWay(await open());
    const [ann] = match.seats;
    await callToTheEnd(match);
    const stale = {
      commitment: ann.room.match.commitment,
      entropy: "0".repeat(64),
    };
    expect((await ann.ask("ready", stale)).code).to.equal("stale-commitment");
  });

  it("gives spectators the public view and no moves, and a seat between matches", async () => {
    const parlour = await open();
    const match = await bingoUnderWay(parlour);
    const sue = await parlour.spectator(match.code);
    expect(sue.view).to.deep.equal(parlour.matchIn(match.code).view(null));
    expect((await sue.act({ type: "call", number: 1 })).code).to.equal(
      "not-seated",
    );
    expect((await sue.ask("sit")).code).to.equal("room-busy");
    await callToTheEnd(match);
    expect(sue.view.outcome).to.deep.equal(match.seats[0].view.outcome);
    await sue.ask("sit");
    expect(names(sue.room.players)).to.deep.equal(["Ann", "Bo", "Sue"]);
  });

  it("is listed only if public and somebody is there", async () => {
    const parlour = await open();
    await parlour.openRoom("bingo", { seats: 1 });
    const {
      code,
      seats: [bo],
    } = await parlour.openRoom("bingo", { seats: 1, listed: true });
    const cy = await parlour.person();
    const listed = async () => accepted(await cy.client.request("list", {}));
    expect((await listed()).map((room) => room.code)).to.deep.equal([code]);
    await bo.drop();
    expect(await listed()).to.deep.equal([]);
  });

  it("pairs two quick matches made at once, and never with a room that allows loadouts", async () => {
    const parlour = await open({ chain: { conditions: [] } });
    const standard = await parlour.openRoom("bingo", {
      seats: 1,
      listed: true,
      settings: { mode: "standard" },
    });
    const people = [
      await parlour.person(),
      await parlour.person(),
      await parlour.person(),
    ];
    const replies = await Promise.all(
      people.map(({ client, name }) =>
        client.quickMatch({ game: "bingo", name }),
      ),
    );
    const [first, second, third] = replies.map((reply) => accepted(reply).code);
    expect(second).to.equal(first);
    expect(new Set([first, third, standard.code]).size).to.equal(3);
  });

  it("carries chat to everyone, newcomers too, up to a rate", async () => {
    const parlour = await open();
    const {
      code,
      seats: [ann, bo],
    } = await parlour.openRoom("bingo");
    await ann.ask("react", { reaction: "good-luck" });
    for (let line = 1; line < LIMITS.chatLinesPerMinute; line++)
      await ann.ask("chat", { text: `${line}` });
    expect((await ann.ask("chat", { text: "more" })).message).to.include(
      `${LIMITS.chatLinesPerMinute} chat lines`,
    );
    expect(bo.state.chat).to.have.length(LIMITS.chatLinesPerMinute);
    expect((await parlour.spectator(code)).state.chat).to.deep.equal(
      bo.state.chat,
    );
  });
});
