// One measurement of one host each. docs/performance.md says what they count.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inviteLink } from "../../host/protocol/invite.ts";
import { connect } from "../support/real-host.js";
import { scratchFolder } from "../support/scratch.js";
import { MOVES } from "./bingo-script.js";
import { percentile } from "./median.js";
import { startChild, startHost, withLoad } from "./processes.js";

const KIB = 1024;
const MIB = KIB * KIB;
const WARM_UP_WAVES = 4;
const SETTLE_MS = 1000;
const CALLS_SO_FAR = 10;

export const PARLOUR = {
  host: "parlour",
  clients: { table: "parlour", via: "websocket" },
};

const idleMs = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** On new connections for each wave if `reseats`, and otherwise as rematches where the game has them. */
async function warmUp(players, matches, reseats = false) {
  await players("seat", { matches });
  for (let wave = 1; wave <= WARM_UP_WAVES; wave++) {
    await players("start");
    await players("play");
    await players(wave < WARM_UP_WAVES ? "again" : "leave", { reseats });
  }
  await sleep(SETTLE_MS);
}

async function costOf(host, work) {
  const before = await host.ask("work");
  const [began, idleBefore] = [performance.now(), idleMs()];
  const result = await work();
  const allCoresMs = (performance.now() - began) * cpus().length;
  const machineBusy = 1 - (idleMs() - idleBefore) / allCoresMs;
  const after = await host.ask("work");
  return {
    ...result,
    machineBusy,
    cpuUs: after.cpuUs - before.cpuUs,
    bytes: after.bytes - before.bytes,
  };
}

/** From the first call until every player has the result. */
async function pacedWave(host, players, { clients, paceMs }) {
  const play = await costOf(host, () => players("play", { paceMs }));
  const moves = play.latencies.length;
  const { via, seats = 2, spectators = 0 } = clients;
  return {
    cpuUsPerMove: play.cpuUs / moves,
    p50Ms: percentile(play.latencies, 0.5),
    p99Ms: percentile(play.latencies, 0.99),
    machineBusy: play.machineBusy,
    ...(play.updateBytes > 0 && {
      updateBytesPerClient: play.updateBytes / seats / moves,
    }),
    // The probe sees no UDP, and the heap does not hold a WebRTC connection.
    ...(via === "webrtc"
      ? { rssMib: (await host.ask("memory")).rss / MIB }
      : {
          socketBytesPerClient: play.bytes / (seats + spectators) / moves,
        }),
  };
}

/** Gives a list of readings: one for each of `waves`, which are rematches on the same connections. */
export function paced({ matches, warmUpMatches, waves = 1, ...load }) {
  const extraMs = waves * MOVES * load.paceMs;
  return withLoad({ ...load, extraMs }, async (host, players) => {
    await warmUp(players, warmUpMatches);
    const { failedJoins, cpuUs } = await costOf(host, async () => ({
      ...(await players("seat", { matches })),
      ...(await players("start")),
    }));
    const setUp = { setUpCpuMsPerMatch: cpuUs / 1000 / matches, failedJoins };
    const readings = [{ ...(await pacedWave(host, players, load)), ...setUp }];
    while (readings.length < waves) {
      await players("start");
      readings.push(await pacedWave(host, players, load));
    }
    return readings;
  });
}

/** The sizes of one real match's frames, for the echo host to repeat. */
export function realExchanges() {
  return withLoad(PARLOUR, async (_host, players) => {
    await players("seat", { matches: 1 });
    await players("start");
    await players("play");
    return players("exchanges");
  });
}

export function heap({ matches, warmUpMatches, ...load }) {
  // Or V8 drops start-up code between the readings, which would be taken off the matches' cost.
  const v8Flags = ["--no-flush-bytecode"];
  return withLoad({ ...load, v8Flags }, async (host, players) => {
    await warmUp(players, warmUpMatches, true);
    const empty = await host.ask("memory");
    await players("seat", { matches });
    await players("start");
    await players("play", { most: CALLS_SO_FAR });
    const full = await host.ask("memory");
    const each = (kind) => (full[kind] - empty[kind]) / KIB / matches;
    return {
      heapKibPerMatch: each("heapUsed"),
      bufferKibPerMatch: each("external"),
    };
  });
}

export async function idle({ host: name }) {
  const host = await startHost(name);
  await sleep(SETTLE_MS);
  const { rss } = await host.ask("memory");
  await host.stop("SIGTERM");
  return { rssMib: rss / MIB, readyMs: host.readyMs };
}

export async function rules({ host }) {
  const child = startChild([join(import.meta.dirname, "rules.js")]);
  return child.ask(host).finally(() => child.stop());
}

/** Fills a data folder by real play, and kills its host mid-match. */
export async function crashedFolder({ live, finishedEach }) {
  const data = scratchFolder();
  await withLoad({ ...PARLOUR, data }, async (_host, players) => {
    await players("seat", { matches: live });
    for (let match = 0; match < finishedEach; match++) {
      await players("start");
      await players("play");
    }
    await players("start");
    await players("play", { most: CALLS_SO_FAR });
  });
  return data;
}

export async function restart({ data, live }) {
  const host = await startHost("parlour", { data });
  const secret = readFileSync(join(data, "secret"), "utf8").trim();
  const headers = { authorization: `Bearer ${secret}` };
  const { unfinished } = await (
    await fetch(`${host.url}drain`, { headers })
  ).json();
  await host.stop();
  if (unfinished !== live)
    throw new Error(`Only ${unfinished} of ${live} matches came back.`);
  return { readyMs: host.readyMs };
}

/** From opening an invite in a browser with an empty cache to a seat in the lobby. */
export async function linkToSeat() {
  const { launchChromium } = await import("../browser/support/chromium.js");
  const { RoomPage } = await import("../browser/support/room-page.js");
  const browser = await launchChromium();
  const host = await startHost("parlour");
  try {
    const owner = await connect(host.url, "websocket");
    const { result } = await owner.create({ game: "bingo", name: "Ann" });
    // Chromium offers loopback candidates only to a page that may use these.
    const context = await browser.newContext({
      permissions: ["camera", "microphone"],
    });
    const room = new RoomPage(await context.newPage());
    const began = performance.now();
    await room.join(inviteLink(host.url, owner.hostId, result.code));
    const seatedMs = performance.now() - began;
    owner.close();
    return { seatedMs };
  } finally {
    await browser.close();
    await host.stop();
  }
}
