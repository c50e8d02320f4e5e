import { execFileSync } from "node:child_process";
import { expect } from "chai";
import puppeteer from "puppeteer-core";
import { LoadoutPanel } from "../browser/loadout-panel.js";
import { buildPage } from "../browser/support/served-host.js";
import { filterPackets, OWN_ADDRESS } from "../support/namespace.js";
import { serveProcess } from "../support/real-host.js";
import { coturn, nginx, peerServer, staticSite } from "./servers.js";
import { playBingoOnce } from "../browser/support/bingo-player.js";
import { finishBingo, hostingSuite, sitDown } from "./table.js";

async function serve(...flags) {
  await buildPage();
  return serveProcess(flags);
}

async function expectRoute(visitors, route) {
  for (const { page } of visitors) {
    expect(await page.getByRole("banner").innerText()).to.include(route);
  }
}

hostingSuite("a Node host, from real browsers", ({ stage, keep, pair }) => {
  it("plays over WebRTC on loopback with no help from the browser", async () => {
    const { url } = await keep(serve("--no-chain"));
    const [ann, bo] = await pair([url]);
    await sitDown(ann, bo);
    await expectRoute([ann, bo], "Direct");
  });

  it("plays Standard from a plain-http address on a LAN, with the practice wallet", async () => {
    const { url, output } = await keep(serve("--lan"));
    expect(url).to.include(`http://${OWN_ADDRESS}:`);
    expect(output.stdout, "a QR code").to.match(/[█▀▄]{7}/);
    const [ann, bo] = await pair([url]);
    await ann.home.open();
    expect(await ann.page.evaluate(() => isSecureContext)).to.equal(false);
    await bo.room.join(
      await ann.home.createRoom("Skill Bingo", (dialog) =>
        dialog.getByLabel("Standard").check(),
      ),
    );
    await ann.sees("only on the host's own network");
    await ann.button("Copy link").click();
    await ann.sees("Invite copied.");
    await bo.sees(/plain http/);
    const loadout = new LoadoutPanel(bo);
    await loadout.link();
    await loadout.drawFromFaucet();
    await loadout.equip("Cell Swap");
    for (const { room } of [ann, bo]) await room.ready();
    await finishBingo(ann, bo);
    await expectRoute([ann, bo], "Direct");
  });

  it("falls back to a WebSocket behind a TLS proxy's sub-folder when UDP is blocked", async () => {
    const publicUrl = `https://${OWN_ADDRESS}:8443/parlour/`;
    await keep(
      serve("--no-chain", "--port", "7420", "--public-url", publicUrl),
    );
    await keep(nginx());
    filterPackets(["meta l4proto udp drop"]);
    const [ann, bo] = await pair([publicUrl], { ignoreHTTPSErrors: true });
    expect(await sitDown(ann, bo)).to.include(publicUrl);
    await finishBingo(ann, bo);
    await expectRoute([ann, bo], "WebSocket");
    const preview = ann.page.locator('meta[property="og:image"]');
    expect(await preview.getAttribute("content")).to.equal(
      `${publicUrl}preview.jpg`,
    );
  });

  it("is reached at the public address that it announces", async () => {
    // An address that the host has not got on any interface, and the only one that lets UDP in.
    const announced = "10.77.5.5";
    execFileSync("ip", ["route", "add", "local", announced, "dev", "lo"]);
    const flags = [
      "--no-chain",
      "--lan",
      "--udp-port",
      "7421",
      "--public-ip",
      announced,
    ];
    const { url } = await keep(serve(...flags));
    filterPackets(
      [`udp dport 7421 ip daddr != ${announced} drop`],
      [],
      [`udp sport 7421 ip saddr set ${announced}`],
    );
    const [ann, bo] = await pair([url]);
    await sitDown(ann, bo);
    await expectRoute([ann, bo], "Direct");
  });

  it("plays through coturn with relay forced, on time-limited credentials", async () => {
    const { address } = await keep(coturn("a-shared-secret"));
    const turn = [
      "--turn",
      `turn:${address}`,
      "--turn-secret",
      "a-shared-secret",
      "--relay-only",
    ];
    const { url, port } = await keep(serve("--no-chain", "--lan", ...turn));
    expect(await (await fetch(`${url}config.json`)).text()).to.not.include(
      "a-shared-secret",
    );
    filterPackets([`udp dport ${port} udp sport != 50000-50100 drop`]);
    const [ann, bo] = await pair([url]);
    await sitDown(ann, bo);
    await finishBingo(ann, bo);
    await expectRoute([ann, bo], "Relayed");
  });

  it("hosts from home with no open port, through an outside PeerServer and a static page", async () => {
    const signalling = await keep(peerServer());
    const { address } = await keep(coturn("unused"));
    // The public servers' own addresses are overridden by the stand-ins'.
    const peers = [
      "--public-peers",
      "--signalling",
      signalling.url,
      "--stun",
      `stun:${address}`,
    ];
    const site = await keep(staticSite(peers));
    const { url } = await keep(serve(...peers, "--page-url", site.url));
    expect(url).to.include(`${site.url}#/h/`);
    const [ann, bo] = await pair([url, signalling.url]);
    await sitDown(ann, bo);
    await finishBingo(ann, bo);
    expect(await bo.page.getByRole("banner").innerText())
      .to.include("Direct")
      .and.not.include("Friendly");
  });

  it("plays Firefox against Chromium", async () => {
    const { url } = await keep(serve("--no-chain", "--lan"));
    const ann = await stage.visitor({ name: "Ann", origins: [url] });
    await ann.home.open();
    const invite = await ann.home.createRoom("Skill Bingo");
    const executablePath = execFileSync("which", ["firefox-esr"], {
      encoding: "utf8",
    }).trim();
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: 120_000,
    });
    await keep({ stop: () => firefox.close() });
    const page = await firefox.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.setDefaultTimeout(120_000);
    await page.goto(invite);
    await page.locator("button::-p-text(Take a seat)").click();
    await page.locator("button::-p-text(m ready)").click();
    await ann.room.ready();
    await Promise.all([
      finishBingo(ann),
      page.waitForFunction(playBingoOnce, { polling: 150 }),
    ]);
    expect(await page.$eval("header", (bar) => bar.textContent)).to.include(
      "Direct",
    );
    expect(faults).to.deep.equal([]);
  });
});
