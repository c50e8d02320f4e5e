import { Command } from "commander";
import { verifyProof } from "../../engine/verify.ts";
import { print } from "../terminal.ts";
import { type GameOptions, loadGames, withGameOption } from "./games.ts";
import { outcomeLine } from "./outcome.ts";

async function verify(path: string, options: GameOptions): Promise<void> {
  const { readProofFile } = await import("./proof-file.ts");
  const { lazyDuel } = await import("../lazy-duel.ts");
  const verdict = verifyProof(await readProofFile(path), [
    ...(await loadGames(options)),
    lazyDuel,
  ]);
  if (!verdict.holds) {
    const advice = verdict.lacksGame ? " Pass --game with its folder." : "";
    throw new Error(`Not verified. ${verdict.problem}${advice}`);
  }
  const { record, hash } = verdict.proof;
  const { title } = verdict.match.game;
  print(`Verified: ${title}, ${record.log.length} log entries`);
  print(outcomeLine(record.outcome, record.setUp.seats));
  print(`Hash: ${hash}`);
}

export function verifyCommand(): Command {
  return withGameOption(new Command("verify"))
    .description("replay a proof; exits 0 only if it holds")
    .argument("<file>", "the proof")
    .action(verify);
}
