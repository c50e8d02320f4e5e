import { Command } from "commander";
import type { SiteOptions } from "../static-site.ts";
import { print } from "../terminal.ts";
import { folderUrl, iceUrls } from "./arguments.ts";
import { withGameOption } from "./games.ts";
import { peerOptions } from "./peer-options.ts";

async function site(options: SiteOptions): Promise<void> {
  const { writeStaticSite } = await import("../static-site.ts");
  await writeStaticSite(options, print);
  print(`Wrote ${options.out}. Any web server can serve it, from any folder.`);
  if (options.deployment && !options.url) {
    print(
      "Its metadata links to art by relative paths, which wallets and chat apps may not follow. Give --url to make them whole.",
    );
  }
}

export function siteCommand(): Command {
  const command = new Command("site")
    .description(
      "write a static copy of the page, in which a player's tab hosts",
    )
    .option("--out <dir>", "where to write it", "site");
  for (const option of peerOptions()) command.addOption(option);
  return withGameOption(command)
    .option(
      "--turn <urls>",
      "TURN servers; else those of the copy in --out are kept",
      (text: string, earlier?: string[] | false) =>
        iceUrls("turn")(text, earlier || []),
    )
    .option(
      "--turn-username <name>",
      "their username, which every visitor will see",
    )
    .option(
      "--turn-credential <text>",
      "their password, which every visitor will see",
    )
    .option("--no-turn", "drop the TURN servers of the copy in --out")
    .option("--relay-only", "make all WebRTC go through TURN")
    .option(
      "--rpc <url>",
      "the chain to read; published only if it is a bare address",
    )
    .option("--public-rpc <url>", "the RPC address that every visitor will see")
    .option(
      "--url <url>",
      "where it will be served, for the metadata's links to art",
      folderUrl,
    )
    .option(
      "--deployment <path>",
      "Ignition's deployment folder for that chain",
    )
    .option(
      "--metadata-only",
      "write only metadata, art and item pages; needs no signalling",
    )
    .option("--free-skills", "offer Friendly rooms on a deployed chain too")
    .action(site);
}
