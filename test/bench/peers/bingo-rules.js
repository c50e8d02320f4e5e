// Casual bingo for the peers. Lines are counted with Parlour's own code, so no host has slower rules.
import { randomInt } from "node:crypto";
import {
  countLines,
  LINES_TO_WIN,
  markedCells,
  NUMBERS,
} from "../../../dist/host/games/bingo/card.js";

export { NUMBERS };

export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomInt(left.length), 1)[0]);
}

export function linesOn(board, called) {
  return countLines(markedCells({ board, ghosted: [], daubed: [] }, called));
}

export function hasBingo(board, called) {
  return linesOn(board, called) >= LINES_TO_WIN;
}

export function canCall(number, called) {
  return NUMBERS.includes(number) && !called.includes(number);
}

/** The caller wins a tie. */
export function winnerBy(lines, caller) {
  return [caller, 1 - caller].find((seat) => lines[seat] >= LINES_TO_WIN);
}
