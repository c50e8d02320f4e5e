import { expect } from "chai";
import { openDatabase } from "../../host/node/store/database.ts";
import {
  INBOX_ENTRIES,
  SqliteJournal,
} from "../../host/node/store/sqlite-journal.ts";
import { scratchFolder } from "../support/scratch.js";

describe("the SQLite journal", () => {
  let folder, database, journal;
  const open = () => {
    database = openDatabase(folder);
    journal = new SqliteJournal(database);
  };
  beforeEach(() => {
    folder = scratchFolder();
    open();
  });
  afterEach(() => journal.close());

  const entryAt = (at) => ({ entry: { at, kind: "timeout" }, request: null });
  const upTo = (length) => Array.from({ length }, (_, at) => entryAt(at));
  const roomOf = (matchId) => ({
    code: matchId,
    match: { origin: { matchId }, result: null },
  });
  const finish = (matchId) =>
    journal.finish(roomOf(matchId), { record: { matchId, setUp: {} } });
  const rowsIn = (table) =>
    database.prepare(`SELECT count(*) AS n FROM ${table}`).get().n;

  async function write(matchIds, length) {
    for (const [index, entry] of upTo(length).entries()) {
      for (const id of matchIds) await journal.append(id, index, entry);
    }
  }

  it("gives each match its log in order, filed or not, after a restart too", async () => {
    const length = INBOX_ENTRIES + 7;
    await write(["b", "a"], length);
    expect(rowsIn("inbox")).to.equal(14);
    journal.close();
    open();
    expect(await journal.entries("a")).to.deep.equal(upTo(length));
    expect(await journal.entries("b")).to.deep.equal(upTo(length));
  });

  it("asks macOS for a sync that reaches the disk", () => {
    expect(database.prepare("PRAGMA fullfsync").get().fullfsync).to.equal(1);
  });

  it("keeps the later of two writes to one position", async () => {
    for (const at of [1, 2]) await journal.append("a", 0, entryAt(at));
    expect(await journal.entries("a")).to.deep.equal([entryAt(2)]);
    journal.prune(0);
    expect(await journal.entries("a")).to.deep.equal([entryAt(2)]);
    await journal.append("a", 0, entryAt(3));
    expect(await journal.entries("a")).to.deep.equal([entryAt(3)]);
  });

  it("keeps no entry of a finished match or a deleted room", async () => {
    await write(["finished", "deleted", "live"], INBOX_ENTRIES / 2);
    await finish("finished");
    await journal.deleteRoom(roomOf("deleted"));
    journal.prune(Number.MAX_SAFE_INTEGER);
    expect(rowsIn("inbox") + rowsIn("entries")).to.equal(INBOX_ENTRIES / 2);
    expect(await journal.entries("live")).to.have.length(INBOX_ENTRIES / 2);
  });

  it("refuses the entry and loses none when the disk has no room to file", async () => {
    await write(["a"], INBOX_ENTRIES);
    const append = () =>
      journal.append("a", INBOX_ENTRIES, entryAt(INBOX_ENTRIES));
    database.exec("PRAGMA max_page_count = 1");
    expect(await append().catch(({ message }) => message)).to.match(/full/);
    expect(await journal.entries("a")).to.deep.equal(upTo(INBOX_ENTRIES));
    database.exec("PRAGMA max_page_count = 1000000");
    await append();
    expect(await journal.entries("a")).to.deep.equal(upTo(INBOX_ENTRIES + 1));
  });
});
