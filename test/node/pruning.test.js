import { expect } from "chai";
import { ManualClock } from "../../host/engine/manual-clock.ts";
import { GAMES } from "../../host/games/index.ts";
import {
  DAMAGED_KEPT_MS,
  PROOFS_AT_ONCE,
  startPruning,
} from "../../host/node/store/pruning.ts";
import { startParty } from "../../host/node/testing/memory-party.ts";
import { memoryHosts } from "../rooms/parlour.js";
import { bingoUnderWay } from "../support/bingo-play.js";

const DAY = 24 * 60 * 60_000;

describe("pruning", () => {
  const open = memoryHosts();
  let parlour, clock, stop;
  beforeEach(async () => {
    parlour = await open();
    parlour.expectsErrors = true;
    clock = new ManualClock();
  });

  const count = (table) =>
    parlour.database.prepare(`SELECT count(*) AS n FROM ${table}`).get().n;
  const logLength = () => count("entries") + count("inbox");
  const editRooms = (sql) =>
    parlour.database.exec(`UPDATE rooms SET record = ${sql}`);

  async function restartAndWait(ms) {
    stop?.();
    await parlour.restart();
    const { host, database, journal } = parlour;
    stop = startPruning({
      database,
      journal,
      damaged: [...host.registry.damaged, ...host.parties.damaged],
      clock,
      wallTime: () => clock.now(),
      log: { info() {}, error: ({ err }) => expect.fail(err) },
    });
    clock.advance(ms);
  }

  it("deletes old proofs a few at a time, and none as the host starts", async () => {
    const add = parlour.database.prepare(
      "INSERT INTO proofs VALUES (?, ?, '')",
    );
    for (let old = 0; old < 3 * PROOFS_AT_ONCE; old++) add.run(`${old}`, -1);
    add.run("recent", DAY);
    add.run("staked", null);
    await restartAndWait(0);
    expect(count("proofs")).to.equal(3 * PROOFS_AT_ONCE + 2);
    clock.runNext(Infinity);
    expect(count("proofs")).to.equal(2 * PROOFS_AT_ONCE + 2);
    clock.advance(1000);
    expect(count("proofs")).to.equal(2);
  });

  for (const [what, damage] of [
    ["a bad field", "json_set(record, '$.members', 7)"],
    ["its end cut off", "substr(record, 1, length(record) - 40)"],
  ]) {
    it(`deletes a room with ${what}, and its log, a month after it was first found so`, async () => {
      await bingoUnderWay(parlour);
      editRooms(damage);
      await restartAndWait(DAMAGED_KEPT_MS - DAY);
      expect([count("rooms"), logLength()]).to.deep.equal([1, 2]);
      await restartAndWait(2 * DAY);
      expect(count("rooms") + logLength() + count("damaged")).to.equal(0);
    });
  }

  it("deletes a damaged party, and no other", async () => {
    const [damaged, sound] = [
      await startParty(parlour, 1),
      await startParty(parlour, 1),
    ];
    await parlour.journal.saveParty({ code: damaged.code, members: 7 });
    await restartAndWait(DAMAGED_KEPT_MS + DAY);
    expect(await parlour.journal.partyCodes()).to.deep.equal([sound.code]);
  });

  it("spares a room that has been mended", async () => {
    await bingoUnderWay(parlour);
    editRooms("'x' || record");
    await restartAndWait(DAY);
    editRooms("substr(record, 2)");
    await restartAndWait(DAMAGED_KEPT_MS + DAY);
    expect([count("rooms"), logLength()]).to.deep.equal([1, 2]);
  });

  for (const [path, value] of [
    ["match.setUp.staked", true],
    ["start", { boundBy: ["stake"] }],
    ["unconcluded", [{ matchId: "1", condition: "stake" }]],
  ]) {
    it(`keeps a damaged room whose ${path} shows a stake`, async () => {
      await bingoUnderWay(parlour);
      editRooms(
        `json_set(record, '$.members', 7, '$.${path}', json('${JSON.stringify(value)}'))`,
      );
      await restartAndWait(2 * DAMAGED_KEPT_MS);
      expect([count("rooms"), logLength()]).to.deep.equal([1, 2]);
    });
  }

  it("keeps a room whose rules the host lacks", async () => {
    await bingoUnderWay(parlour);
    parlour.overrides.games = GAMES.filter(({ id }) => id !== "bingo");
    await restartAndWait(2 * DAMAGED_KEPT_MS);
    expect([count("rooms"), logLength()]).to.deep.equal([1, 2]);
  });
});
