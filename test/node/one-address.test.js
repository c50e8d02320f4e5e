import { expect } from "chai";
import { LIMITS } from "../../host/protocol/limits.ts";
import { memoryHosts } from "../rooms/parlour.js";
import { accepted } from "../support/memory-host.js";

const SCHOOL = "203.0.113.7";
const CLASS = 30;

describe("many people at one address", () => {
  const open = memoryHosts();

  async function playBot(parlour) {
    const pupil = await parlour.person("Ann", SCHOOL, parlour.knowsNewest);
    await pupil.create("dogfight");
    await pupil.ask("addBot", { strength: "easy" });
    expect(await pupil.ready()).to.equal(undefined);
    return pupil;
  }
  async function refusalToCreate(parlour) {
    const { client } = await parlour.person("Bo", SCHOOL);
    return (await client.create({ game: "bingo", name: "Bo" })).refusal?.code;
  }

  it("each play a bot again and again, closing their tabs and finding old seats gone", async () => {
    const parlour = await open();
    const pupils = [];
    for (let count = 0; count < 3 * CLASS; count++) {
      const pupil = await playBot(parlour);
      await pupil.ask("resign");
      await pupil.drop();
      pupils.push(pupil);
    }
    expect(parlour.host.rooms.size).to.equal(LIMITS.roomsPerClient);
    for (const { pass } of pupils.slice(0, CLASS)) {
      const { client } = await parlour.person("Ann", SCHOOL);
      expect((await client.resume(pass)).refusal.code).to.equal("room-gone");
    }
  });

  it("each start a party, or hold a party's two connections and their replacements", async () => {
    const parlour = await open();
    for (let count = 0; count < 4 * CLASS; count++) {
      const { client } = await parlour.person("Ann", SCHOOL);
      if (count < CLASS) accepted(await client.createParty({ name: "Ann" }));
    }
    expect(parlour.host.connections.size).to.equal(4 * CLASS);
  });

  it("lose a match against bots to the limit only when long gone, and can still learn its result", async () => {
    const parlour = await open({ limits: { roomsPerClient: 1 } });
    const pupil = await playBot(parlour);
    const matchId = pupil.room.match.id;
    expect(await pupil.ask("wait", { matchId, mode: "always" })).to.equal(
      undefined,
    );
    await pupil.drop();
    expect(await refusalToCreate(parlour)).to.equal("too-many-rooms");
    await parlour.advance(100_000);
    expect(await refusalToCreate(parlour)).to.equal(undefined);
    const { client } = await parlour.person();
    const { result } = accepted(await client.request("result", { matchId }));
    expect(result.noContest).to.equal("match-abandoned");
  });

  it("never lose a match between people to the limit", async () => {
    const parlour = await open({ limits: { roomsPerClient: 1 } });
    const [ann, bo] = [
      await parlour.person("Ann", SCHOOL),
      await parlour.person("Bo", SCHOOL),
    ];
    await bo.join(await ann.create("dogfight"));
    for (const person of [ann, bo]) await person.ready();
    for (const person of [ann, bo]) await person.drop();
    await parlour.advance(100_000);
    expect(await refusalToCreate(parlour)).to.equal("too-many-rooms");
  });
});
