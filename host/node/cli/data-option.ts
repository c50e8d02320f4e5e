import { Option } from "commander";
import envPaths from "env-paths";

export function dataOption(): Option {
  return new Option("--data <dir>", "the host's data folder")
    .env("PARLOUR_DATA")
    .default(envPaths("parlour", { suffix: "" }).data, "your user data folder");
}
