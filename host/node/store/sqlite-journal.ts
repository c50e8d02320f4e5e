import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { Proof } from "../../engine/proof.ts";
import type {
  Conclusions,
  Journal,
  JournalledEntry,
} from "../../rooms/ports/index.ts";
import type { PartyRecord } from "../../rooms/record/party.ts";
import { hasMoneyAtStake } from "../../rooms/record/queries.ts";
import type { RoomRecord } from "../../rooms/record/record.ts";
import { PROOF_KEPT_MS } from "../../rooms/ports/journal.ts";

/**
 * Entries land in `inbox`, which has no index, since adding to its last page costs half as much as
 * a keyed insert. Once it holds this many they are filed under `entries` together.
 */
export const INBOX_ENTRIES = 1000;

const QUERIES = {
  roomCodes: "SELECT code FROM rooms",
  room: "SELECT record FROM rooms WHERE code = ?",
  saveRoom: "INSERT OR REPLACE INTO rooms VALUES (?, ?)",
  deleteRoom: "DELETE FROM rooms WHERE code = ?",
  partyCodes: "SELECT code FROM parties",
  party: "SELECT record FROM parties WHERE code = ?",
  saveParty: "INSERT OR REPLACE INTO parties VALUES (?, ?)",
  deleteParty: "DELETE FROM parties WHERE code = ?",
  append: "INSERT INTO inbox VALUES (?, ?, ?, ?)",
  file: "INSERT OR REPLACE INTO entries SELECT * FROM inbox WHERE match NOT IN (SELECT match FROM proofs)",
  emptyInbox: "DELETE FROM inbox",
  anyUnfiled: "SELECT 1 FROM inbox",
  deleteUnfiled: "DELETE FROM inbox WHERE match = ?",
  entries:
    "SELECT * FROM entries WHERE match = :match UNION ALL SELECT * FROM inbox WHERE match = :match",
  deleteEntries: "DELETE FROM entries WHERE match = ?",
  saveProof: "INSERT OR REPLACE INTO proofs VALUES (?, ?, ?)",
  proof: "SELECT proof FROM proofs WHERE match = ?",
  conclude: "INSERT INTO conclusions VALUES (?, ?, ?)",
  conclusions: "SELECT condition, value FROM conclusions WHERE match = ?",
  prune:
    "DELETE FROM proofs WHERE rowid IN (SELECT rowid FROM proofs WHERE expires < ? LIMIT ?)",
};

export class SqliteJournal implements Journal {
  readonly #database: DatabaseSync;
  readonly #run: Record<keyof typeof QUERIES, StatementSync>;
  #isInboxFull = false;

  constructor(database: DatabaseSync) {
    this.#database = database;
    this.#run = Object.fromEntries(
      Object.entries(QUERIES).map(([name, sql]) => [
        name,
        database.prepare(sql),
      ]),
    ) as Record<keyof typeof QUERIES, StatementSync>;
  }

  async roomCodes(): Promise<string[]> {
    return this.#run.roomCodes.all().map(({ code }) => String(code));
  }

  async room(code: string): Promise<unknown> {
    return JSON.parse(String(this.#run.room.get(code)?.record));
  }

  async saveRoom(room: RoomRecord): Promise<void> {
    const save = (): void =>
      void this.#run.saveRoom.run(room.code, JSON.stringify(room));
    if (hasMoneyAtStake(room)) this.#durably(save);
    else save();
  }

  async deleteRoom(room: RoomRecord): Promise<void> {
    this.#atomically(() => {
      this.#run.deleteRoom.run(room.code);
      if (!room.match || room.match.result) return;
      this.#run.deleteEntries.run(room.match.origin.matchId);
      this.#run.deleteUnfiled.run(room.match.origin.matchId);
    });
  }

  async append(
    matchId: string,
    index: number,
    { entry, request }: JournalledEntry,
  ): Promise<void> {
    if (this.#isInboxFull) this.#fileInbox();
    const text = JSON.stringify(entry);
    const added = this.#run.append.run(matchId, index, request, text);
    this.#isInboxFull = added.lastInsertRowid >= INBOX_ENTRIES;
  }

  async entries(matchId: string): Promise<unknown[]> {
    const rows = this.#run.entries.all({ match: matchId });
    // Of two writes to one position, the later stands.
    const written = new Map(rows.map((row) => [row.position, row]));
    return Array.from({ length: written.size }, (_, index) => {
      const row = written.get(index);
      if (!row) throw new Error(`Entry ${index} is missing`);
      return {
        entry: JSON.parse(String(row.entry)),
        request: row.request,
      };
    });
  }

  async finish(room: RoomRecord, proof: Proof): Promise<void> {
    const { matchId, setUp } = proof.record;
    const expires = setUp.staked ? null : Date.now() + PROOF_KEPT_MS;
    const writes = (): void => {
      this.#run.saveProof.run(matchId, expires, JSON.stringify(proof));
      this.#run.deleteEntries.run(matchId);
      this.#run.saveRoom.run(room.code, JSON.stringify(room));
    };
    if (setUp.staked) this.#durably(writes);
    else this.#atomically(writes);
  }

  async proof(matchId: string): Promise<unknown> {
    const row = this.#run.proof.get(matchId);
    return row ? JSON.parse(String(row.proof)) : null;
  }

  async partyCodes(): Promise<string[]> {
    return this.#run.partyCodes.all().map(({ code }) => String(code));
  }

  async party(code: string): Promise<unknown> {
    return JSON.parse(String(this.#run.party.get(code)?.record));
  }

  async saveParty(party: PartyRecord): Promise<void> {
    this.#run.saveParty.run(party.code, JSON.stringify(party));
  }

  async deleteParty(code: string): Promise<void> {
    this.#run.deleteParty.run(code);
  }

  readonly conclusions: Conclusions = {
    keep: async (room, matchId, condition, value, alias) =>
      this.#durably(() => {
        for (const id of alias ? [matchId, alias] : [matchId])
          this.#run.conclude.run(id, condition, JSON.stringify(value));
        this.#run.saveRoom.run(room.code, JSON.stringify(room));
      }),
    of: async (matchId) =>
      Object.fromEntries(
        this.#run.conclusions
          .all(matchId)
          .map(({ condition, value }) => [
            condition,
            JSON.parse(String(value)),
          ]),
      ),
  };

  /** Deletes up to `most` proofs whose time has run out by `now`, in milliseconds since 1970. Gives how many. */
  prune(now: number, most = Number.MAX_SAFE_INTEGER): number {
    // Filing knows a finished match by its proof.
    if (this.#run.anyUnfiled.get()) this.#fileInbox();
    return Number(this.#run.prune.run(now, most).changes);
  }

  close(): void {
    this.#database.close();
  }

  #fileInbox(): void {
    this.#atomically(() => {
      this.#run.file.run();
      this.#run.emptyInbox.run();
    });
    this.#isInboxFull = false;
  }

  /** For what money depends on: it survives a power cut too. */
  #durably(writes: () => void): void {
    this.#database.exec("PRAGMA synchronous = FULL");
    try {
      this.#atomically(writes);
    } finally {
      this.#database.exec("PRAGMA synchronous = NORMAL");
    }
  }

  #atomically(writes: () => void): void {
    this.#database.exec("BEGIN");
    try {
      writes();
      this.#database.exec("COMMIT");
    } catch (error) {
      // A full disk has already rolled the transaction back.
      if (this.#database.isTransaction) this.#database.exec("ROLLBACK");
      throw error;
    }
  }
}
