// What earlier versions' users hold. A later version may add to any of it, and change none.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect } from "chai";
import { verifyProof } from "../../host/engine/verify.ts";
import { GAMES } from "../../host/games/index.ts";
import { playOut } from "../support/bingo-play.js";
import { connect, realHost } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { converse } from "./conversation.js";
import { SAVED } from "./saved.js";

/** `actual`, less the fields that `saved` lacks and the sentences, which may be reworded. */
function trimmedTo(saved, actual) {
  if (
    typeof saved !== "object" ||
    typeof actual !== "object" ||
    !saved ||
    !actual
  )
    return actual;
  if (Array.isArray(actual))
    return actual.map((part, index) => trimmedTo(saved[index], part));
  const kept = (key) =>
    key === "message" && actual[key]
      ? saved[key]
      : trimmedTo(saved[key], actual[key]);
  return Object.fromEntries(Object.keys(saved).map((key) => [key, kept(key)]));
}

const expectKept = (saved, actual) =>
  expect(trimmedTo(saved, actual)).to.deep.equal(saved);

for (const version of readdirSync(SAVED)) {
  const read = (name) =>
    JSON.parse(readFileSync(join(SAVED, version, name), "utf8"));
  const proofs = readdirSync(join(SAVED, version, "proofs")).map((name) =>
    read(`proofs/${name}`),
  );

  describe(`what ${version} saved`, function () {
    this.timeout(120_000);

    for (const proof of proofs) {
      it(`verifies as a ${proof.record.game} proof`, () => {
        expect(verifyProof(proof, GAMES).problem).to.equal(undefined);
      });
    }

    it("gets the same answers to a client's conversation", async () => {
      const saved = read("conversation.json");
      expectKept(saved, await converse(saved));
    });

    it("opens as a store: every seat is back, live matches play on, and proofs are served", async () => {
      const data = scratchFolder();
      copyFileSync(
        join(SAVED, version, "journal.sqlite"),
        join(data, "journal.sqlite"),
      );
      // Or they would be pruned, 30 days after they were saved.
      const store = new DatabaseSync(join(data, "journal.sqlite"));
      store.exec("UPDATE proofs SET expires = NULL");
      store.close();
      const running = await realHost({
        data,
        secret: "s",
        limit: { requestsPerSecond: 10_000 },
      });
      for (const proof of proofs) {
        const url = `${running.localUrl}proof/${proof.record.matchId}`;
        const served = await fetch(url, {
          headers: { authorization: "Bearer s" },
        });
        expect(await served.json()).to.deep.equal(proof);
      }
      for (const seats of read("seats.json")) {
        const clients = [];
        for (const { pass, ...saved } of seats) {
          const client = await connect(running.localUrl, "websocket");
          clients.push(client);
          await client.resume(pass);
          const { room, match } = client.state;
          expectKept(saved, {
            room,
            view: match?.view ?? null,
            result: room.match?.result ?? null,
          });
        }
        const { phase, game: id } = seats[0].room;
        if (phase === "playing") {
          const playing = playOut(clients, {
            game: GAMES.find((game) => game.id === id),
          });
          const { turn } = seats[0].view;
          await clients[0].until(({ match }) => match.view.turn > turn);
          await clients[0].request("resign", {});
          expect((await playing)[0].verified).to.equal(true);
        }
        for (const client of clients) client.close();
      }
      await running.stop();
    });
  });
}
