// The parts of the manual that are written from the code. `npm run docs` rewrites them in place,
// between `<!-- generated: NAME -->` and `<!-- end -->`; a test fails when one is stale.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { ADJUSTABLE_LIMITS } from "../../host/node/cli/arguments.ts";
import { program } from "../../host/node/cli/program.ts";
import { packageRoot } from "../../host/node/package-root.ts";
import { LIMITS } from "../../host/protocol/limits.ts";
import {
  loadoutName,
  WIN_RATES,
} from "../../web/src/pages/collection/win-rates.ts";

const LIMIT_MEANINGS = {
  frameBytes: "One request",
  jsonDepth: "Nesting in a request",
  requestsPerSecond: "On one connection, which is closed if it stays far over",
  requestBurst: "Before that rate applies",
  nameLength: "UTF-16 units",
  chatLength: "UTF-16 units",
  chatLinesPerMinute: "Lines and reactions from one member",
  roomsPerClient:
    "Open rooms made from one address. Past it, an abandoned one is closed to make way",
  roomsPerHost: "Open rooms",
  connectionsPerClient: "From one address",
  connectionsPerHost: "In all",
  spectators: "In one room",
  partyPlayers: "In one party",
  partiesPerClient: "From one address, since the host started",
  partiesPerHost: "Parties kept",
  partyKeptMs: "After its last visit",
  wrongCodesPerMinute:
    "From one address. Past it, only a seat's own token gets in",
  proofBytesPerMinute: "Fetched by one address",
  chainRequestsPerMinute: "`link`, `equip` and `wear` on one connection",
  idleRoomMs: "After its last connection",
  logEntries:
    "In one match, shared equally among its seats and the clock. Time-outs still end the match",
  unreadBytes: "Sent to a connection and not read, before it is closed",
  unreadBytesPerClient: "The same for one address",
  unreadBytesPerHost: "The same in all",
  proofFileBytes: "A proof file",
  importFileBytes: "A file for `bands import`",
};

const table = (rows) =>
  [rows[0], rows[0].map(() => "---"), ...rows.slice(1)]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");

const DAY_MS = 24 * 60 * 60_000;

function amount(name, value) {
  if (name.endsWith("Ms") && value >= DAY_MS) return `${value / DAY_MS} days`;
  if (name.endsWith("Ms")) return `${value / 60_000} min`;
  if (!name.includes("Bytes")) return value.toLocaleString("en");
  return value < 2 ** 20 ? `${value / 2 ** 10} KiB` : `${value / 2 ** 20} MiB`;
}

/** One line for each command. Its flags are left to `--help`. */
function commandLines(command, path = []) {
  if (command.commands.length > 0) {
    return command.commands.flatMap((part) =>
      commandLines(part, [...path, part.name()]),
    );
  }
  const usage = [...path, command.usage().replace("[options]", "").trim()];
  return [`- \`${usage.join(" ").trim()}\`: ${command.description()}.`];
}

/** The packed check compiles these, and the tests play them. */
const example = (name) => () =>
  `\`\`\`ts\n${readPage(`test/package/${name}`)}\`\`\``;

const BLOCKS = {
  "lowest.ts": example("lowest.ts"),
  "join.ts": example("join.ts"),
  commands: () => commandLines(program()).join("\n"),
  limits: () =>
    table([
      ["Limit", "Value", "Counts"],
      ...Object.entries(LIMITS).map(([name, value]) => {
        if (!LIMIT_MEANINGS[name]) throw new Error(`Say what ${name} limits`);
        return [
          ADJUSTABLE_LIMITS.includes(name) ? `**\`${name}\`**` : `\`${name}\``,
          amount(name, value),
          LIMIT_MEANINGS[name],
        ];
      }),
    ]),
  "skill win rates": () =>
    table([
      ["Loadout", "Against others", "Against none"],
      ...WIN_RATES.map(({ skills, againstOthers, againstNone }) => [
        loadoutName(skills),
        `${againstOthers}%`,
        `${againstNone}%`,
      ]),
    ]),
};

export const PAGES = [
  "README.md",
  ...readdirSync(join(packageRoot, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const readPage = (page) => readFileSync(join(packageRoot, page), "utf8");

/** The page as it should be. */
export function regenerated(page) {
  const block = /(<!-- generated: (.+?) -->)[^]*?(<!-- end -->)/g;
  const text = readPage(page).replace(
    block,
    (_all, open, name, close) => `${open}\n\n${BLOCKS[name]()}\n\n${close}`,
  );
  return format(text, { parser: "markdown" });
}
