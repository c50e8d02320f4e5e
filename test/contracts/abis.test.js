import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import hre from "hardhat";
import ts from "typescript";
import { ABIS_FILE, abisSource } from "../../contracts/tasks/abis.ts";
import { packageRoot } from "../../host/node/package-root.ts";

describe("the generated ABIs", () => {
  it("are those of the compiled contracts", async () => {
    const saved = readFileSync(join(packageRoot, ABIS_FILE), "utf8");
    expect(
      saved.replaceAll("\r\n", "\n"),
      "Run `npm run hardhat -- abis`",
    ).to.equal(await abisSource(hre));
  });

  it("make a wrong function, argument, result field, event or error fail the type check", function () {
    this.timeout(60_000);
    const file = join(import.meta.dirname, "../support/typed-calls.ts");
    const program = ts.createProgram([file], {
      strict: true,
      noEmit: true,
      allowImportingTsExtensions: true,
      module: ts.ModuleKind.NodeNext,
      lib: ["lib.es2024.d.ts"],
      types: [],
    });
    const problems = program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText));
    expect(problems).to.deep.equal([]);
  });
});
