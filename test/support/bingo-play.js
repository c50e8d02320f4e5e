import { bingo } from "../../host/games/bingo/game.ts";
import { playAsBot } from "../../host/node/remote-bot.ts";

const CALLS = Array.from({ length: 25 }, (_, index) => index + 1);

/** A casual match on a memory host, past its draft. `mover` is the seat to call. */
export async function bingoUnderWay(parlour, options) {
  const room = await parlour.startMatch("bingo", options);
  for (const person of room.seats) await person.act({ type: "ready" });
  const mover = () => room.seats[room.seats[0].view.waitingOn[0]];
  const waiter = () => room.seats.find((person) => person !== mover());
  return { ...room, mover, waiter };
}

export function freshCall(view) {
  return { type: "call", number: CALLS.find((n) => !view.called.includes(n)) };
}

export async function callToTheEnd({ mover, seats }) {
  while (!seats[0].view.outcome) await mover().act(freshCall(mover().view));
}

/** A clock on which bots think for `ms` (a number, or a function that gives one), whatever they ask for. */
function hurried(ms) {
  return {
    now: () => performance.now(),
    after(_delay, task) {
      const timer = setTimeout(task, typeof ms === "function" ? ms() : ms);
      return () => clearTimeout(timer);
    },
  };
}

/** Seats two real clients in a new room. */
export async function seatPair(ann, bo, game = "bingo", settings = {}) {
  const { result } = await ann.create({ game, settings, name: "Ann" });
  await bo.join({ code: result.code, name: "Bo" });
  return result.code;
}

/** Seated clients play their next match as bots, and give its result. */
export async function playOut(clients, { game = bingo, thinkMs = 1 } = {}) {
  const plays = clients.map((one) =>
    playAsBot(one, game, "easy", hurried(thinkMs)),
  );
  return (await Promise.all(plays)).map(({ result }) => result);
}
