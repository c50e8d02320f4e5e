import { createRequire } from "node:module";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

import { canCall, linesOn, NUMBERS, winnerBy } from "./bingo-rules.js";

// The CommonJS build, as boardgame.io has it: the two builds do not know each other's drafts.
const { original } = createRequire(import.meta.url)("immer");

function call({ G }, number) {
  if (!canCall(number, G.called)) return INVALID_MOVE;
  G.called.push(number);
  // Copied once, since each read through an Immer draft is slow.
  const called = [...G.called];
  G.lines = original(G.boards).map((board) => linesOn(board, called));
  return undefined;
}

export const bingo = {
  name: "bingo",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: ({ random }) => ({
    boards: [random.Shuffle(NUMBERS), random.Shuffle(NUMBERS)],
    called: [],
    lines: [0, 0],
  }),
  // A move that reads secret state runs only on the server.
  moves: { call: { move: call, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf({ G, ctx }) {
    const winner = winnerBy(G.lines, Number(ctx.currentPlayer));
    return winner === undefined ? undefined : { winner };
  },
  playerView: ({ G: { boards, ...open }, playerID }) => ({
    ...open,
    board: boards[playerID] ?? null,
  }),
};
