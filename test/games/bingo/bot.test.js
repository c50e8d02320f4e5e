import { expect } from "chai";
import { Rng } from "../../../host/engine/rng.ts";
import { seedNamed } from "../../../host/engine/seed.ts";
import { STRENGTHS } from "../../../host/engine/set-up.ts";
import { simulate } from "../../../host/engine/simulate.ts";
import { bingo } from "../../../host/games/bingo/game.ts";
import { ALL_BUT_21, bingoTable } from "./table.js";

function play(strengths, mode, matches, onProof) {
  const settings = { mode, turnSeconds: 20 };
  return simulate(bingo, {
    matches,
    seed: "bots",
    strengths,
    settings,
    itemCount: 2,
    onProof,
  });
}

function hardMove({ seat, view }) {
  const mind = { seat, strength: "hard", rng: new Rng(seedNamed("mind")) };
  return bingo.bot(view, mind).input;
}

describe("bingo: bots", () => {
  for (const mode of ["casual", "practice"]) {
    for (const pair of [
      ["hard", "medium"],
      ["medium", "easy"],
    ]) {
      it(`${pair.join(" beats ")} in at least 60% of ${mode} matches`, () => {
        const first = play(pair, mode, 100).winsBySeat[0];
        const second = play(pair.toReversed(), mode, 100).winsBySeat[1];
        expect(first + second).to.be.at.least(120);
      });
    }
  }

  for (const strength of STRENGTHS) {
    it(`${strength} uses all five skills, and never runs out of time`, () => {
      const used = new Set();
      play([strength, strength, strength], "practice", 20, ({ record }) => {
        for (const { kind, input } of record.log) {
          expect(kind).to.equal("input");
          if (input.effect) used.add(input.effect);
          if (input.nullify) used.add("NULLIFY");
        }
      });
      expect([...used]).to.have.members(Object.keys(bingo.items.effects));
    });
  }

  it("takes a winning call without risking a skill", () => {
    const table = bingoTable(
      { ann: ["GHOST_CALL"], bo: ["NULLIFY"] },
      { opener: 1 },
    );
    table.callAll(ALL_BUT_21);
    expect(hardMove(table.ann)).to.eql({ type: "call", number: 21 });
  });

  it("saves Double Call until two calls win", () => {
    const table = bingoTable({ ann: ["DOUBLE_CALL"], bo: [] });
    expect(hardMove(table.ann).type).to.equal("call");
    table.callAll(ALL_BUT_21.slice(0, 16));
    for (let move = 0; move < 3; move++) table.ann.send(hardMove(table.ann));
    expect(table.ann.view.outcome.winner).to.equal(0);
  });

  it("keeps Nullify for a Wild Daub still to come, and then spends it", () => {
    const table = bingoTable({
      ann: ["GHOST_CALL", "WILD_DAUB"],
      bo: ["NULLIFY"],
    });
    table.ann.useSkill("GHOST_CALL", { number: 1 });
    expect(hardMove(table.bo).nullify).to.be.false;
    table.bo.pass();
    table.bo.call(2);
    table.ann.useSkill("WILD_DAUB", { cell: 12 });
    expect(hardMove(table.bo).nullify).to.be.true;
  });

  it("brings as many skills as the person, and none to Casual", () => {
    const mind = { seat: 1, strength: "easy", rng: new Rng(seedNamed("kit")) };
    const brought = (mode, count) =>
      bingo.equipBot({ mode }, count, mind).effects.length;
    expect([0, 1, 2].map((count) => brought("standard", count))).to.eql([
      0, 1, 2,
    ]);
    expect(brought("casual", 2)).to.equal(0);
  });
});

describe("bingo: the loadout study", () => {
  it("rates all ten pairs against the others and against none", () => {
    const { loadouts } = play(["hard", "hard"], "practice", 100);
    const total = (rivals, figure) =>
      loadouts.reduce((sum, row) => sum + row[rivals][figure], 0);
    expect(loadouts).to.have.length(10);
    expect(total("againstOthers", "wins") * 2).to.equal(
      total("againstOthers", "matches"),
    );
    expect(total("againstNone", "matches")).to.equal(100);
    expect(total("againstNone", "wins")).to.be.above(70);
  });

  it("has nothing to rate in Casual", () => {
    expect(play(["easy", "easy"], "casual", 5).loadouts).to.be.empty;
  });
});
