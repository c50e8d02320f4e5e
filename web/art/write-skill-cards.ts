import { writeFileSync } from "node:fs";
import { ART_FOLDER, skillCards } from "./skill-cards.ts";

for (const [name, card] of skillCards()) {
  writeFileSync(new URL(name, ART_FOLDER), card);
}
