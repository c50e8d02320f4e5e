// Rules alone, in a process of their own: whole matches, dealing included, with no network or journal.
import { randomBytes } from "node:crypto";
import { NUMBERS } from "./peers/bingo-rules.js";

const WARM_UP_US = 500_000;
const MEASURE_US = 1_000_000;

async function parlourMatch() {
  const { Match } = await import("../../dist/host/engine/match.js");
  const { bingo } = await import("../../dist/host/games/bingo/game.js");
  const seat = { name: "Ann", bot: null, kit: null, items: [] };
  const settings = { mode: "casual", turnSeconds: 20 };
  const setUp = { settings, seats: [seat, seat], opener: 0, staked: false };
  return (numbers) => {
    const match = new Match(bingo, randomBytes(32).toString("hex"), setUp);
    const play = (seat, input) => {
      const refusal = match.record({ at: 0, kind: "input", seat, input });
      if (refusal) throw new Error(refusal.message);
    };
    play(0, { type: "ready" });
    play(1, { type: "ready" });
    let calls = 0;
    for (; !match.outcome; calls++)
      play(calls % 2, { type: "call", number: numbers[calls] });
    return calls;
  };
}

function callsPerCpuSecond(playMatch, forUs) {
  const began = process.cpuUsage();
  let [calls, spentUs] = [0, 0];
  while (spentUs < forUs) {
    for (let match = 0; match < 50; match++) calls += playMatch(NUMBERS);
    const { user, system } = process.cpuUsage(began);
    spentUs = user + system;
  }
  return (calls / spentUs) * 1e6;
}

process.on("message", async (name) => {
  const playMatch =
    name === "parlour"
      ? await parlourMatch()
      : (await import("./peers/boardgame-rules.js")).playMatch;
  callsPerCpuSecond(playMatch, WARM_UP_US);
  process.send({ movesPerCpuSecond: callsPerCpuSecond(playMatch, MEASURE_US) });
});
