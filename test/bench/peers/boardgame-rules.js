import {
  CreateGameReducer,
  InitializeGame,
  ProcessGameConfig,
} from "boardgame.io/dist/cjs/internal.js";
import { bingo } from "./boardgame-game.js";

const game = ProcessGameConfig(bingo);
const reducer = CreateGameReducer({ game });

/** Plays through the reducer that its server uses, and gives the number of calls. */
export function playMatch(numbers) {
  let state = InitializeGame({ game, numPlayers: 2 });
  let calls = 0;
  for (; !state.ctx.gameover; calls++) {
    const payload = {
      type: "call",
      args: [numbers[calls]],
      playerID: state.ctx.currentPlayer,
    };
    state = reducer(state, { type: "MAKE_MOVE", payload });
    if (state.transients) throw new Error("A call was refused.");
  }
  return calls;
}
