import { expect } from "chai";
import { bingo } from "../../host/games/bingo/game.ts";
import { overBadNetwork } from "../soak/bad-network.js";

describe("a network that loses one packet in ten", function () {
  this.timeout(240_000);

  it("carries a match to its end, through a partition long enough to be noticed", async () => {
    const { endings } = await overBadNetwork({
      matches: 1,
      partitionMs: 10_000,
      games: [bingo],
    });
    expect(endings[0]).to.match(/^bingo: (bingo|tie)/);
  });
});
