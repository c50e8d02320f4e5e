import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bandsCommand } from "../../../host/node/bands/command.ts";
import { scratchFolder } from "../../support/scratch.js";

/** Gives each test of the calling suite a fresh data folder, and `bands` run on it. */
export function scratchHost() {
  let folder;
  const host = {
    get dataDir() {
      return join(folder, "data");
    },
    async file(name, contents) {
      await writeFile(join(folder, name), contents);
      return join(folder, name);
    },
    async bands(...words) {
      let output = "";
      await bandsCommand((text) => (output += text)).parseAsync(
        [...words, "--data", host.dataDir],
        { from: "user" },
      );
      return output;
    },
    async import(contents, ...flags) {
      return host.bands(
        "import",
        await host.file("list.txt", contents),
        ...flags,
      );
    },
  };
  beforeEach(() => {
    folder = scratchFolder();
  });
  return host;
}
