import { existsSync } from "node:fs";
import { readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { expect } from "chai";
import { MOST_IMPORTED } from "../../../host/node/bands/import.ts";
import { importedPath } from "../../../host/node/bands/imported-file.ts";
import { readImported } from "../../../host/node/bands/read-imported.ts";
import { failureOf } from "../../support/failure.js";
import { runParlour } from "../../support/real-host.js";
import { scratchHost } from "./scratch-host.js";

describe("bands import", () => {
  const host = scratchHost();
  const imported = () => readImported(host.dataDir);
  const saved = () => readFile(importedPath(host.dataDir), "utf8");

  it("reports what it added, and what it skipped and why", async () => {
    await host.import("Old Kettle");
    const lines = [
      "Name",
      "The Velvet Teapots",
      "velvet teapots",
      "Pink",
      "Old Kettle (band)",
      "Q123456",
      "-----",
      "Bad \u001b[31m Colour",
      "x".repeat(101),
    ];
    expect((await host.import(lines.join("\n"))).split("\n")).to.deep.equal([
      'Added 1 name: "The Velvet Teapots"',
      'Skipped 1 repeated in the file: "velvet teapots"',
      'Skipped 1 already well-known: "Pink"',
      'Skipped 1 already imported: "Old Kettle"',
      'Skipped 2 not a name: "Q123456", "-----"',
      'Skipped 1 with damaged characters: "Bad \ufffd[31m Colour"',
      `Skipped 1 over 100 characters: "${"x".repeat(40)}…"`,
      'This host has 2 names imported, for rooms that play with "everything".',
    ]);
    expect(await imported()).to.deep.equal([
      "Old Kettle",
      "The Velvet Teapots",
    ]);
  });

  it("drops qualifiers, and keeps brackets that are part of a name", async () => {
    const names = {
      "Kettle (band)": "Kettle",
      "Teapot (Irish rock group)": "Teapot",
      "Saucer (2)": "Saucer",
      "Spoonrest (banda)[12]": "Spoonrest",
      "Ladle (UK)": "Ladle",
      "Tea\u00a0 Cosy\u200b": "Tea Cosy",
      "Is (Not Is)": "Is (Not Is)",
      "(hed) Kettle": "(hed) Kettle",
      "+/-": "+/-",
    };
    await host.import(Object.keys(names).join("\n"));
    expect(await imported()).to.deep.equal(Object.values(names));
  });

  const text = "Café Kettle\r\nDon’t Pour\r\n";
  for (const [encoding, bytes] of Object.entries({
    "UTF-8 with a byte-order mark": Buffer.from(`\ufeff${text}`),
    "UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
    "big-endian UTF-16 with no mark": Buffer.from(text, "utf16le").swap16(),
    "Windows-1252": Buffer.from(text.replace("’", "\x92"), "latin1"),
  })) {
    it(`reads ${encoding}`, async () => {
      await host.import(bytes);
      expect(await imported()).to.deep.equal(["Café Kettle", "Don’t Pour"]);
    });
  }

  it("keeps apart names that only read alike in A to Z", async () => {
    await host.import("力\n李\n李");
    expect(await imported()).to.deep.equal(["力", "李"]);
  });

  it("adds nothing when run twice", async () => {
    await host.import("Kettle\nTeapot");
    const before = await saved();
    expect(await host.import("Kettle\nTeapot")).to.match(/^Added 0 names\./);
    expect(await saved()).to.equal(before);
  });

  it("adds nothing from a file that breaks part-way", async () => {
    await host.import("Kettle");
    expect(
      await failureOf(host.import('id,name\n1,Teapot\n2,"Saucer\n3,Ladle')),
    ).to.match(/row 3 is never closed/);
    expect(await imported()).to.deep.equal(["Kettle"]);
  });

  it("writes nothing on a dry run", async () => {
    expect(await host.import("Kettle", "--dry-run")).to.match(
      /^Would add 1 name/,
    );
    expect(existsSync(host.dataDir)).to.be.false;
  });

  it("asks for --column where the names could be in two, and takes it", async () => {
    const table = "Kettle,Leeds\nTeapot,York";
    expect(await failureOf(host.import(table))).to.contain(
      'give --column with one of 1 ("Kettle"), 2 ("Leeds")',
    );
    await host.import(table, "--column", "1");
    expect(await imported()).to.deep.equal(["Kettle", "Teapot"]);
  });

  it("loses no name when imports run at once", async () => {
    const names = ["Kettle", "Ladle", "Saucer", "Teapot"];
    const files = await Promise.all(names.map((name) => host.file(name, name)));
    await Promise.all(files.map((file) => host.bands("import", file)));
    expect(await imported()).to.have.members(names);
    expect(await readdir(host.dataDir)).to.deep.equal(["imported-bands.json"]);
  });

  it("carries on after an import that was killed while writing", async () => {
    await host.import("Kettle");
    const lock = `${importedPath(host.dataDir)}.lock`;
    await writeFile(lock, '{"format": 1, "na');
    await utimes(lock, 0, 0);
    await host.import("Teapot");
    expect(await imported()).to.deep.equal(["Kettle", "Teapot"]);
  });

  for (const [contents, problem] of [
    ['{"format": 1, "names": ["Ket', /is damaged/],
    ['{"format": 1, "names": [\n"Kettle",\n"Teapot",\n]}', /JSON at line 4/],
    ['{"format": 1, "names": ["Kettle", ""]}', /name 2: .* cannot be empty/],
    ['{"format": 2, "bands": {}}', /format 2, which needs a newer Parlour/],
  ]) {
    it(`never overwrites imports that it cannot read: ${problem}`, async () => {
      await host.import("Kettle");
      await writeFile(importedPath(host.dataDir), contents);
      expect(await failureOf(host.import("Teapot"))).to.match(problem);
      expect(await saved()).to.equal(contents);
    });
  }

  for (const [encoding, mark] of [
    ["latin1", ""],
    ["utf16le", "\ufeff"],
  ]) {
    it(`reads imports that were saved again as ${encoding}, and keeps that file`, async () => {
      await host.import("Café Kettle");
      const edited = Buffer.from(mark + (await saved()), encoding);
      await writeFile(importedPath(host.dataDir), edited);
      await host.import("Teapot");
      expect(await imported()).to.deep.equal(["Café Kettle", "Teapot"]);
      const kept = (await readdir(host.dataDir)).find((name) =>
        name.endsWith(".before-utf8"),
      );
      expect(await readFile(`${host.dataDir}/${kept}`)).to.deep.equal(edited);
    });
  }

  it("refuses a list that does not fit in memory, and does not abort", async () => {
    const file = await host.file("list.json", `[${"{},".repeat(3e6)}{}]`);
    const { code, stderr } = await runParlour(
      ["bands", "import", file, "--data", host.dataDir],
      { env: { NODE_OPTIONS: "--max-old-space-size=100" } },
    );
    expect(stderr).to.match(/^error: .*do not fit in memory; split the file/);
    expect(code).to.equal(1);
  });

  it("says when the data folder is not a folder", async () => {
    await writeFile(host.dataDir, "");
    expect(await failureOf(host.import("Kettle"))).to.match(
      /^Cannot use the data folder/,
    );
  });

  it("refuses more names than a host holds", async () => {
    const names = Array.from(
      { length: MOST_IMPORTED + 1 },
      (_, at) => `Kettle ${at}`,
    );
    expect(await failureOf(host.import(names.join("\n")))).to.match(
      /at most 500,000/,
    );
    expect(existsSync(host.dataDir)).to.be.false;
  });
});
