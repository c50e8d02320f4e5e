import { signMove } from "../../host/engine/signed-move.ts";
import { dialTo } from "../support/real-host.js";
import { granted, openRoom } from "./parlour-room.js";
import { SEAT_SECRETS, SIGNING } from "./signing.js";

const BINGO = {
  game: "bingo",
  settings: { mode: "casual", turnSeconds: 120 },
  seats: 2,
};

/** `via` is "webrtc" or "websocket". Gives a function that seats two players, and any spectators. */
export async function tablesAt(url, { via, spectators }) {
  const line = await dialTo(url, via);
  return async (noteFailedJoin) => {
    /** Of the match in play, each request's size, and the sizes of the frames that it caused, by seat. */
    let exchanges = [];
    let updateBytes = 0;
    const updatesSeen = [0, 0];
    const onFrame = (frame, way, seat) => {
      if (seat >= BINGO.seats || frame.length === 1) return;
      const bytes = Buffer.byteLength(frame);
      if (way === "send") return exchanges.push({ bytes, replies: [[], []] });
      if (frame.startsWith("[")) {
        updateBytes += bytes;
        updatesSeen[seat]++;
      }
      exchanges[updatesSeen[seat] - 1]?.replies[seat].push(bytes);
    };
    const { players, allSee, startMatch, ended, close } = await openRoom(line, {
      ...BINGO,
      spectators,
      onFrame,
      noteFailedJoin,
    });
    players.forEach(({ signedMoves }, seat) => {
      signedMoves.signer = async (_id, move) =>
        signMove(SEAT_SECRETS[seat], SIGNING.context, move);
    });
    const views = () => players.map(({ state }) => state.match.view);

    return {
      canRematch: true,
      async start() {
        await startMatch();
        await Promise.all(
          players.map((one) => granted(one.act({ type: "ready" }))),
        );
        await allSee(({ match }) => match.view.turn > 0);
        exchanges = [];
        updateBytes = 0;
        updatesSeen.fill(0);
        return {
          opener: views()[0].opener,
          boards: views().map(({ card }) => card.board),
        };
      },
      call: (seat, number) =>
        granted(players[seat].act({ type: "call", number })),
      seen: (seat, calls) =>
        players[seat].until(({ match }) => match.view.called.length >= calls),
      updateBytes: () => updateBytes,
      exchanges: () => ({ opener: views()[0].opener, exchanges }),
      ended,
      close,
    };
  };
}
