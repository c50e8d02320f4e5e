import { expect } from "chai";
import { ALPHABET, POWERUP_TYPES } from "../../../host/games/bands/public.ts";
import { bandsTable } from "./table.js";

describe("Band Chain: powerups", () => {
  for (const type of POWERUP_TYPES) {
    it(`refuses ${type} on the first move, off turn and a second time`, () => {
      const names = [...ALPHABET].flatMap((letter) => [
        `${letter}1a`,
        `${letter}2a`,
        `${letter}3a`,
      ]);
      const table = bandsTable({ names });
      const { ann, bo } = table;
      expect(ann.use(type, "A1a")).to.equal("first-move");
      table.chain("A1a");
      expect(ann.use(type, "A1a")).to.equal("not-your-turn");
      bo.reveal();
      expect(bo.use(type, "A1a")).to.equal(undefined);
      if (type !== "mirror") table.chain(`${bo.view.requiredLetter}2a`);
      table.chain("A3a");
      expect(bo.use(type, "A1a")).to.equal("powerup-used");
      expect(bo.view.powerupsUsed).to.eql([[], [type]]);
    });
  }

  it("allows all four in one turn", () => {
    const { bo } = bandsTable().chain("ABBA");
    const refusals = ["addTime", "scrambler", "zapper", "mirror"].map((type) =>
      bo.use(type, "ABBA"),
    );
    expect(refusals).to.eql(Array(4).fill(undefined));
  });

  it("gives a seat only what it brought, where powerups are owned", () => {
    const { bo } = bandsTable({
      settings: { powerups: "owned" },
      items: [["MIRROR"], ["ADD_TIME"]],
    }).chain("ABBA");
    expect(bo.use("mirror")).to.equal("powerup-not-brought");
    expect(bo.use("addTime")).to.equal(undefined);
  });

  describe("Add Time", () => {
    it("adds 10 s to the time left and to the maximum, for this turn", () => {
      const table = bandsTable().chain("ABBA");
      const { ann, bo } = table;
      bo.reveal();
      table.wait(20_000);
      bo.use("addTime");
      expect([bo.msLeft, bo.view.currentTimerMaxMs]).to.eql([20_000, 40_000]);
      table.chain("AC/DC");
      expect([ann.msLeft, ann.view.currentTimerMaxMs]).to.eql([30_000, 30_000]);
    });

    it("sends everyone timerStarted, and no timerCleared", () => {
      const { ann, bo, spectator } = bandsTable().chain("ABBA");
      bo.reveal();
      for (const viewer of [ann, bo, spectator]) viewer.hear();
      bo.use("addTime");
      for (const viewer of [ann, bo, spectator]) {
        expect(viewer.hear()).to.eql([
          { type: "powerupUsed", seat: 1, powerupType: "addTime" },
          { type: "timerStarted", timer: viewer.view.timer },
        ]);
      }
    });

    it("lengthens the clock that Reveal will start, and reveals nothing", () => {
      const { bo, wait } = bandsTable().chain("ABBA");
      bo.use("addTime");
      expect(bo.chain).to.be.empty;
      wait(11_000);
      expect(bo.msLeft).to.equal(39_000);
    });

    it("stops at 60 s, and is refused there", () => {
      const boWith = (turnSeconds) =>
        bandsTable({ settings: { turnSeconds } }).chain("ABBA").bo;
      const bo = boWith(55);
      bo.use("addTime");
      expect(bo.msLeft).to.equal(60_000);
      expect(boWith(60).use("addTime")).to.equal("timer-at-most");
    });
  });

  describe("Zapper", () => {
    it("lets either player play a band again, once", () => {
      const table = bandsTable().chain("ABBA", "AC/DC", "Cher", "Roxy Music");
      const { ann, bo } = table;
      ann.use("zapper", "Roxy Music");
      expect(ann.view.zappedBands, "not yet seen").to.be.empty;
      ann.use("zapper", "Cher");
      expect(bo.view.zappedBands).to.eql(["Cher"]);
      table.chain("Cher");
      bo.reveal();
      bo.use("zapper", "Roxy Music");
      table.chain("Roxy Music");
      expect(ann.play("Cher")).to.equal("already-played");
      expect(ann.view.zappedBands).to.be.empty;
    });

    it("frees a band for the opponent too, but not from the letter rule", () => {
      const table = bandsTable().chain("ABBA", "AC/DC");
      table.ann.use("zapper", "ABBA");
      expect(table.ann.play("ABBA")).to.equal("wrong-letter");
      table.ann.play("Cinderella");
      table.ann.ask();
      table.bo.answer(true);
      expect(table.bo.play("abba")).to.equal(undefined);
    });

    it("needs a target that was played and is not zapped", () => {
      const table = bandsTable().chain("ABBA");
      const { ann, bo } = table;
      expect(bo.use("zapper", "ABBA")).to.equal("nothing-to-zap");
      table.chain("AC/DC", "Cher");
      expect(bo.use("zapper")).to.equal("target-needed");
      expect(bo.use("zapper", "Sade")).to.equal("band-not-played");
      bo.use("zapper", "ABBA");
      table.chain("Roxy Music");
      expect(ann.use("zapper", "ABBA")).to.equal("band-already-zapped");
    });
  });

  describe("Mirror", () => {
    it("plays the opponent's band past the letter and duplicate rules, and passes the turn", () => {
      const { ann, bo } = bandsTable().chain("Cher");
      bo.use("mirror");
      ann.reveal();
      expect(ann.view.chain[1]).to.include({
        name: "Cher",
        seat: 1,
        powerup: "mirror",
      });
      expect(ann.view).to.include({ mover: 0, requiredLetter: "R" });
    });

    it("leaves a zap in place and clears a scrambled letter", () => {
      const { ann, bo } = bandsTable().chain("Cher");
      bo.use("scrambler");
      bo.use("zapper", "Cher");
      bo.use("mirror");
      ann.reveal();
      expect(ann.view).to.deep.include({
        zappedBands: ["Cher"],
        activeScramblerLetter: null,
        requiredLetter: "R",
      });
    });

    it("ends a look-up that is under way", () => {
      const { bo, match } = bandsTable().chain("Cher");
      bo.reveal();
      bo.type("Roxy Music");
      bo.use("mirror");
      expect(match.question).to.equal(null);
    });
  });

  describe("Scrambler", () => {
    it("can give any letter but the current one", () => {
      const letters = Array.from({ length: 200 }, (_, seed) => {
        const { bo } = bandsTable({ seed: `${seed}`, names: ["ABBA"] }).chain(
          "ABBA",
        );
        bo.use("scrambler");
        return bo.view.activeScramblerLetter;
      });
      expect([...new Set(letters)].sort()).to.eql(ALPHABET.slice(1));
    });

    it("reveals, and holds until a band starts with its letter", () => {
      const { ann, bo } = bandsTable({
        names: ALPHABET.map((letter) => `${letter} Tones`),
      }).chain("A Tones");
      bo.use("scrambler");
      expect(bo.chain).to.eql(["A Tones"]);
      expect(bo.play("S Tones")).to.equal("wrong-letter");
      expect(bo.play(`${bo.view.activeScramblerLetter} Tones`)).to.equal(
        undefined,
      );
      ann.reveal();
      expect(ann.view).to.include({
        activeScramblerLetter: null,
        requiredLetter: "S",
      });
    });
  });
});
