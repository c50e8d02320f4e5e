import { expect } from "chai";
import { connect, runParlour, serveProcess } from "../../support/real-host.js";
import { musicBrainzStandIn } from "./musicbrainz-stand-in.js";
import { scratchHost } from "./scratch-host.js";

describe("band lists on a running host", () => {
  const host = scratchHost();
  let standIn, served, clients;

  beforeEach(async () => {
    standIn = await musicBrainzStandIn([{ name: "Saucers of Sigtúna" }], () =>
      performance.now(),
    );
    served = await serveProcess([
      ...["--no-chain", "--data", host.dataDir],
      ...["--band-lookup", "musicbrainz", "--band-lookup-url", standIn.url],
    ]);
    clients = await Promise.all(
      [1, 2].map(() => connect(served.url, "websocket")),
    );
  });
  afterEach(async () => {
    for (const client of clients ?? []) client.close();
    await served?.kill();
    standIn.close();
  });

  /** Gives the two players in the order of their turns. */
  async function startMatch(settings) {
    const [ann, bo] = clients;
    const { result } = await ann.create({
      game: "bands",
      name: "Ann",
      settings,
    });
    await bo.join({ code: result.code, name: "Bo" });
    for (const client of clients) {
      await client.until(({ room }) => room?.commitment);
      await client.ready();
    }
    await Promise.all(
      clients.map((client) => client.until(({ match }) => match)),
    );
    return ann.state.match.view.tries ? [ann, bo] : [bo, ann];
  }

  async function play(client, bandName) {
    const { match } = await client.until(({ match }) => match.view.tries);
    if (match.view.revealAt !== null) await client.act({ type: "revealBand" });
    const { length } = client.state.match.view.chain;
    expect(await client.act({ type: "playBand", bandName })).to.include({
      ok: true,
    });
    await client.until(
      ({ match: { view } }) =>
        view.chain.length > length || view.tries?.refused,
    );
    return client.state.match.view.chain[length]?.name;
  }

  it("plays a name imported mid-match and a looked-up one, and the match verifies", async () => {
    const [first, second] = await startMatch({ list: "everything" });
    expect(await play(first, "muse")).to.equal("Muse");

    const file = await host.file("list.txt", "Electric Teapots (band)");
    const run = await runParlour([
      "bands",
      "import",
      file,
      "--data",
      host.dataDir,
    ]);
    expect(run.code, run.stderr).to.equal(0);

    expect(await play(second, "electric teapots")).to.equal("Electric Teapots");
    expect(await play(first, "saucers of sigtuna")).to.equal(
      "Saucers of Sigtúna",
    );
    expect(standIn.requests).to.have.length(1);

    await second.request("resign", {});
    const { room } = await first.until(({ room }) => room.phase === "finished");
    expect(room.match.result).to.include({ verified: true });
  });
});
