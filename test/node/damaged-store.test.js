import fs from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { openDatabase } from "../../host/node/store/database.ts";
import { scratchFolder } from "../support/scratch.js";

const ROOMS = 20;
const FRAME_BYTES = 24 + 4096;

describe("a damaged store", () => {
  let folder, store, wal, warnings;

  /** Leaves `folder` as a kill would, with every room in the write-ahead log alone. */
  function killedAfter(writes = () => {}) {
    const live = scratchFolder();
    const database = openDatabase(live);
    writes(database);
    for (let room = 0; room < ROOMS; room++)
      database.prepare("INSERT INTO rooms VALUES (?, '{}')").run(`R${room}`);
    folder = scratchFolder();
    fs.cpSync(live, folder, { recursive: true });
    database.close();
    store = join(folder, "journal.sqlite");
    wal = `${store}-wal`;
    warnings = [];
  }
  beforeEach(() => killedAfter());

  const sizeOf = (path) => fs.statSync(path).size;
  function roomsFound() {
    const database = openDatabase(folder, (line) => warnings.push(line));
    const { n } = database.prepare("SELECT count(*) AS n FROM rooms").get();
    database.close();
    return n;
  }
  function overwrite(path, at, length) {
    fs.writeFileSync(path, fs.readFileSync(path).fill(0xa5, at, at + length));
  }
  /** Gives the message. */
  function expectRefusedUntouched(pattern) {
    const files = [store, wal].filter((path) => fs.existsSync(path));
    const read = () => files.map((path) => fs.readFileSync(path, "base64"));
    const before = read();
    let message = "It opened";
    try {
      roomsFound();
    } catch (error) {
      message = error.message;
    }
    expect(message).to.include(store).and.match(pattern);
    expect(read()).to.deep.equal(before);
    return message;
  }

  it("is not what a kill leaves, even in the middle of a write", () => {
    fs.appendFileSync(wal, Buffer.alloc(24, 1));
    expect(roomsFound()).to.equal(ROOMS);
    expect(warnings).to.be.empty;
  });

  it("is not a log that holds old frames beyond its end, cut or not", () => {
    killedAfter((database) => {
      for (let party = 0; party < 100; party++)
        database.exec(`INSERT INTO parties VALUES ('${party}', '{}')`);
      database.exec("PRAGMA wal_checkpoint");
    });
    fs.truncateSync(wal, sizeOf(wal) - 1000);
    expect(roomsFound()).to.equal(ROOMS);
    expect(warnings).to.be.empty;
  });

  it("says what a full disk or a power cut may have cost, and goes on", () => {
    fs.truncateSync(wal, sizeOf(wal) - (sizeOf(wal) % 4096));
    expect(roomsFound()).to.equal(ROOMS - 1);
    expect(warnings.join()).to.match(/last moments of play may be missing/);
  });

  for (const [what, damage] of Object.entries({
    "half cut off": () => fs.truncateSync(wal, sizeOf(wal) / 2),
    "wrong in the middle": () =>
      overwrite(wal, sizeOf(wal) - 9 * FRAME_BYTES - 99, 1),
  })) {
    it(`is refused with its log ${what}, and the remedy works`, () => {
      damage();
      const message = expectRefusedUntouched(/-wal.*cut short.*backup/);
      fs.truncateSync(wal, Number(/truncate -s (\d+)/.exec(message)[1]));
      expect(roomsFound()).to.be.within(1, ROOMS - 1);
    });
  }

  it("is refused when its log's header is gone", () => {
    overwrite(wal, 0, 32);
    expectRefusedUntouched(/damaged after byte 0/);
  });

  it("is refused when only its log is left", () => {
    fs.truncateSync(store, 0);
    expectRefusedUntouched(/missing or empty.*restore a backup/);
    fs.rmSync(store);
    expectRefusedUntouched(/missing or empty/);
  });

  for (const [what, damage] of Object.entries({
    "cut short": () => fs.truncateSync(store, sizeOf(store) / 2),
    "no database": () => overwrite(store, 0, 100),
    "wrong in a page of rooms": () => overwrite(store, 4096, 100),
  })) {
    it(`is refused when it is ${what}`, () => {
      roomsFound();
      damage();
      expectRefusedUntouched(/is damaged.*restore a backup/);
    });
  }

  it("is mentioned when it has been emptied", () => {
    roomsFound();
    fs.truncateSync(store, 0);
    expect(roomsFound()).to.equal(0);
    expect(warnings.join()).to.match(/is empty.*backup/);
  });

  it("names the remedy when it cannot be opened at all", () => {
    roomsFound();
    fs.rmSync(store);
    fs.mkdirSync(store);
    expect(roomsFound).to.throw(/^Cannot open .*--data/);
  });
});
