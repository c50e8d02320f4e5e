import { expect } from "chai";
import { bingoDraft, bingoTable, IN_ORDER, SCATTERED } from "./table.js";

const AIMS = {
  WILD_DAUB: [{ cell: 3 }, { cell: 17 }],
  GHOST_CALL: [{ number: 4 }, { number: 18 }],
  CELL_SWAP: [
    { from: 3, to: 4 },
    { from: 17, to: 0 },
  ],
};

/** All that reaches Bo and a spectator while Ann casts, refusals included. */
function overheard(effect, aim, answer) {
  const table = bingoTable({ ann: [effect], bo: ["NULLIFY", "GHOST_CALL"] });
  const { ann, bo, spectator } = table;
  const steps = [
    () => ann.useSkill(effect, aim),
    () => bo.tries.call(4),
    () => bo.tries[answer](),
    () => void ann.tries.call(10),
    () => bo.tries.useSkill("GHOST_CALL", { number: 4 }),
    () => table.wait(20_000),
  ];
  return steps.map((step) => [
    step(),
    bo.events,
    bo.view,
    spectator.events,
    spectator.view,
  ]);
}

describe("bingo: secrets", () => {
  for (const [effect, [one, other]] of Object.entries(AIMS)) {
    for (const answer of ["pass", "nullify"]) {
      it(`tells nobody else where ${effect} was aimed, on a ${answer}`, () => {
        expect(overheard(effect, one, answer)).to.eql(
          overheard(effect, other, answer),
        );
      });
    }
  }

  it("keeps the caster's own aim in their view, for a reload", () => {
    const { ann, bo } = bingoTable({ ann: ["WILD_DAUB"], bo: ["NULLIFY"] });
    ann.useSkill("WILD_DAUB", { cell: 3 });
    expect(ann.view.pending.cast.cell).to.equal(3);
    bo.pass();
    expect(ann.view.notes[0].cast.cell).to.equal(3);
  });

  it("lets a rival call a ghosted number as if nothing had happened", () => {
    const [hit, miss] = [7, 8].map((number) => {
      const { ann, bo } = bingoTable({ ann: ["GHOST_CALL"], bo: [] });
      ann.useSkill("GHOST_CALL", { number });
      bo.call(7);
      return [bo.events, bo.view];
    });
    expect(hit).to.eql(miss);
  });

  it("gives someone who rejoins or starts watching no trace of another's board", () => {
    const [one, other] = [IN_ORDER, SCATTERED].map((board) => {
      const table = bingoTable({ ann: [], bo: [] }, { boards: [board] });
      table.callAll([1, 2, 3]);
      return [table.bo.view, table.spectator.view];
    });
    expect(one).to.eql(other);
    expect(one[1]).to.include({ card: null, cards: null });
  });

  it("hides loadouts until play starts, then shows them with their charges", () => {
    const table = bingoDraft({ ann: ["WILD_DAUB"], bo: ["NULLIFY"] });
    expect(table.ann.view.players[0].skills).to.have.length(1);
    expect(table.bo.view.players[0].skills).to.be.empty;
    expect(table.spectator.view.players[0].skills).to.be.empty;
    table.wait(45_000);
    expect(table.bo.view.players[0].skills).to.eql([
      { effect: "WILD_DAUB", charges: 1, rarity: null },
    ]);
  });

  it("shows every board when the match ends", () => {
    const { ann, bo, spectator } = bingoTable({ ann: ["WILD_DAUB"], bo: [] });
    ann.useSkill("WILD_DAUB", { cell: 3 });
    bo.leave();
    expect(spectator.view.cards).to.eql([
      { board: IN_ORDER, ghosted: [], daubed: [3] },
      { board: SCATTERED, ghosted: [], daubed: [] },
    ]);
  });
});
