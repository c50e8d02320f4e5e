import { EXAMPLES, type ImportReport } from "./import.ts";
import { quoted } from "./quoted.ts";

function counted(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "name" : "names"}`;
}

function examples(names: string[], count = names.length): string {
  const shown = names.slice(0, EXAMPLES).filter(Boolean).map(quoted);
  if (shown.length === 0) return ".";
  return `: ${shown.join(", ")}${count > EXAMPLES ? ", …" : ""}`;
}

export function reportAsText(report: ImportReport): string {
  const { dryRun, column, added, skipped, total } = report;
  return [
    ...(column === null ? [] : [`Read column ${column}.`]),
    `${dryRun ? "Would add" : "Added"} ${counted(added.length)}${examples(added)}`,
    ...[...skipped].map(
      ([reason, { count, first }]) =>
        `Skipped ${count.toLocaleString("en")} ${reason}${examples(first, count)}`,
    ),
    `This host ${dryRun ? "would have" : "has"} ${counted(total)} imported, for rooms that play with "everything".`,
  ].join("\n");
}
