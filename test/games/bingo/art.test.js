import { readFileSync } from "node:fs";
import { expect } from "chai";
import { ART_FOLDER, skillCards } from "../../../web/art/skill-cards.ts";

describe("bingo: skill cards", () => {
  const cards = skillCards();

  it("ships what the drawings give (run `node web/art/write-cards.ts` after a change)", () => {
    expect(cards.size).to.equal(25);
    for (const [name, card] of cards) {
      expect(readFileSync(new URL(name, ART_FOLDER), "utf8"), name).to.equal(
        card,
      );
    }
  });

  it("moves only in the animated files", () => {
    for (const [name, card] of cards) {
      expect(card.includes("@keyframes"), name).to.equal(
        name.includes("-animated"),
      );
    }
  });
});
