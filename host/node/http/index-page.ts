import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB_APP } from "../package-root.ts";

const PREVIEW = "./preview.jpg";

/** Chat apps show a link's picture only from a whole URL, so it gets one where the page's address is known. */
export function indexPage(pageUrl: string | null): string {
  const html = readFileSync(join(WEB_APP, "index.html"), "utf8");
  if (!pageUrl) return html;
  const picture = new URL(PREVIEW, pageUrl).href.replaceAll("&", "&amp;");
  return html.replace(PREVIEW, () => picture);
}
