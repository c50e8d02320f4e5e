import { expect } from "chai";
import { fightTable } from "./table.js";

describe("Dogfight intent", () => {
  let table, ann, bo;
  beforeEach(() => {
    table = fightTable({ round: 2 });
    ({ ann, bo } = table);
    ann.holds("cannon-burst", "snap-shot", "jink", "patch-up", "climb");
  });

  it("shows everyone the kinds, and no card", () => {
    ann.declare("defend", "attack");
    expect(table.match.events(1)).to.deep.equal([
      { type: "declared", seat: 0, kinds: ["defend", "attack"] },
    ]);
    expect(bo.view.fighters[0].intent).to.deep.equal({
      kinds: ["defend", "attack"],
      done: 0,
      carried: false,
    });
  });

  it("accepts plays only in the order named, and frees them once fulfilled", () => {
    ann.declare("defend", "attack");
    expect(ann.triesCard("snap-shot").code).to.equal("out-of-order");
    ann.play("jink");
    expect(ann.triesCard("climb").code).to.equal("out-of-order");
    ann.play("snap-shot", "climb");
  });

  it("must be met by the hand", () => {
    expect(
      ann.tries({ type: "declareIntent", kinds: ["status", "status"] }),
    ).to.deep.equal({
      code: "intent-not-in-hand",
      message: "That needs 2 status cards, and you hold 1.",
    });
  });

  it("cannot be changed while it stands", () => {
    ann.declare("attack");
    expect(
      ann.tries({ type: "declareIntent", kinds: ["defend"] }).code,
    ).to.equal("intent-stands");
    ann.play("snap-shot").declare("defend");
  });

  it("gives no bonus in the turn it was declared", () => {
    ann.declare("attack").play("cannon-burst");
    expect(bo.fighter.hull).to.equal(85);
  });

  it("lapses when the turn ends with it half played", () => {
    ann.declare("attack", "attack").play("snap-shot").endTurn();
    expect(ann.fighter.intent).to.equal(null);
  });

  it("carries if untouched, adding 10% to damage, shield and repair", () => {
    ann.declare("attack", "defend", "defend").endTurn();
    bo.endTurn();
    ann.play("cannon-burst", "jink", "patch-up");
    expect(bo.fighter.hull).to.equal(100 - 17);
    expect(ann.status("shield").stacks).to.equal(10);
    expect(ann.fighter.hull).to.equal(100 + 13);
  });

  it("adds nothing to the cards played after it", () => {
    ann.declare("defend").endTurn();
    bo.endTurn();
    ann.play("jink", "cannon-burst");
    expect(bo.fighter.hull).to.equal(85);
  });

  it("carries when the clock ends the turn, and only once", () => {
    ann.declare("attack");
    table.wait(30_000);
    expect(ann.fighter.intent.carried).to.equal(true);
    ann.endTurn();
    expect(ann.fighter.intent).to.equal(null);
  });

  it("lapses with a stunned turn", () => {
    ann.declare("attack").endTurn();
    bo.flies("star-shell").endTurn();
    expect(ann.fighter.intent).to.equal(null);
  });

  it("can be answered by the cards that read it", () => {
    ann.declare("attack").endTurn();
    bo.flies("break-turn", "lead-the-target");
    expect(bo.status("shield").stacks).to.equal(11);
    expect(ann.fighter.hull).to.equal(100 - 17);
    bo.endTurn();
    ann.flies("snap-shot", "break-turn");
    expect(ann.status("shield").stacks).to.equal(6);
  });
});
