import { Command } from "commander";
import type { SiteOptions } from "../static-site.ts";
import { peerOptions } from "./peer-options.ts";

async function site(options: SiteOptions): Promise<void> {
  const { writeStaticSite } = await import("../static-site.ts");
  await writeStaticSite(options);
  console.log(
    `Wrote ${options.out}. Any web server can serve it, from any folder.`,
  );
}

export function siteCommand(): Command {
  const command = new Command("site")
    .description(
      "write a static copy of the page, in which a player's tab hosts",
    )
    .option("--out <dir>", "where to write it", "site");
  for (const option of peerOptions()) command.addOption(option);
  return command
    .option("--rpc <url>", "a public RPC address, which every visitor will see")
    .option(
      "--deployment <path>",
      "Ignition's deployment folder for that chain",
    )
    .action(site);
}
