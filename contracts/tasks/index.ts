import { emptyTask, task } from "hardhat/config";
import { ArgumentType } from "hardhat/types/arguments";
import type { HardhatRuntimeEnvironment } from "hardhat/types/hre";
import type { TaskDefinition } from "hardhat/types/tasks";
import { inertLines } from "../../host/node/terminal.ts";
import { DryRun } from "./consent.ts";

type Action = (args: never, hre: HardhatRuntimeEnvironment) => Promise<void>;

interface Parameters {
  /** Each of these maps a name to its help text. */
  needs?: Record<string, string>;
  options?: Record<string, string>;
  flags?: Record<string, string>;
}

/** A task of text arguments. Its action loads only when it runs, and fails in one line. */
function define(
  name: string,
  description: string,
  load: () => Promise<Action>,
  { needs = {}, options = {}, flags = {} }: Parameters = {},
): TaskDefinition {
  const builder = task(name.split(" "), description);
  for (const [name, description] of Object.entries(needs))
    builder.addPositionalArgument({ name, description });
  for (const [name, description] of Object.entries(options)) {
    builder.addOption({
      name,
      description,
      type: ArgumentType.STRING_WITHOUT_DEFAULT,
      defaultValue: undefined,
    });
  }
  for (const [name, description] of Object.entries(flags))
    builder.addFlag({ name, description });
  return builder
    .setInlineAction(async (args, hre) => {
      try {
        await (
          await load()
        )(args as never, hre);
      } catch (error) {
        if (error instanceof DryRun) return console.log(error.message);
        // Not Hardhat's own option, which it also turns on wherever CI is set.
        if (process.argv.includes("--show-stack-traces")) throw error;
        const { describeFailure } = await import("./failure.ts");
        console.error(inertLines(describeFailure(error)));
        process.exitCode = 1;
      }
    })
    .build();
}

/** A task that sends transactions. */
function writing(
  name: string,
  description: string,
  load: () => Promise<Action>,
  { flags, ...rest }: Parameters = {},
): TaskDefinition {
  return define(name, description, load, {
    ...rest,
    flags: {
      ...flags,
      yes: "Do not ask first",
      dryRun: "Only show what would be done",
    },
  });
}

/** Picks actions from a module, without loading it. */
const actionsOf =
  <Name extends string>(load: () => Promise<Record<Name, Action>>) =>
  (name: Name) =>
  async (): Promise<Action> =>
    (await load())[name];
const items = actionsOf(() => import("./items.ts"));
const registering = actionsOf(() => import("./register.ts"));
const art = actionsOf(() => import("./art.ts"));
const shop = actionsOf(() => import("./shop.ts"));
const admin = actionsOf(() => import("./admin.ts"));

const id = "The token id";
const file = "A picture, which hosts and `site` will serve";
const role = "admin, registrar, curator, artist, minter or shopkeeper";

export const tasks: TaskDefinition[] = [
  writing(
    "deploy",
    "Deploy the contracts, or resume doing so",
    async () => (await import("./deploy.ts")).deploy,
    {
      options: {
        admin:
          "Hand every role, the treasury and the royalties to this address",
        chainId: "Stop unless the node is on this chain",
        confirmations: "Blocks to wait after each step (5 unless given)",
        explorer:
          "For --verify: etherscan (unless given), blockscout or sourcify",
      },
      flags: {
        verify: "Publish the source to a block explorer",
      },
    },
  ),

  define(
    "abis",
    "Write the compiled ABIs and their types into the host's source",
    async () => (await import("./abis.ts")).writeAbis,
  ),

  emptyTask("items", "Look after the catalogue").build(),
  define(
    "items list",
    "Show every item, with its price and supply",
    items("list"),
  ),
  writing(
    "items effect",
    "Register an effect, for good",
    registering("effect"),
    {
      needs: { effectType: "Such as WILD_DAUB", game: "The game's id" },
      options: {
        charges: "Uses in a match (1 unless given)",
        maxPerLoadout: "Copies in a loadout (1 unless given)",
      },
      flags: { force: "Register it even if it looks like a typo" },
    },
  ),
  writing(
    "items register",
    "Register an item under the next id",
    registering("item"),
    {
      needs: { kind: "skill, consumable or skin", name: "Its name" },
      options: {
        effect: "A registered effect type, unless it is a skin",
        slot: "A skin's slot",
        rarity: "common (unless given), rare or legendary",
        description: "A sentence about it",
        file,
      },
      flags: {
        force: "Register it even if it has a twin, or is of the wrong kind",
      },
    },
  ),
  writing("items mint", "Mint copies of an item", items("mint"), {
    needs: { id, to: "The address that gets them" },
    options: { amount: "How many (1 unless given)" },
  }),
  writing(
    "items airdrop",
    "Mint to every address in a CSV file, once",
    async () => (await import("./airdrop/airdrop.ts")).airdrop,
    {
      needs: { file: "Addresses, with item and amount columns if wanted" },
      options: {
        item: "The item for rows that name none",
        round: "A name for this airdrop, to give to the same people again",
        fromBlock: "Look for earlier gifts only from this block on",
      },
    },
  ),
  writing("items cap", "Cap an item's supply, or lower its cap", items("cap"), {
    needs: { id, cap: "The most that can ever be minted" },
  }),
  writing(
    "items deactivate",
    "Withdraw an item from sale and play",
    items("deactivate"),
    { needs: { id } },
  ),
  writing("items activate", "Bring an item back", items("activate"), {
    needs: { id },
  }),
  writing(
    "items art",
    "Replace an item's art; with no option, clear it",
    art("art"),
    {
      needs: { id },
      options: {
        file,
        image: "The picture's URL",
        animation: "The animation's URL",
      },
    },
  ),
  writing(
    "items base-uri",
    "Point metadata at a site; with no option, back at the chain",
    art("baseUri"),
    {
      options: { site: "The address that serves /metadata/" },
    },
  ),

  emptyTask("shop", "Look after sales").build(),
  writing("shop price", "Price an item", shop("price"), {
    needs: { id, price: "In whole coins, such as 0.001; 0 takes it off sale" },
  }),
  writing("shop pause", "Stop sales", shop("pause")),
  writing("shop resume", "Resume sales", shop("resume")),
  writing(
    "shop withdraw",
    "Send the proceeds to the treasury",
    shop("withdraw"),
  ),
  writing("shop treasury", "Change where proceeds go", shop("treasury"), {
    needs: { address: "The new treasury" },
  }),

  emptyTask("admin", "Look after roles and income").build(),
  define(
    "admin status",
    "Show roles, income and supplies, and check each item's metadata",
    async () => (await import("./status.ts")).status,
    { flags: { json: "Print it as JSON" } },
  ),
  writing(
    "admin hand-over",
    "Give away every role, the treasury and the royalties",
    admin("handOver"),
    {
      needs: { address: "The new admin" },
    },
  ),
  writing("admin grant", "Give an address one role", admin("grant"), {
    needs: { role, address: "Who gets it" },
  }),
  writing("admin revoke", "Take one role from an address", admin("revoke"), {
    needs: { role, address: "Who loses it" },
  }),
  writing(
    "admin royalty",
    "Change the royalty, or who gets it",
    admin("royalty"),
    {
      options: {
        percent: "From 0 to 10",
        receiver: "The address that gets it",
      },
    },
  ),
];
