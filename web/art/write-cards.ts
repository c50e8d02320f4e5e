import { writeFileSync } from "node:fs";
import { ART_FOLDER, skillCards } from "./skill-cards.ts";
import { skinCards } from "./skin-cards.ts";

for (const [name, card] of [...skillCards(), ...skinCards()]) {
  writeFileSync(new URL(name, ART_FOLDER), card);
}
