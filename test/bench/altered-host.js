// The packaged host with one part swapped, to show what that part costs.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { startHost } from "../../dist/host/node/start-host.js";
import { openDatabase } from "../../dist/host/node/store/database.js";
import { SqliteJournal } from "../../dist/host/node/store/sqlite-journal.js";

import { SIGNING } from "./signing.js";

const [alteration, data] = process.argv.slice(2);
const limit = { requestsPerSecond: 1000 };
const options = { port: 0, data, chain: false, logLevel: "info", limit };
const { host, localUrl } = await startHost(options);

if (alteration === "inMemory") {
  const database = new DatabaseSync(":memory:");
  const schema = openDatabase(mkdtempSync(join(data, "schema-")))
    .prepare("SELECT sql FROM sqlite_schema WHERE sql NOT NULL")
    .all();
  for (const { sql } of schema) database.exec(sql);
  host.wiring.journal = new SqliteJournal(database);
} else {
  // What a stake with an arbiter asks of a match, without the chain.
  const confirm = async () => ({ signing: SIGNING });
  host.wiring.chain = { conditions: [{ name: "signed", confirm }] };
}
console.log(`Ready: ${localUrl}`);
