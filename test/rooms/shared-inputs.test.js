import { expect } from "chai";
import * as v from "valibot";
import { bingo } from "../../host/games/bingo/game.ts";
import { sharedInput } from "../../host/rooms/match/shared-inputs.ts";
import { bingoUnderWay, callToTheEnd } from "../support/bingo-play.js";
import { memoryHosts } from "./parlour.js";

const COPYING = v.pipe(
  v.any(),
  v.transform((input) => ({ ...input })),
);

describe("inputs in live logs", () => {
  const open = memoryHosts();

  it("are one frozen object in all the matches that made the same move", async () => {
    const parlour = await open();
    const logged = [];
    for (let count = 0; count < 2; count++) {
      const { mover, code } = await bingoUnderWay(parlour);
      await mover().act({ type: "call", number: 7 });
      logged.push(parlour.host.rooms.get(code).live.match.log.at(-1).input);
    }
    expect(logged[0]).to.deep.equal({ type: "call", number: 7 }).and.be.frozen;
    expect(logged[1]).to.equal(logged[0]);
  });

  it("are left alone when they are long, nested or not JSON", () => {
    for (const input of [
      { name: "x".repeat(64) },
      { board: [1, 2] },
      { number: NaN },
      [1],
    ]) {
      expect(sharedInput(COPYING, input)).to.equal(input).and.not.be.frozen;
    }
  });

  it("never give one match another's negative zero", () => {
    sharedInput(COPYING, { dx: -0 });
    expect(sharedInput(COPYING, { dx: 0 })).to.deep.equal({ dx: 0 });
  });

  for (const [kind, transform] of Object.entries({
    "makes no copy": (input) => input,
    "copies only what it has not seen": (input) =>
      input.seen ? input : { ...input },
    "writes to what it is given": (input) =>
      Object.assign(input, { seen: true }),
  })) {
    it(`can still be written to by a game whose schema ${kind}`, async () => {
      const input = v.pipe(v.any(), v.transform(transform));
      const apply = (state, seat, move, table) => {
        move.seen = true;
        return bingo.apply(state, seat, move, table);
      };
      const parlour = await open({ games: [{ ...bingo, input, apply }] });
      const match = await bingoUnderWay(parlour);
      await callToTheEnd(match);
      expect(match.seats[0].room.match.result.verified).to.equal(true);
    });
  }
});
