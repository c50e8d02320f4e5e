import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

function nearestPackage(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  const parent = dirname(folder);
  if (parent === folder) throw new Error("Parlour's package.json is missing.");
  return nearestPackage(parent);
}

/** The checkout or the installed package, whether this runs from source or from dist/. */
export const packageRoot = nearestPackage(import.meta.dirname);

export const WEB_APP = join(packageRoot, "dist", "web");
