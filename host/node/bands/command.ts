import { Command } from "commander";
import { dataOption } from "../cli/data-option.ts";
import { print as toTerminal } from "../terminal.ts";

interface CheckFlags {
  data: string;
  json?: boolean;
}

interface ImportFlags {
  data: string;
  column?: string;
  wholeLines?: boolean;
  dryRun?: boolean;
}

/** `print` is handed each command's whole output. The actions load the list, so `serve` does not. */
export function bandsCommand(
  print: (text: string) => void = toTerminal,
): Command {
  const bands = new Command("bands").description(
    "check and extend the names that Band Chain knows",
  );

  bands
    .command("check")
    .description("look names up in everything this host knows")
    .argument("<name...>", "a name as a player would type it, in quotes")
    .option("--json", "print JSON")
    .addOption(dataOption())
    .action(async (names: string[], { data, json }: CheckFlags) => {
      const { checkNames, checksAsJson, checksAsText } =
        await import("./check.ts");
      const checks = await checkNames(names, data);
      print(json ? checksAsJson(checks) : checksAsText(checks));
    });

  bands
    .command("import")
    .description("add a list of names to this host")
    .argument("<file>", "one name a line, CSV, TSV or JSON")
    .option("--column <column>", "the names' column: its heading or number")
    .option("--whole-lines", "take each line as one name, commas and all")
    .option("--dry-run", "report what would be added, and add nothing")
    .addOption(dataOption())
    .action(async (file: string, { data, ...options }: ImportFlags) => {
      if (options.column !== undefined && options.wholeLines)
        throw new Error("Give --column or --whole-lines, not both.");
      const { importBands } = await import("./import.ts");
      const { reportAsText } = await import("./import-report.ts");
      print(reportAsText(await importBands(file, data, options)));
    });

  return bands;
}
