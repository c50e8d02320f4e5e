// Remakes the NFT cards in web/public/art/, from the mascots in web/src/games/bingo/mascots/ and the skins.
// A skill has a still card at each rarity, and an animated one too if it is rare or legendary.
import { writeFileSync } from "node:fs";
import { ART_FOLDER, skillCards } from "./skill-cards.ts";
import { skinCards } from "./skin-cards.ts";

for (const [name, card] of [...skillCards(), ...skinCards()]) {
  writeFileSync(new URL(name, ART_FOLDER), card);
}
