import { expect } from "chai";
import { AIRCRAFT } from "../../../host/games/dogfight/public.ts";
import { fightTable } from "./table.js";

describe("Dogfight turns", () => {
  it("starts a turn with 5 points, 5 cards and 15 seconds", () => {
    const { view } = fightTable().ann;
    expect(view).to.include({ points: 5, round: 1, active: 0 });
    expect(view.hand).to.have.length(5);
    expect(view.timer.endsAt).to.equal(15_000);
  });

  it("keeps unplayed cards and tops the hand up, but loses unspent points", () => {
    const { ann, bo } = fightTable({ round: 2 });
    ann.holds("jink", "ram", "blockbuster").play("jink").endTurn();
    bo.endTurn();
    expect(ann.view.points).to.equal(5);
    expect(ann.cards)
      .to.have.length(5)
      .and.include.members(["ram", "blockbuster"]);
  });

  it("pays the bank out in the next round, and then clears it", () => {
    const { ann, bo } = fightTable({ round: 2 });
    ann.flies("climb");
    expect([ann.view.points, ann.fighter.bank]).to.deep.equal([3, 3]);
    ann.endTurn();
    bo.endTurn();
    expect([ann.view.points, ann.fighter.bank]).to.deep.equal([8, 0]);
    ann.endTurn();
    bo.endTurn();
    expect(ann.view.points).to.equal(5);
  });

  it("caps the bank at 9", () => {
    const { ann, bo } = fightTable({ round: 2 });
    ann.fighter.bank = 8;
    ann.flies("climb").endTurn();
    bo.endTurn();
    expect(ann.view.points).to.equal(14);
  });

  it("draws no further than six cards", () => {
    const { ann, bo } = fightTable({ round: 2 });
    ann.endTurn();
    bo.holds("full-throttle", ...Array(5).fill("jink")).play("full-throttle");
    expect(bo.cards).to.have.length(6);
  });

  it("reshuffles the discards when the deck is empty", () => {
    const { ann, bo, match } = fightTable({ round: 2 });
    Object.assign(match.state.piles[0], {
      deck: [],
      discards: Array(6).fill("ram"),
    });
    ann.holds().endTurn();
    bo.endTurn();
    expect(ann.cards).to.deep.equal(Array(5).fill("ram"));
    expect(ann.view.fighters[0]).to.include({ deckCount: 1, discardCount: 0 });
  });

  it("ends a turn that runs out of time, and costs nothing else", () => {
    const table = fightTable({ round: 2 });
    const before = table.ann.flies("climb").view;
    table.wait(15_000);
    expect(table.ann.view).to.deep.include({
      active: 1,
      hand: before.hand,
      outcome: null,
    });
    expect(table.ann.fighter).to.include({ hull: 100, bank: 3 });
  });

  describe("the second seat", () => {
    it("draws one extra card, once", () => {
      const { ann, bo } = fightTable();
      expect(bo.cards).to.have.length(6);
      ann.endTurn();
      bo.flies("jink").endTurn();
      ann.endTurn();
      expect(bo.cards).to.have.length(5);
    });

    it("takes half damage in round one only", () => {
      const { ann, bo } = fightTable();
      ann.flies("cannon-burst").endTurn();
      expect(bo.fighter.hull).to.equal(93);
      bo.flies("cannon-burst").endTurn();
      expect(ann.fighter.hull).to.equal(85);
      ann.flies("cannon-burst");
      expect(bo.fighter.hull).to.equal(78);
    });

    it("takes half from Bleed and Counter too", () => {
      const { ann, bo } = fightTable();
      bo.has("bleed", 3, 2);
      ann.has("counter", 4).endTurn();
      bo.flies("snap-shot");
      expect(bo.fighter.hull).to.equal(100 - 3 - 2);
    });

    it("faces no status card in the opening turn, and may play one itself", () => {
      const { ann, bo } = fightTable();
      expect(ann.holds("star-shell").triesCard("star-shell").code).to.equal(
        "opening-turn",
      );
      ann.endTurn();
      bo.flies("smoke-trail");
    });

    it("is seat 0 when seat 1 opens", () => {
      const { ann } = fightTable({ opener: 1 });
      expect(ann.cards).to.have.length(6);
      expect(ann.view.waitingOn).to.deep.equal([1]);
    });
  });

  describe("the end", () => {
    it("comes when a hull reaches zero", () => {
      const { ann, bo, match } = fightTable({ round: 2 });
      bo.fighter.hull = 8;
      ann.flies("snap-shot");
      expect(match.outcome).to.deep.equal({ winner: 0, reason: "shot-down" });
    });

    it("goes to whoever played the card that brought both down", () => {
      const { ann, bo, match } = fightTable({ round: 2 });
      ann.fighter.hull = bo.fighter.hull = 2;
      ann.has("counter", 4).endTurn();
      bo.flies("snap-shot");
      expect(match.outcome).to.deep.equal({ winner: 1, reason: "both-down" });
    });

    it("goes against a pilot brought down by its own card", () => {
      const { ann, match } = fightTable({ round: 2 });
      ann.fighter.hull = 1;
      ann.flies("head-on-pass");
      expect(match.outcome.winner).to.equal(1);
    });

    it("goes to the higher share of hull after round 16, not the higher figure", () => {
      const { ann, bo, match } = fightTable({
        round: 16,
        aircraft: ["ironside", "hornet"],
      });
      ann.fighter.hull = AIRCRAFT.ironside.hull - 10;
      bo.fighter.hull = AIRCRAFT.hornet.hull - 1;
      expect(ann.fighter.hull).to.be.above(bo.fighter.hull);
      ann.endTurn();
      expect(match.outcome).to.equal(null);
      bo.endTurn();
      expect(match.outcome).to.deep.equal({ winner: 1, reason: "hull" });
    });

    it("is a draw on equal shares", () => {
      const { ann, bo, match } = fightTable({ round: 16 });
      ann.endTurn();
      bo.endTurn();
      expect(match.outcome).to.deep.equal({ winner: null, reason: "level" });
    });
  });

  describe("refusals", () => {
    const cases = [
      [
        "a fourth action",
        { type: "dealDamage", amount: 99 },
        "bad-input",
        /only actions/,
      ],
      [
        "a card not in hand",
        { type: "playCard", id: 99 },
        "card-not-in-hand",
        /not in your hand/,
      ],
      [
        "an empty intent",
        { type: "declareIntent", kinds: [] },
        "bad-input",
        /1 to 5/,
      ],
      [
        "an intent of six",
        { type: "declareIntent", kinds: Array(6).fill("attack") },
        "bad-input",
        /1 to 5/,
      ],
      [
        "an intent that names a card",
        { type: "declareIntent", kinds: ["jink"] },
        "bad-input",
        /attack, defend or status/,
      ],
    ];
    for (const [what, input, code, message] of cases) {
      it(`turns down ${what}`, () => {
        const refusal = fightTable().ann.tries(input);
        expect(refusal.code).to.equal(code);
        expect(refusal.message).to.match(message);
      });
    }

    it("turns down a card that costs too much", () => {
      expect(
        fightTable().ann.holds("blockbuster").triesCard("blockbuster"),
      ).to.deep.equal({
        code: "too-few-points",
        message: "Blockbuster costs 7, and you have 5.",
      });
    });

    it("turns down every action out of turn", () => {
      const { bo } = fightTable();
      bo.holds("jink");
      expect(bo.triesCard("jink").code).to.equal("not-your-turn");
      expect(bo.tries({ type: "endTurn" }).code).to.equal("not-your-turn");
      expect(
        bo.tries({ type: "declareIntent", kinds: ["defend"] }).code,
      ).to.equal("not-your-turn");
    });

    it("plays a card once when it is sent twice, though its twin is in hand", () => {
      const { ann } = fightTable();
      const input = {
        type: "playCard",
        id: ann.holds("jink", "jink").view.hand[0].id,
      };
      ann.tries(input);
      expect(ann.tries(input).code).to.equal("card-not-in-hand");
    });
  });
});
