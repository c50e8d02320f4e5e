import { expect } from "chai";
import * as v from "valibot";
import { bingo } from "../../host/games/bingo/game.ts";
import { sharedInput } from "../../host/rooms/match/shared-inputs.ts";
import { bingoUnderWay, callToTheEnd } from "../support/bingo-play.js";
import { memoryHosts } from "./parlour.js";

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
      expect(sharedInput(input)).to.equal(input).and.not.be.frozen;
    }
  });

  it("can still be written to by a game whose schema makes no copy", async () => {
    const apply = (state, seat, input, table) => {
      input.seen = true;
      return bingo.apply(state, seat, input, table);
    };
    const parlour = await open({
      games: [{ ...bingo, input: v.any(), apply }],
    });
    const match = await bingoUnderWay(parlour);
    await callToTheEnd(match);
    expect(match.seats[0].room.match.result.verified).to.equal(true);
  });
});
