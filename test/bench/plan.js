// What is measured, and the figures that are worked out from it.
import * as trials from "./trials.js";

export const SIZES = {
  full: { paced: 100, crowded: 20, heap: 500, many: 1000, finishedEach: 10 },
  small: { paced: 10, crowded: 2, heap: 20, many: 20, finishedEach: 1 },
};

const { PARLOUR } = trials;
const parlourWith = (clients) => ({
  ...PARLOUR,
  clients: { ...PARLOUR.clients, ...clients },
});
const WEBRTC = parlourWith({ via: "webrtc" });
const BOARDGAME = { host: "boardgame", clients: { table: "boardgame" } };
const COLYSEUS = { host: "colyseus", clients: { table: "colyseus" } };
const [FULL_TABLE, SPECTATORS] = [12, 50];

/** By name, `group.subject`. Those of one group take turns, round after round. */
export function trialsFor(size, { rounds, profiles }) {
  const paced = (load) => () =>
    trials.paced({
      matches: size.paced,
      warmUpMatches: size.paced,
      paceMs: 250,
      profiles,
      ...load,
    });
  // Opening 2,000 WebRTC connections takes minutes, so all the rounds are played on one set.
  // A process pays for all of its connections on every packet, so each gets as many as in `growth.few`.
  const growth = (matches) =>
    paced({
      ...WEBRTC,
      matches,
      processes: matches / size.paced,
      paceMs: 10_000,
      waves: rounds,
    });
  const crowd = (clients) =>
    paced({
      ...parlourWith(clients),
      matches: size.crowded,
      warmUpMatches: size.crowded,
      waves: rounds,
    });
  const echo = (via) => async () => {
    const frames = await trials.realExchanges();
    const clients = { table: "echo", via, ...frames };
    return paced({ host: "echo", clients })();
  };
  const heap = (load) => () =>
    trials.heap({ matches: size.heap, warmUpMatches: size.paced, ...load });
  const idle = (host) => () => trials.idle({ host });
  const crash = { live: size.many, finishedEach: size.finishedEach };
  let crashed;
  return {
    "paced.parlour": paced(PARLOUR),
    "paced.boardgame": paced(BOARDGAME),
    "paced.colyseus": paced(COLYSEUS),
    "paced.webrtc": paced(WEBRTC),
    "paced.echo": echo("webrtc"),
    "paced.echoWs": echo("websocket"),
    "paced.colyseusSlowTick": paced({ ...COLYSEUS, host: "colyseusSlowTick" }),
    "paced.inMemory": paced({ ...PARLOUR, host: "parlourInMemory" }),
    "paced.signed": paced({ ...PARLOUR, host: "parlourSigned" }),
    "crowd.bandsOfTwo": crowd({ table: "bands", seats: 2 }),
    "crowd.bandsOfTwelve": crowd({ table: "bands", seats: FULL_TABLE }),
    "crowd.unwatched": crowd({}),
    "crowd.watched": crowd({ spectators: SPECTATORS }),
    "heap.parlour": heap(PARLOUR),
    "heap.boardgame": heap(BOARDGAME),
    "heap.colyseus": heap(COLYSEUS),
    "idle.parlour": idle("parlour"),
    "idle.boardgame": idle("boardgame"),
    "idle.colyseus": idle("colyseus"),
    "idle.fromSource": idle("parlourFromSource"),
    "idle.withChain": idle("parlourWithChain"),
    "rules.parlour": () => trials.rules({ host: "parlour" }),
    "rules.boardgame": () => trials.rules({ host: "boardgame" }),
    "restart.parlour": async () =>
      trials.restart({
        ...crash,
        data: await (crashed ??= trials.crashedFolder(crash)),
      }),
    "browser.parlour": trials.linkToSeat,
    "growth.few": growth(size.paced),
    "growth.many": growth(size.many),
  };
}

const PACED_PEERS = ["paced.boardgame", "paced.colyseus"];
const overLeast = (own, ...peers) => own / Math.min(...peers);

/** Each is `of` the medians of one reading in the trials that it is `from`. Its target, if any, is `least` or `most`. */
export const FIGURES = {
  cpuWs: {
    from: ["paced.parlour", ...PACED_PEERS],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: 0.8,
  },
  cpuRtc: {
    from: ["paced.webrtc", ...PACED_PEERS],
    reading: "cpuUsPerMove",
    of: overLeast,
  },
  rtcOverEcho: {
    from: ["paced.webrtc", "paced.echo"],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: 1.3,
  },
  signedOverPlain: {
    from: ["paced.signed", "paced.parlour"],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: 1.5,
  },
  latencyRtcMs: {
    from: ["paced.webrtc", ...PACED_PEERS],
    reading: "p50Ms",
    of: (own, ...peers) => own - Math.min(...peers),
    most: 1,
  },
  heapWs: {
    from: ["heap.parlour", "heap.boardgame", "heap.colyseus"],
    reading: "heapKibPerMatch",
    of: overLeast,
    most: 0.6,
  },
  idleMemory: {
    from: ["idle.parlour", "idle.colyseus"],
    reading: "rssMib",
    of: overLeast,
    most: 1,
  },
  payloadBytes: {
    from: ["paced.parlour"],
    reading: "updateBytesPerClient",
    of: (own) => own,
    most: 160,
  },
  rulesSpeed: {
    from: ["rules.parlour", "rules.boardgame"],
    reading: "movesPerCpuSecond",
    of: overLeast,
    least: 10,
  },
  growth: {
    from: ["growth.many", "growth.few"],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: 1.3,
  },
  // Neither may grow faster than the number of viewers.
  twelveSeats: {
    from: ["crowd.bandsOfTwelve", "crowd.bandsOfTwo"],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: FULL_TABLE / 2,
  },
  fiftySpectators: {
    from: ["crowd.watched", "crowd.unwatched"],
    reading: "cpuUsPerMove",
    of: overLeast,
    most: (SPECTATORS + 2) / 2,
  },
};
