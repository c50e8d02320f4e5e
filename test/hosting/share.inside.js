import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { expect } from "chai";
import { Wallet } from "ethers";
import { WebSocket } from "ws";
import { writeSignIn } from "../../host/chain/sign-in-message.ts";
import { Client } from "../../host/client/client.ts";
import { systemClock } from "../../host/engine/clock.ts";
import { GAMES } from "../../host/games/index.ts";
import { signInResources } from "../../host/protocol/sign-in.ts";
import {
  FramedChannel,
  Heartbeat,
} from "../../host/transport/framed-channel.ts";
import { LoadoutPanel } from "../browser/loadout-panel.js";
import { buildPage } from "../browser/support/served-host.js";
import { playOut, seatPair } from "../support/bingo-play.js";
import { eventually } from "../support/eventually.js";
import { accepted } from "../support/memory-host.js";
import { filterPackets, OWN_ADDRESS } from "../support/namespace.js";
import { runParlour, serveProcess } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { standInCloudflare } from "./cloudflare/stand-in.js";
import { coturn } from "./servers.js";
import { finishBingo, hostingSuite } from "./table.js";

const SHARE = ["--share", "--stun", `stun:${OWN_ADDRESS}:3478`];
const [HOME, ELSEWHERE] = ["203.0.113.1", "203.0.113.2"];

function isRunning(pid) {
  try {
    // One that has been killed stays listed, as a zombie, until some parent collects it.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** A visitor at `address`, who reaches the host only through the edge. */
function visitorAt(address, url, { certificate: ca }, extraHeaders = {}) {
  const { hostname } = new URL(url);
  const headers = {
    host: hostname,
    "stand-in-visitor": address,
    ...extraHeaders,
  };
  const viaEdge = { ca, servername: hostname, headers };
  const ask = async (path, body) => {
    const options = {
      ...viaEdge,
      method: body ? "POST" : "GET",
      headers: { ...headers, "content-type": "application/json" },
    };
    const [response] = await once(
      request(`https://${OWN_ADDRESS}/${path}`, options).end(
        body && JSON.stringify(body),
      ),
      "response",
    );
    return { status: response.statusCode, body: await text(response) };
  };
  const dial = async () => {
    const socket = new WebSocket(`wss://${OWN_ADDRESS}/ws`, viaEdge);
    await once(socket, "open");
    const ends = {
      route: "websocket",
      binding: "websocket",
      address: null,
      backlog: () => 0,
    };
    const wire = {
      ...ends,
      send: (frame) => socket.send(frame),
      close: () => socket.close(),
    };
    const channel = new FramedChannel(
      wire,
      "guest",
      new Heartbeat(systemClock),
    );
    socket.on("message", (data) => channel.receive(String(data)));
    socket.on("error", () => {}).on("close", () => channel.close());
    return channel;
  };
  const connect = async () =>
    new Client({
      hostId: JSON.parse((await ask("config.json")).body).hostId,
      dial,
    });
  return { ask, connect };
}

const resolveToEdge = `--host-resolver-rules=MAP *.trycloudflare.com ${OWN_ADDRESS}`;

hostingSuite(
  "a shared host",
  ({ stage, keep, pair }) => {
    let cloudflare;
    const clients = [];
    beforeEach(() => (cloudflare = standInCloudflare()));
    afterEach(() => clients.splice(0).forEach((client) => client.close()));

    const serve = (flags = [], env = {}) =>
      keep(
        serveProcess([...SHARE, ...flags], {
          env: { ...cloudflare.env, ...env },
        }),
      );
    const refused = (flags, env = cloudflare.env) =>
      runParlour(
        [
          "serve",
          "--port",
          "0",
          "--no-chain",
          "--data",
          scratchFolder(),
          ...SHARE,
          ...flags,
        ],
        { env },
      );
    const connect = async (visitor) =>
      clients[clients.push(await visitor.connect()) - 1];

    it("plays Standard with one guest direct and one whose UDP is blocked", async () => {
      await buildPage();
      await keep(coturn("unused"));
      const { url, output } = await serve();
      expect(url).to.match(/^https:\/\/[\w-]+\.trycloudflare\.com\/$/);
      expect(output.stdout, "a QR code").to.match(/[█▀▄]{7}/);
      expect(output.stdout)
        .to.include("Cloudflare's trycloudflare.com")
        .and.include("changes at every restart");
      const [ann, bo] = await pair([url], { ignoreHTTPSErrors: true });
      const route = ({ page }, name) =>
        page.getByRole("banner").getByText(name).waitFor();

      filterPackets(["ct state established accept"]);
      await ann.home.open();
      const invite = await ann.home.createRoom("Skill Bingo", (dialog) =>
        dialog.getByLabel("Standard").check(),
      );
      expect(invite).to.include(url);
      await ann.sees("It lasts until the host or its tunnel restarts.");
      await route(ann, "Direct");
      filterPackets(["ct state established accept", "meta l4proto udp drop"]);
      await bo.room.join(invite);
      await route(bo, "WebSocket");

      await bo.sees("This address is temporary.");
      const loadout = new LoadoutPanel(bo);
      await loadout.link();
      await loadout.drawFromFaucet();
      await loadout.equip("Cell Swap");
      for (const { room } of [ann, bo]) await room.ready();
      await finishBingo(ann, bo);
      await route(ann, "Direct");
    });

    it("moves a guest from the WebSocket to WebRTC when that opens late", async () => {
      await buildPage();
      await keep(coturn("unused"));
      const { url } = await serve(["--no-chain"]);
      const ann = await stage.visitor({
        name: "Ann",
        origins: [url],
        ignoreHTTPSErrors: true,
      });
      const route = (name) =>
        ann.page.getByRole("banner").getByText(name).waitFor();
      filterPackets(["meta l4proto udp drop"]);
      await ann.home.open();
      const invite = await ann.home.createRoom("Skill Bingo");
      // A reload dials afresh, so that WebRTC's attempt is still young when UDP opens.
      await ann.page.reload();
      await route("WebSocket");
      filterPackets([]);
      await route("Direct");
      expect(ann.page.url()).to.equal(invite);
      await ann.room.ready();
    });

    it("serves every game, the faucet and metadata to thirty friends behind one address", async () => {
      const { url } = await serve(["--limit", "requestsPerSecond=1000"]);
      const home = visitorAt(HOME, url, cloudflare);
      const friends = await Promise.all(
        Array.from({ length: 30 }, () => connect(home)),
      );
      for (const client of friends) {
        accepted(
          await client.create({
            game: "bingo",
            name: "Friend",
            bots: ["easy"],
          }),
        );
        expect(
          (await home.ask("faucet", { address: Wallet.createRandom().address }))
            .status,
        ).to.equal(200);
      }
      expect(
        JSON.parse((await home.ask("metadata/1.json")).body).image,
      ).to.include(url);
      const results = GAMES.map(async (game) => {
        const table = [await connect(home), await connect(home)];
        await seatPair(...table, game.id);
        const playing = playOut(table, { game });
        await table[0].until(({ match }) => match?.view.turn > 2);
        await table[0].request("resign", {});
        return (await playing)[0].verified;
      });
      expect(await Promise.all(results)).to.deep.equal([true, true, true]);
    });

    it("takes no visitor for the operator, whatever they claim", async () => {
      const { url } = await serve([
        "--no-chain",
        "--limit",
        "roomsPerClient=1",
      ]);
      const claims = {
        "x-forwarded-for": "127.0.0.1",
        "cf-connecting-ip": "127.0.0.1",
      };
      const outcomes = [];
      for (const address of [HOME, HOME, ELSEWHERE, "127.0.0.1", "::1"]) {
        const client = await connect(
          visitorAt(address, url, cloudflare, claims),
        );
        outcomes.push(
          (await client.create({ game: "bingo", name: "Eve" })).refusal?.code,
        );
      }
      expect(outcomes).to.deep.equal([
        undefined,
        "too-many-rooms",
        undefined,
        undefined,
        "too-many-rooms",
      ]);
      const { ask } = visitorAt(HOME, url, cloudflare, claims);
      const asked = await Promise.all([
        ask("metrics"),
        ask("proof/any"),
        ask("drain"),
        ask("drain", {}),
      ]);
      expect(asked.map(({ status }) => status)).to.deep.equal([
        401, 401, 401, 401,
      ]);
    });

    it("prints only links that answer, and reopens a tunnel that dies, which the operator's invite follows", async () => {
      await buildPage();
      const host = await serve([], {
        TUNNEL_HELLO_WORLD: "true",
        PARLOUR_SECRET: "s",
      });
      expect(
        (await visitorAt(HOME, host.url, cloudflare).ask("healthz")).status,
      ).to.equal(200);
      const [first] = cloudflare.runs();
      expect(first).to.deep.include({
        protocol: "http2",
        "no-autoupdate": true,
        variables: [],
      });
      expect(first.config).to.not.include("ingress");

      const [, localUrl] = await host.printed(/Play at (\S+)/);
      const ann = await stage.visitor({ name: "Ann", origins: [localUrl] });
      await ann.home.open();
      const invite = await ann.home.createRoom("Skill Bingo");
      expect(invite).to.include(host.url);
      const shownInvite = () => ann.page.getByLabel("Invite link").inputValue();

      cloudflare.set("offline");
      process.kill(first.pid, "SIGKILL");
      await ann.sees("The shared link is down.");
      expect(await shownInvite()).to.equal("");
      await host.printed(/no such host/);
      cloudflare.set("offline", false);
      const [, url] = await host.printed(
        /The link has changed[^]*^Ready: (\S+)\n/m,
      );
      expect(url).to.not.equal(host.url).and.not.include("api.");
      const { body } = await visitorAt(HOME, url, cloudflare).ask(
        "config.json",
      );
      expect(JSON.parse(body).pageUrl).to.equal(url);
      await ann.sees("The link has changed.");
      expect(await shownInvite()).to.equal(invite.replace(host.url, url));

      // A guest whose page came from the old address can still link a wallet.
      const guest = await connect(visitorAt(HOME, url, cloudflare));
      accepted(await guest.create({ game: "bingo", name: "Bo" }));
      const {
        room,
        host: { key },
      } = await guest.until((state) => state.room);
      const wallet = Wallet.createRandom();
      async function linkFrom(page) {
        const message = writeSignIn({
          ...accepted(await guest.request("nonce", {})),
          origin: new URL(page).origin,
          address: wallet.address,
          chainId: 31337,
          resources: signInResources(key, room.code, room.you.id),
        });
        const signature = await wallet.signMessage(message);
        return guest.request("link", { message, signature });
      }
      expect((await linkFrom("https://other.trycloudflare.com")).ok).to.be
        .false;
      accepted(await linkFrom(host.url));
    });

    it("reopens a named tunnel that Cloudflare forgot at the same address, and warns of no loss", async () => {
      const url = "https://games.example.org/";
      const host = await serve([
        "--no-chain",
        "--tunnel",
        "games",
        "--public-url",
        url,
      ]);
      expect(host.url).to.equal(url);
      process.kill(cloudflare.runs()[0].pid, "SIGUSR2");
      await host.printed(
        /no longer knows the tunnel[^]*The shared link works again/,
      );
      expect(host.output.stdout).to.not.match(/changes|changed/);
    });

    for (const signal of ["SIGTERM", "SIGKILL"]) {
      it(`leaves no tunnel behind after ${signal}`, async () => {
        const host = await serve(["--no-chain"]);
        const [{ pid }] = cloudflare.runs();
        expect(isRunning(pid)).to.equal(true);
        await host.kill(signal);
        await eventually(() => !isRunning(pid));
      });
    }

    it("says why it cannot share, and prints no link", async () => {
      const expectRefusal = async (running, why) => {
        const { code, stdout, stderr } = await running;
        expect([code, /Ready/.test(stdout)]).to.deep.equal([1, false]);
        expect(stderr).to.match(why);
      };
      await expectRefusal(
        refused([], { PATH: scratchFolder() }),
        /Install it with: sudo curl .*cloudflared-linux-/,
      );
      await expectRefusal(
        refused(["--tunnel", "games"]),
        /--tunnel needs --public-url/,
      );
      cloudflare.set("offline");
      await expectRefusal(refused([]), /failed to request quick Tunnel/);
      cloudflare.set("dashboard");
      await expectRefusal(
        refused([
          "--tunnel",
          "games",
          "--public-url",
          "https://games.example.org/",
        ]),
        /dashboard decides/,
      );
      expect(cloudflare.runs().some(({ pid }) => isRunning(pid))).to.equal(
        false,
      );
    });
  },
  { chromiumFlags: [resolveToEdge] },
);
