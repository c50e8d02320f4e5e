import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../host/node/package-root.ts";
import { PAGES, regenerated } from "./generated.js";

for (const page of PAGES) {
  writeFileSync(join(packageRoot, page), await regenerated(page));
}
