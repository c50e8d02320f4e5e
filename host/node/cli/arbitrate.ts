import { Command, Option } from "commander";
import type { ArbitrateOptions } from "../chain/arbitration.ts";
import { print } from "../terminal.ts";
import { type GameOptions, loadCatalog, withGameOption } from "./games.ts";

async function run(
  path: string,
  others: string[],
  options: ArbitrateOptions & GameOptions,
): Promise<void> {
  // Imported only now, so that no other command loads ethers.
  const { arbitrate } = await import("../chain/arbitration.ts");
  await arbitrate(
    path,
    { ...options, others },
    await loadCatalog(options),
    print,
  );
}

export function arbitrateCommand(): Command {
  return withGameOption(new Command("arbitrate"))
    .description(
      "check a staked match's proof, and rule on its dispute or appeal",
    )
    .argument("<file>", "a player's receipt with its proof, or the proof alone")
    .argument("[others...]", "the other players' receipts")
    .option("--rpc <url>", "read the result and the dispute from this chain")
    .option("--send", "send the ruling; needs --rpc and --key-file")
    .option("--key-file <path>", "a file that holds the arbiter's private key")
    .addOption(
      new Option(
        "--ruling <ruling>",
        "rule on your own judgement: by this proof, for the referee, or a void",
      ).choices(["proof", "referee", "void"]),
    )
    .action(run);
}
