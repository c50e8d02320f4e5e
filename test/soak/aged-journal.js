// A journal with a year of use behind it. A party really plays every game, and what that left is
// then copied, since playing 100,000 matches would take hours.
import { GAMES } from "../../host/games/index.ts";
import { MemoryHost } from "../../host/node/testing/memory-host.ts";
import { startParty } from "../../host/node/testing/memory-party.ts";
import { PROOF_KEPT_MS } from "../../host/rooms/ports/journal.ts";
import { claimCode } from "../../host/rooms/registry/codes.ts";

const YEAR_MS = 365 * 24 * 60 * 60_000;
const STAKED_EVERY = 50;

async function playEveryGame(parlour) {
  const party = await startParty(parlour, 4);
  const rooms = new Map();
  for (const { id } of GAMES) {
    await party.deal(id);
    // Band Chain's bots can go on for hundreds of names, which people do not.
    for (let step = 0; step < 60 && !party.view.round.isOver; step++)
      await party.step();
    for (const { table } of party.guests)
      if (table?.view && !table.view.outcome) await table.ask("resign");
    for (const { code, record } of parlour.host.rooms.values())
      rooms.set(code, record);
  }
  const [{ record }] = parlour.host.parties.all;
  return { party: record, rooms: [...rooms.values()] };
}

/** Spread over the year, and none pruned yet: the most that a start can meet. */
function copyProofs(database, matches) {
  const played = database.prepare("SELECT match FROM proofs").all();
  const copy = database.prepare(
    "INSERT INTO proofs SELECT ?, ?, proof FROM proofs WHERE match = ?",
  );
  for (let made = played.length; made < matches; made++) {
    const endedAt = Math.round(Date.now() - YEAR_MS * (1 - made / matches));
    const expires = made % STAKED_EVERY === 0 ? null : endedAt + PROOF_KEPT_MS;
    const id = crypto.randomUUID().replaceAll("-", "");
    copy.run(id, expires, played[made % played.length].match);
  }
}

/** `rooms` are finished ones, as pages left open keep them, and `damaged` more that cannot be read. */
export async function ageJournal(data, { matches, rooms, parties, damaged }) {
  const parlour = new MemoryHost(data, { games: GAMES, wallTime: Date.now });
  await parlour.start();
  const played = await playEveryGame(parlour);
  const { database, journal } = parlour;
  const newCode = () => claimCode(parlour.host.services);
  database.exec("BEGIN");
  copyProofs(database, matches);
  for (let made = 0; made < rooms + damaged; made++) {
    const room = played.rooms[made % played.rooms.length];
    const code = await newCode();
    const damage = made >= rooms && { members: null };
    await journal.saveRoom({ ...room, code, party: null, ...damage });
  }
  for (let made = 1; made < parties; made++)
    await journal.saveParty({ ...played.party, code: await newCode() });
  database.exec("COMMIT");
  await parlour.stop();
}
