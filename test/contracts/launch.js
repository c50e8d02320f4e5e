import hre from "hardhat";
import parlour from "../../contracts/deploy/modules/parlour.ts";

export const { ethers, ignition, networkHelpers } = await hre.network.create();

async function deployLaunch() {
  const [admin, ann, bo] = await ethers.getSigners();
  return { ...(await ignition.deploy(parlour)), admin, ann, bo };
}

/** The contracts as the Ignition module leaves them, fresh for each test. */
export const launch = () => networkHelpers.loadFixture(deployLaunch);

export function readDataUri(uri, type = "application/json") {
  const prefix = `data:${type};base64,`;
  if (!uri.startsWith(prefix)) throw new Error(`Not ${type}: ${uri}`);
  return Buffer.from(uri.slice(prefix.length), "base64").toString();
}

export const IDS = {
  wildDaub: 1,
  radiantWildDaub: 11,
  addTime: 16,
  zapper: 17,
  skin: 20,
  unknown: 999,
};
