// Turns any host's bingo table into a list of moves, drawn at random to fit its boards.
import { hasBingo, NUMBERS, shuffled } from "./peers/bingo-rules.js";

/** The usual length of a match. With all alike, the load is even from first move to last. */
export const MOVES = 17;

/** Random calls, of which the last is the first to give a bingo. */
function callsFor(boards) {
  const isWon = (calls) => boards.some((board) => hasBingo(board, calls));
  for (;;) {
    const calls = shuffled(NUMBERS).slice(0, MOVES);
    if (isWon(calls) && !isWon(calls.slice(0, -1))) return calls;
  }
}

export function scripted(table) {
  let opener, calls;
  const seatAt = (index) => (opener + index) % 2;
  return {
    ...table,
    async start() {
      const dealt = await table.start();
      [opener, calls] = [dealt.opener, callsFor(dealt.boards)];
    },
    turnOf: (index) => table.seen(seatAt(index), index),
    move: (index) => table.call(seatAt(index), calls[index]),
  };
}
