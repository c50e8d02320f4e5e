import { setImmediate as nextTurn } from "node:timers/promises";
import { expect } from "chai";
import { ManualClock } from "../../../host/engine/manual-clock.ts";
import { MUSICBRAINZ } from "../../../host/node/bands/musicbrainz.ts";
import { PacedQueue } from "../../../host/node/bands/paced-queue.ts";
import { bandService } from "../../../host/node/bands/service.ts";
import { failureOf } from "../../support/failure.js";
import { musicBrainzStandIn } from "./musicbrainz-stand-in.js";
import { scratchHost } from "./scratch-host.js";

const ARTISTS = [
  { name: "Velvet Teapots Revival" },
  {
    name: "The Velvet Téapots",
    aliases: [{ name: "Pots", locale: null, primary: null }],
  },
  { name: "Kettle Drummers" },
  { name: "The Beatles", aliases: [{ name: "Mop Tops" }] },
  {
    name: "急須",
    aliases: [
      { name: "Kyuusu" },
      { name: "Kyusu Club", locale: "en", primary: true },
    ],
  },
  { name: 'Tea "4" Two\\Three' },
  { name: "Various Artists" },
];

/** Tells when something waits for less than a whole look-up's time: a rest or a back-off. */
class WatchedClock extends ManualClock {
  delays = [];

  after(delayMs, task) {
    this.delays.push(delayMs);
    return super.after(delayMs, task);
  }

  async waitOut(delayMs) {
    while (!this.delays.includes(delayMs)) await nextTurn();
    this.delays = [];
    this.advance(delayMs);
  }
}

describe("asking MusicBrainz", () => {
  const host = scratchHost();
  let clock, standIn, problems, service;
  const start = (options) =>
    bandService({
      dataDir: host.dataDir,
      clock,
      lookup: "musicbrainz",
      lookupUrl: standIn.url,
      log: { error: ({ cause }) => problems.push(cause) },
      ...options,
    });
  const ask = (typed, list = "everything") => service({ typed, list });
  const nameOf = async (typed) => {
    const fact = await ask(typed);
    clock.advance(1000);
    return fact.known ? fact.band.name : null;
  };
  const times = () => standIn.requests.map(({ at }) => at);
  const busy = (headers) => (response) =>
    response.writeHead(503, headers).end();

  beforeEach(async () => {
    clock = new WatchedClock();
    problems = [];
    standIn = await musicBrainzStandIn(ARTISTS, () => clock.now());
    service = start();
  });
  afterEach(() => standIn.close());

  it("accepts an exact name or an alias, under the artist's own name", async () => {
    expect(await nameOf("velvet teapots")).to.equal("The Velvet Téapots");
    expect((await ask("pots")).band).to.include({
      name: "The Velvet Téapots",
      starts: "VP",
    });
  });

  it("accepts no partial match, whatever its score, and no placeholder", async () => {
    expect(await nameOf("Drummers")).to.be.null;
    expect(await nameOf("Various Artists")).to.be.null;
    expect(problems).to.be.empty;
  });

  it("keeps the suggestion for a name that nobody knows", async () => {
    expect(await ask("Metalica")).to.include({
      known: false,
      suggestion: "Metallica",
    });
  });

  it("gives a listed band its listed key under any alias", async () => {
    expect((await ask("mop tops")).band.key).to.equal(
      (await ask("beatles")).band.key,
    );
  });

  it("plays a name in another script under its English one", async () => {
    expect(await nameOf("kyuusu")).to.equal("Kyusu Club");
  });

  it("keeps a typed name as text in the query", async () => {
    expect(await nameOf('tea "4" two\\three')).to.equal('Tea "4" Two\\Three');
    expect(await nameOf('x" OR artist:* &fmt=xml#')).to.be.null;
    expect(problems).to.be.empty;
  });

  it("names itself and its operator, at a mirror's address in either form", async () => {
    service = start({
      lookupUrl: `${standIn.url}/ws/2/`,
      lookupContact: "ann@example.org",
    });
    expect(await nameOf("pots")).to.equal("The Velvet Téapots");
    expect(standIn.requests[0].agent).to.match(
      /^Parlour\/\d+\.\d+\.\d+ \( ann@example\.org \)$/,
    );
  });

  it("is not asked about known names, for the well-known list, or unless chosen", async () => {
    await host.import("Kettle");
    await ask("ABBA");
    await ask("Kettle");
    expect(await ask("pots", "well-known")).to.include({ known: false });
    service = start({ lookup: undefined });
    expect(await ask("pots")).to.include({ known: false });
    expect(standIn.requests).to.be.empty;
  });

  it("remembers yes and no for a day, and shares a search under way", async () => {
    await Promise.all([nameOf("pots"), nameOf("Pots")]);
    for (const typed of ["Saucers", "saucers", "The Pots"]) await nameOf(typed);
    expect(standIn.requests).to.have.length(2);
    clock.advance(MUSICBRAINZ.cachedMs);
    await nameOf("Saucers");
    expect(standIn.requests).to.have.length(3);
  });

  it("sends at most one request a second", async () => {
    const answers = Promise.all(
      ["pots", "kyuusu", "mop tops"].map((typed) => ask(typed)),
    );
    await clock.waitOut(1000);
    await clock.waitOut(1000);
    expect((await answers).map(({ known }) => known)).to.deep.equal([
      true,
      true,
      true,
    ]);
    expect(times()).to.deep.equal([0, 1000, 2000]);
  });

  it("backs off after a 503 and tries once more", async () => {
    standIn.mishaps.push(busy());
    const answer = ask("pots");
    await clock.waitOut(2000);
    expect(await answer).to.include({ known: true });
    expect(times()).to.deep.equal([0, 2000]);
  });

  it("obeys a long Retry-After without keeping players waiting", async () => {
    standIn.mishaps.push(busy({ "Retry-After": "30" }));
    expect(await nameOf("pots")).to.be.null;
    expect(await nameOf("kyuusu")).to.be.null;
    clock.advance(28_000);
    expect(await nameOf("pots")).to.equal("The Velvet Téapots");
    expect(times()).to.deep.equal([0, 30_000]);
  });

  it("gives up on a server that never answers", async () => {
    standIn.mishaps.push(() => clock.advance(MUSICBRAINZ.timeOutMs));
    expect(await nameOf("pots")).to.be.null;
    expect(problems).to.deep.equal(["MusicBrainz did not answer in time."]);
  });

  for (const [mishap, answer] of Object.entries({
    "a 500": (response) => response.writeHead(500).end(),
    "a dropped connection": (response) => response.destroy(),
    "a web page": (response) => response.end("pots: <html>"),
    "other JSON": (response) => response.end('{"artists": 3}'),
    "a redirect": (response) =>
      response.writeHead(302, { Location: "/ws/2/artist" }).end(),
  })) {
    it(`says unknown after ${mishap}, logs no name, and asks again next time`, async () => {
      standIn.mishaps.push(answer);
      expect(await nameOf("pots")).to.be.null;
      expect(problems).to.have.length(1);
      expect(problems[0]).not.to.contain("pots");
      expect(await nameOf("pots")).to.equal("The Velvet Téapots");
    });
  }
});

describe("a paced queue", () => {
  it("turns away what it has no room or time for, and never runs that", async () => {
    const clock = new ManualClock();
    const queue = new PacedQueue(clock, 1000, 2);
    const ran = [];
    const run = (name, latestStart) =>
      queue.run(latestStart, async () => ran.push(name));
    const first = run("first", 0);
    const [late, second] = [failureOf(run("late", 500)), run("second", 5000)];
    expect(await failureOf(run("extra", 5000))).to.match(/Too many/);
    await first;
    await nextTurn();
    clock.advance(1000);
    await second;
    expect(await late).to.match(/Too many/);
    expect(ran).to.deep.equal(["first", "second"]);
  });
});
