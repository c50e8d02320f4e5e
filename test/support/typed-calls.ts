// Compiled, never run, by test/contracts/abis.test.js. Each marked line must fail the type check.
// It cannot live in that folder, where `hardhat test` runs every file.
import {
  eventIn,
  revertIn,
  typedContract,
} from "../../host/chain/typed-contract.ts";

const shop = typedContract("SkillShop", "0x");
const collection = typedContract("SkillCollection", "0x");
const receipt = await (await shop.buy(1, 1n, { value: "1" })).wait();
const [supply] = await collection.supplies(["1"]);

export const minted: bigint | undefined = supply?.minted;
// @ts-expect-error A function that does not exist.
await shop.purchase(1, 1);
// @ts-expect-error A call by name, which would be untyped.
shop.getFunction("buy");
// @ts-expect-error A missing argument.
await shop.buy(1);
// @ts-expect-error One id where a list is wanted.
await shop.prices(1);
// @ts-expect-error A struct that lacks fields.
await typedContract("MatchSettlement", "0x").refund({ game: "bingo" });
// @ts-expect-error A result field that does not exist.
void supply?.sold;
// @ts-expect-error Integers come back as bigints.
export const cap: number | undefined = supply?.cap;
// @ts-expect-error Another contract's event.
if (receipt) eventIn(receipt, "SkillShop", "ItemRegistered");
// @ts-expect-error Another contract's error.
void (revertIn(null, ["SkillShop"])?.name === "WrongStage");
