import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { oldestBrowsersRule } from "./web/browsers/eslint-rule.ts";
import { globalClassesRule } from "./test/lint/global-classes.js";

/** The other parts that each part of the host may import. */
const MAY_IMPORT = {
  engine: [],
  duel: ["engine", "games", "chain"],
  games: ["engine", "duel"],
  protocol: ["engine"],
  transport: ["engine", "protocol"],
  rooms: ["engine", "protocol"],
  client: ["engine", "protocol", "transport"],
  chain: ["engine", "protocol", "rooms"],
  "duel-seat": ["engine", "duel", "games", "protocol", "client"],
  "duel-chain": [
    "engine",
    "duel",
    "games",
    "protocol",
    "rooms",
    "chain",
    "duel-seat",
  ],
};

const NODE_MODULES = {
  regex: `^(node:.*|${builtinModules.join("|")})$`,
  message: "Only host/node imports Node's modules.",
};

/** Every name, of a value or a type, that `parlour/game` exports. */
function gameExports() {
  const index = new URL("host/engine/index.ts", import.meta.url);
  return ts.parser
    .parseForESLint(readFileSync(index, "utf8"))
    .ast.body.flatMap(({ specifiers = [] }) => specifiers)
    .map(({ exported }) => exported.name);
}

function importDirections(part, allowed) {
  const banned = [...Object.keys(MAY_IMPORT), "node", "web"].filter(
    (other) => other !== part && !allowed.includes(other),
  );
  const patterns = [
    NODE_MODULES,
    {
      regex: `^(\\.\\./)+(${banned.join("|")})/`,
      message: `host/${part} imports only: ${allowed.join(", ") || "itself"}.`,
    },
  ];
  if (part === "games") {
    // By name, and not through index.ts, which would add the whole engine to each game's download.
    patterns.push({
      regex: "^(\\.\\./)+engine/",
      allowImportNames: gameExports(),
      message:
        "A game uses only what an outside game can: the exports of host/engine/index.ts.",
    });
  }
  if (part === "chain") {
    patterns.push({
      regex: "^(\\.\\./)+rooms/(?!ports/index\\.ts$)",
      message: "host/chain knows rooms only by its ports.",
    });
  }
  return {
    files: [`host/${part}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const NO_NODE_HOST = {
  regex: "/host/node/",
  message: "The page cannot load the Node host.",
};

export default defineConfig(
  globalIgnores(["artifacts", "cache", "coverage", "dist", "site"]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_" },
      ],
    },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["{host,web,contracts,template}/**/*.{ts,svelte}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true },
      ],
    },
  },
  {
    files: ["{web,template}/src/**/*.svelte"],
    plugins: { styles: { rules: { "global-classes": globalClassesRule } } },
    rules: { "styles/global-classes": "error" },
  },
  Object.entries(MAY_IMPORT).map(([part, allowed]) =>
    importDirections(part, allowed),
  ),
  {
    files: ["host/games/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
      ],
      "no-restricted-globals": [
        "error",
        "Date",
        "performance",
        "setTimeout",
        "fetch",
        "crypto",
      ],
    },
  },
  // The layers of web/src, and circles of any kind, are checked by test/imports/rules.js.
  {
    files: ["web/src/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            NODE_MODULES,
            NO_NODE_HOST,
            {
              regex: "/host/(rooms/|games/(?![^/]+/public\\.ts$))",
              message: "Screens import only a game's public.ts.",
            },
          ],
        },
      ],
    },
  },
  // Relative imports are held to the kit by test/imports/rules.js.
  {
    files: ["web/src/games/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(?!\\.|svelte(/|$))",
              message: "A game's screens use only Svelte and `parlour/table`.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["web/src/app/tab-host/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [NODE_MODULES, NO_NODE_HOST] },
      ],
    },
  },
  {
    files: ["{host,web/src,template/src}/**"],
    ignores: ["host/node/**"],
    plugins: { page: { rules: { "oldest-browsers": oldestBrowsersRule } } },
    rules: { "page/oldest-browsers": "error" },
  },
  {
    files: ["test/**"],
    languageOptions: { globals: globals.mocha },
    rules: {
      // Chai's assertions, such as `.to.be.true`, are bare expressions.
      "@typescript-eslint/no-unused-expressions": "off",
      "no-restricted-properties": [
        "error",
        ...["closeTo", "approximately"].map((property) => ({
          property,
          message:
            "Use `within`: once any test has loaded Hardhat's matchers, this takes only whole numbers.",
        })),
        {
          property: "waitForTimeout",
          message:
            "A slow machine passes any check that follows a sleep. Wait for a later event, or move a clock.",
        },
      ],
    },
  },
);
