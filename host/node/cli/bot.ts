import { Command, Option } from "commander";
import { STRENGTHS, type Strength } from "../../engine/set-up.ts";
import {
  DUEL_GAME,
  DUEL_RULES_VERSION,
  NO_BOTS,
} from "../../games/bingo-duel/public.ts";
import { readInvite } from "../../protocol/invite.ts";
import { print } from "../terminal.ts";
import { type GameOptions, loadCatalog, withGameOption } from "./games.ts";
import { outcomeLine } from "./outcome.ts";

interface BotOptions extends GameOptions {
  strength: Strength;
  name: string;
}

async function play(link: string, options: BotOptions): Promise<void> {
  const { page, hostId, code = "" } = readInvite(link) ?? {};
  if (!page || !hostId) {
    throw new Error(
      "That is not an invite link. Copy the whole link, in quotes.",
    );
  }
  const { Client } = await import("../../client/client.ts");
  const { diallerFor } = await import("../webrtc/node-dialler.ts");
  const { playAsBot } = await import("../remote-bot.ts");
  const catalog = await loadCatalog(options);
  const { dial } = await diallerFor(page);
  // Named, so that at a duel the host does not just ask for a newer Parlour.
  const rules = { ...catalog.newestVersions, [DUEL_GAME]: DUEL_RULES_VERSION };
  const client = new Client({ hostId, dial, rules });
  try {
    const joined = await client.join({
      code,
      name: options.name,
      avatar: "robot",
    });
    if (!joined.ok) throw new Error(joined.refusal.message);
    const id = client.state.room?.game ?? "";
    const game = catalog.latest(id);
    if (!game) {
      await client.leave();
      if (id === DUEL_GAME) throw new Error(NO_BOTS);
      throw new Error(`That room plays "${id}". Pass --game with its folder.`);
    }
    const way = client.state.route === "websocket" ? "a WebSocket" : "WebRTC";
    print(`Seated in ${game.title} room ${code} over ${way}.`);
    const { result, players } = await playAsBot(client, game, options.strength);
    print(outcomeLine(result.outcome, players));
    print(`${result.verified ? "Verified" : "Not verified"}: ${result.hash}`);
    await client.leave();
  } finally {
    client.close();
  }
}

export function botCommand(): Command {
  return withGameOption(new Command("bot"))
    .description("join a room as a bot, play one match and print the result")
    .argument("<link>", "the room's invite link")
    .addOption(
      new Option("--strength <strength>", "how well it plays")
        .choices(STRENGTHS)
        .default("medium"),
    )
    .option("--name <name>", "its name at the table", "Visiting bot")
    .action(play);
}
