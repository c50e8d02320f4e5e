import { existsSync } from "node:fs";
import { expect } from "chai";
import { failureOf } from "../../support/failure.js";
import { scratchHost } from "./scratch-host.js";

describe("bands check", () => {
  const host = scratchHost();
  const checked = async (...names) =>
    JSON.parse(await host.bands("check", ...names, "--json"));

  it("knows what people type, with the right letters", async () => {
    const rows = [
      ["beatles", "The Beatles", "B", "S"],
      ["THE BEATLES ", "The Beatles", "B", "S"],
      ["acdc", "AC/DC", "A", "C"],
      ["Motorhead", "Motörhead", "M", "D"],
      ["guns and roses", "Guns N' Roses", "G", "S"],
      ["Sigur Ros", "Sigur Rós", "S", "S"],
      ["blink 182", "blink-182", "B", "K"],
      ["Florence & the Machine", "Florence + the Machine", "F", "E"],
      ["pink", "P!nk", "P", "K"],
      ["311", "311", null, null],
    ];
    expect(await checked(...rows.map(([typed]) => typed))).to.deep.equal(
      rows.map(([typed, name, first, last]) => ({
        typed,
        known: true,
        name,
        first,
        last,
      })),
    );
  });

  it("gives an unknown name no letters, and a near miss its suggestion", async () => {
    const unknown = { known: false, name: null, first: null, last: null };
    expect(await checked("qzqzqz", "Metalica")).to.deep.equal([
      { typed: "qzqzqz", ...unknown },
      { typed: "Metalica", ...unknown, suggestion: "Metallica" },
    ]);
  });

  it("says which list a name is on", async () => {
    await host.import("The Velvet Teapots");
    expect(
      await host.bands("check", "elo", "velvet teapots", "Velvet Teapot"),
    ).to.equal(
      [
        "elo: Electric Light Orchestra (E to A, well-known)",
        "velvet teapots: The Velvet Teapots (V to S, imported)",
        "Velvet Teapot: not known. Did you mean The Velvet Teapots?",
      ].join("\n"),
    );
  });

  it("refuses an empty or over-long name", async () => {
    expect(await failureOf(checked(" "))).to.match(/cannot be empty/);
    expect(await failureOf(checked("a".repeat(101)))).to.match(/at most 100/);
  });

  it("makes no data folder", async () => {
    await checked("ABBA");
    expect(existsSync(host.dataDir)).to.be.false;
  });
});
