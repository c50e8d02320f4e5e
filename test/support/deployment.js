import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./scratch.js";

/** The folder that Ignition would have left for these contracts, as `--deployment` takes it. */
export function deploymentOf({ id, contracts }) {
  const folder = join(scratchFolder(), `chain-${id}`);
  const futures = Object.entries(contracts).map(([name, address]) => [
    `Parlour#${name}`,
    address,
  ]);
  mkdirSync(folder);
  writeFileSync(
    join(folder, "deployed_addresses.json"),
    JSON.stringify(Object.fromEntries(futures)),
  );
  return folder;
}
