import { expect } from "chai";
import { bands } from "../../../host/games/bands/game.ts";
import { memoryHost } from "../../support/memory-host.js";

const play = (bandName) => ({ type: "playBand", bandName });
const use = (powerupType, targetBandName) => ({
  type: "usePowerup",
  powerupType,
  targetBandName,
});
const REVEAL = { type: "revealBand" };

describe("Band Chain: what other connections are sent", () => {
  const hosts = [];
  afterEach(() =>
    Promise.all(hosts.splice(0).map((parlour) => parlour.stop())),
  );

  /** The mover has just revealed Sparks, the only band so far. */
  async function secondTurn(wiring) {
    const parlour = await memoryHost({ games: [bands], ...wiring });
    hosts.push(parlour);
    const { code, seats } = await parlour.startMatch("bands");
    const { opener } = seats[0].view;
    const [opponent, mover] = [seats[opener], seats[1 - opener]];
    const spectator = await parlour.spectator(code);
    await opponent.act(play("Sparks"));
    await mover.act(REVEAL);
    return { parlour, mover, opponent, spectator };
  }

  /** All that the others get from these moves, and from reloading afterwards, until Reveal. */
  async function framesAfter(...inputs) {
    const { mover, opponent, spectator } = await secondTurn();
    for (const input of [use("zapper", "Sparks"), ...inputs]) {
      expect(await mover.act(input)).to.equal(undefined);
    }
    expect(opponent.view.turn).to.equal(3);
    await opponent.act(use("addTime"));
    for (const person of [opponent, spectator]) {
      await person.drop();
      await person.comeBack();
    }
    // Greetings sign a fresh challenge.
    const frames = [...opponent.frames, ...spectator.frames]
      .filter((frame) => !frame.includes('"signature"'))
      .join("\n");
    await opponent.act(REVEAL);
    return { frames, revealed: spectator.view.chain[1].name };
  }

  it("holds neither the band nor its last letter before Reveal", async () => {
    const { frames, revealed } = await framesAfter(play("Soft Cell"));
    expect(revealed).to.equal("Soft Cell");
    expect(frames)
      .to.include("Sparks")
      .and.not.match(/soft ?cell|"L"/i);
  });

  for (const [what, inputs, band] of [
    ["another band", [play("Slayer")], "Slayer"],
    ["Mirror", [use("mirror")], "Sparks"],
    ["a band that uses up a zap", [play("Sparks")], "Sparks"],
    [
      "refused tries before the band",
      [play("Cher"), play("Sausage Rollers"), play("Sade")],
      "Sade",
    ],
  ]) {
    it(`is the same for ${what}`, async () => {
      const plain = await framesAfter(play("Sade"));
      const other = await framesAfter(...inputs);
      expect(other.revealed).to.equal(band);
      expect(other.frames).to.equal(plain.frames);
    });
  }

  it("is nothing during a slow look-up, which holds the mover's clock", async () => {
    let answer;
    const lookUp = (question) =>
      question.typed === "Sparks"
        ? bands.facts.lookUp(question)
        : new Promise(
            (resolve) => (answer = () => resolve(bands.facts.lookUp(question))),
          );
    const { parlour, mover, opponent, spectator } = await secondTurn({
      services: { bands: lookUp },
    });
    const sent = () => [opponent.frames.length, spectator.frames.length];
    const before = sent();
    await mover.act(play("Sausage Rollers"));
    await parlour.advance(4000);
    answer();
    await parlour.advance(29_000);
    expect(mover.view.tries.refused.code).to.equal("not-known");
    expect(sent()).to.eql(before);
    await parlour.advance(1000);
    expect(opponent.view.outcome.reason).to.equal("out-of-time");
  });
});
