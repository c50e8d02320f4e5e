import { readFileSync } from "node:fs";
import { expect } from "chai";
import { check } from "../../../host/engine/schema.ts";
import { dogfight } from "../../../host/games/dogfight/game.ts";
import {
  AIRCRAFT,
  AIRCRAFT_IDS,
  CARD_IDS,
  CARDS,
  cardText,
  readyKit,
  STATUSES,
  traitText,
} from "../../../host/games/dogfight/public.ts";

const textOf = (card) => cardText(card).join(" ");

describe("Dogfight's cards and decks", () => {
  it("has at least 36 cards, each in a ready deck", () => {
    expect(CARD_IDS.length).to.be.at.least(36);
    const flown = new Set(AIRCRAFT_IDS.flatMap((id) => AIRCRAFT[id].readyDeck));
    expect([...flown]).to.have.members(CARD_IDS);
  });

  it("uses every status, and the bank", () => {
    const effects = Object.values(CARDS).flatMap((card) => card.effects);
    expect(
      effects.map(({ does, status }) => status?.id ?? does),
    ).to.include.members([...Object.keys(STATUSES), "bank"]);
  });

  it("writes a card's text from its effects", () => {
    expect(textOf("head-on-pass")).to.equal("Deal 22. Lose 7 hull.");
    expect(textOf("immelmann")).to.equal("Gain Evade 60% ×2 for 2 turns.");
    expect(textOf("fuel-leak")).to.equal("Inflict Bleed 6 for 3 turns.");
  });

  it("is described as it is in the manual", () => {
    const manual = readFileSync(
      new URL("../../../docs/dogfight.md", import.meta.url),
      "utf8",
    ).replace(/ +/g, " ");
    for (const card of CARD_IDS) {
      const { name, kind, cost } = CARDS[card];
      expect(manual).to.include(
        `| ${name} | ${kind} | ${cost} | ${textOf(card)} |`,
      );
    }
    for (const { name, hull, trait } of Object.values(AIRCRAFT)) {
      expect(manual).to.include(`| ${name} | ${hull} | ${traitText(trait)} |`);
    }
    for (const { name, mostStacks, fades } of Object.values(STATUSES)) {
      expect(manual).to.include(`| ${name} | ${mostStacks} | ${fades} |`);
    }
  });

  it("accepts each ready deck, and gives the Kestrel's by default", () => {
    for (const id of AIRCRAFT_IDS)
      expect(check(dogfight.kit, readyKit(id)).value).to.deep.equal(
        readyKit(id),
      );
    expect(check(dogfight.kit, undefined).value).to.deep.equal(
      readyKit("kestrel"),
    );
  });

  const { deck } = readyKit("kestrel");
  const kestrel = (...first) => ({
    aircraft: "kestrel",
    deck: [...first, ...deck.slice(first.length)],
  });
  const illegal = [
    [null, "Choose one of the four aircraft."],
    [{ aircraft: "__proto__", deck }, "Choose one of the four aircraft."],
    [
      { aircraft: "kestrel", deck: "twenty cards, honest" },
      "A deck is a list of cards.",
    ],
    [
      { aircraft: "kestrel", deck: deck.slice(1) },
      "A deck holds exactly 20 cards, and this one has 19.",
    ],
    [kestrel("constructor"), "This deck holds a card that does not exist."],
    [kestrel("blockbuster"), "The Kestrel cannot carry Blockbuster."],
    [
      kestrel("patch-up", "patch-up", "patch-up"),
      "A deck holds at most 2 copies of Patch Up.",
    ],
    [
      kestrel("star-shell", "star-shell"),
      "A deck holds at most 1 copy of Star Shell.",
    ],
  ];
  for (const [kit, problem] of illegal) {
    it(`refuses a kit with "${problem}"`, () => {
      expect(check(dogfight.kit, kit)).to.deep.equal({ ok: false, problem });
    });
  }
});
