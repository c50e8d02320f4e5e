import { rm, writeFile } from "node:fs/promises";
import { expect } from "chai";
import { ManualClock } from "../../../host/engine/manual-clock.ts";
import { importedPath } from "../../../host/node/bands/imported-file.ts";
import { bandService } from "../../../host/node/bands/service.ts";
import { scratchHost } from "./scratch-host.js";

describe("the band service", () => {
  const host = scratchHost();
  let problems, ask, clock;
  const nameOf = async (typed, list = "everything") => {
    const fact = await ask({ typed, list });
    return fact.known ? fact.band.name : null;
  };

  beforeEach(() => {
    problems = [];
    const log = { error: ({ cause }) => problems.push(cause) };
    clock = new ManualClock();
    ask = bandService({ dataDir: host.dataDir, clock, log });
  });

  it("answers a well-known name at once after the first question", async () => {
    await nameOf("ABBA");
    expect(ask({ typed: "elo", list: "everything" })).to.include({
      known: true,
    });
  });

  it("keeps imports out of rooms on the well-known list", async () => {
    await host.import("Velvet Teapots");
    expect(await nameOf("velvet teapots")).to.equal("Velvet Teapots");
    expect(await nameOf("velvet teapots", "well-known")).to.be.null;
    expect(
      await ask({ typed: "velvet teapot", list: "well-known" }),
    ).to.include({ suggestion: null });
  });

  it("follows imports, and their removal, with no restart", async () => {
    expect(await nameOf("Kettle")).to.be.null;
    await host.import("Kettle");
    expect(await nameOf("Kettle")).to.equal("Kettle");
    await host.import("Teapot");
    expect(await nameOf("Teapot")).to.equal("Teapot");
    await rm(importedPath(host.dataDir));
    expect(await nameOf("Kettle")).to.be.null;
  });

  it("never answers without the imports, however long they take to load", async () => {
    await nameOf("ABBA");
    await host.import("Kettle");
    const answer = nameOf("Kettle");
    clock.advance(60_000);
    expect(await answer).to.equal("Kettle");
  });

  it("keeps the last good imports when their file is damaged, and says so once", async () => {
    await host.import("Kettle");
    await nameOf("Kettle");
    await writeFile(importedPath(host.dataDir), "{");
    expect(await nameOf("Kettle")).to.equal("Kettle");
    expect(await nameOf("Teapot")).to.be.null;
    expect(problems).to.have.length(1);
    expect(problems[0]).to.match(/is damaged/);
  });

  it("refuses a bad look-up address or contact before any question", () => {
    const start = (options) => () =>
      bandService({ lookup: "musicbrainz", ...options });
    expect(start({ lookupUrl: "localhost:5000" })).to.throw(
      /must begin with http/,
    );
    expect(start({ lookupContact: "me\r\nX-Other: 1" })).to.throw(
      /email address or a URL/,
    );
  });
});
