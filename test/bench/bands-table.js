// A Band Chain table, whose players turn the last band over and name a new one, in turn.
import { randomInt } from "node:crypto";
import { knownBands } from "../../host/games/bands/bot/memory.ts";
import { dialTo } from "../support/real-host.js";
import { granted, openRoom } from "./parlour-room.js";

const EASY_LETTERS = [..."ADELMNRST"];

function nextBand({ chain, requiredLetter }) {
  const playable = knownBands("hard", requiredLetter ?? "A").filter(
    ({ key, last }) =>
      EASY_LETTERS.includes(last) && !chain.some((link) => link.key === key),
  );
  return playable[randomInt(playable.length)].name;
}

export async function tablesAt(url, { via, seats }) {
  const line = await dialTo(url, via);
  return async (noteFailedJoin) => {
    const settings = { turnSeconds: 60 };
    const room = await openRoom(line, {
      game: "bands",
      settings,
      seats,
      noteFailedJoin,
    });
    const [first, ...others] = room.players;
    return {
      canRematch: true,
      async start() {
        if (first.state.match) {
          for (const one of others) await granted(one.request("resign", {}));
          await room.ended();
        }
        await room.startMatch();
      },
      turnOf() {},
      async move() {
        const mover = room.players[first.state.match.view.mover];
        const { view } = mover.state.match;
        if (view.revealAt !== null)
          return granted(mover.act({ type: "revealBand" }));
        await granted(
          mover.act({ type: "playBand", bandName: nextBand(view) }),
        );
        await room.allSee(({ match }) => match.view.turn > view.turn);
      },
      // The match is still under way, and is given up at the next start.
      ended() {},
      close: room.close,
    };
  };
}
