import { formatEther } from "ethers";
import type { EventLog } from "ethers";
import type { HardhatRuntimeEnvironment as Hre } from "hardhat/types/hre";
import { addressOf, coinsOf, idOf } from "./arguments.ts";
import { openDeployed } from "./network.ts";

export async function price(
  { id, price }: { id: string; price: string },
  hre: Hre,
): Promise<void> {
  const [tokenId, wei] = [idOf(id), coinsOf("The price", price)];
  await (
    await openDeployed(hre)
  ).send("SkillShop", "setPrices", [tokenId], [wei]);
  console.log(
    `Item ${tokenId} ${wei ? `costs ${formatEther(wei)}` : "is not for sale"}.`,
  );
}

export async function pause(_: unknown, hre: Hre): Promise<void> {
  await (await openDeployed(hre)).send("SkillShop", "pause");
  console.log("Sales are paused.");
}

export async function resume(_: unknown, hre: Hre): Promise<void> {
  await (await openDeployed(hre)).send("SkillShop", "unpause");
  console.log("Sales are open.");
}

export async function withdraw(_: unknown, hre: Hre): Promise<void> {
  const { logs } = await (
    await openDeployed(hre)
  ).send("SkillShop", "withdraw");
  const [receiver, amount] = (logs[0] as EventLog).args;
  console.log(`Paid ${formatEther(amount)} to the treasury, ${receiver}.`);
}

export async function treasury(
  { address }: { address: string },
  hre: Hre,
): Promise<void> {
  const receiver = addressOf("The treasury", address);
  await (await openDeployed(hre)).send("SkillShop", "setTreasury", receiver);
  console.log(`Proceeds now go to ${receiver}.`);
}
