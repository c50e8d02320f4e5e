// Saves what this version's users would hold: `node test/compatibility/record.js NAME` writes
// test/fixtures/saved/NAME. Run it once for each new format, and never over an old folder.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Rng } from "../../host/engine/rng.ts";
import { seedNamed } from "../../host/engine/seed.ts";
import { GAMES } from "../../host/games/index.ts";
import { memoryHost } from "../support/memory-host.js";
import { converse, SCRIPT } from "./conversation.js";
import { SAVED } from "./saved.js";

const TABLES = {
  bingo: {
    settings: { mode: "practice" },
    seats: [{ effects: ["WILD_DAUB", "NULLIFY"] }],
    bots: ["hard"],
  },
};
const UNFINISHED_STEPS = 5;

const folder = join(SAVED, process.argv[2] ?? "");
if (existsSync(folder)) throw new Error("Give the name of a new folder.");
mkdirSync(join(folder, "proofs"), { recursive: true });
const save = (name, value) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value)}\n`);

async function play(parlour, game, { seats }, steps) {
  const rng = new Rng(seedNamed(game.id));
  for (let step = 0; step < steps && !seats[0].view.outcome; step++) {
    const [seat] = seats[0].view.waitingOn;
    const move =
      seats[seat] &&
      game.bot(seats[seat].view, { seat, strength: "medium", rng });
    if (move) await seats[seat].act(move.input);
    await parlour.advance(move ? 100 : 1000);
  }
}

const parlour = await memoryHost();
const rooms = [];
for (const game of GAMES) {
  const finished = await parlour.startMatch(game.id, TABLES[game.id]);
  await play(parlour, game, finished, Infinity);
  save(
    `proofs/${game.id}.json`,
    await parlour.journal.proof(finished.seats[0].room.match.id),
  );
  rooms.push(finished);
}
for (const game of GAMES) {
  rooms.push(await parlour.startMatch(game.id));
  await play(parlour, game, rooms.at(-1), UNFINISHED_STEPS);
}
rooms.push(await parlour.openRoom("dogfight"));
const seatsOf = ({ code, seats }) =>
  seats.map(({ client, room }) => ({
    pass: client.pass,
    room: {
      code,
      game: room.game,
      phase: room.phase,
      settings: room.settings,
      you: room.you,
    },
    view: client.state.match?.view ?? null,
    result: room.match?.result ?? null,
  }));
save("seats.json", rooms.map(seatsOf));
await parlour.halt();
copyFileSync(
  join(parlour.dataDir, "journal.sqlite"),
  join(folder, "journal.sqlite"),
);
save("conversation.json", await converse(SCRIPT));
process.exit();
