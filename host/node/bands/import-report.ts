import type { ImportReport } from "./import.ts";
import { quoted } from "./quoted.ts";

const EXAMPLES = 5;

function counted(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "name" : "names"}`;
}

function examples(names: string[]): string {
  const shown = names.slice(0, EXAMPLES).filter(Boolean).map(quoted);
  if (shown.length === 0) return ".";
  return `: ${shown.join(", ")}${names.length > EXAMPLES ? ", …" : ""}`;
}

export function reportAsText(report: ImportReport): string {
  const { dryRun, column, added, skipped, total } = report;
  return [
    ...(column === null ? [] : [`Read column ${column}.`]),
    `${dryRun ? "Would add" : "Added"} ${counted(added.length)}${examples(added)}`,
    ...[...skipped].map(
      ([reason, names]) =>
        `Skipped ${names.length.toLocaleString("en")} ${reason}${examples(names)}`,
    ),
    `This host ${dryRun ? "would have" : "has"} ${counted(total)} imported, for rooms that play with "everything".`,
  ].join("\n");
}
