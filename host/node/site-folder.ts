import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE_PATHS } from "../chain/art.ts";
import { decodeAnyEncoding } from "../protocol/any-encoding.ts";
import { lineOfJsonFault } from "../protocol/json-text.ts";
import type { PageConfig } from "../protocol/page-config.ts";

/** What a new repository or a file manager leaves in a folder. None of it is private or overwritten. */
const HARMLESS =
  /^(\.git(hub|ignore|attributes|keep)?|\.nojekyll|CNAME|README(\.md)?|LICEN[CS]E(\.md|\.txt)?|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

const METADATA = ["art", "item", "metadata"];

/** The config of the copy in a folder, or null if it has no page yet. A folder of other files is refused. */
export function earlierConfig(folder: string): Partial<PageConfig> | null {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.every((name) => HARMLESS.test(name))) return null;
  const isMetadataOnly =
    existsSync(join(folder, SITE_PATHS.pictures)) &&
    names.every((name) => HARMLESS.test(name) || METADATA.includes(name));
  if (isMetadataOnly) return null;
  const file = join(folder, "config.json");
  const text = existsSync(file) ? decodeAnyEncoding(readFileSync(file)) : "";
  if (!text.includes('"signalling"')) {
    throw new Error(
      `${folder} holds other files. Choose an empty or new folder.`,
    );
  }
  try {
    return JSON.parse(text) as Partial<PageConfig>;
  } catch (cause) {
    throw new Error(
      `${file} is not valid JSON at line ${lineOfJsonFault(text, cause as Error)}, so its settings cannot be kept. Correct it, or choose a new folder.`,
      { cause },
    );
  }
}
