import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { bingo } from "./boardgame-game.js";
import { watched } from "./watched.js";

export function tablesAt(server) {
  const lobby = new LobbyClient({ server });
  const socketOpts = { transports: ["websocket"], forceNew: true };
  return async () => {
    const { matchID } = await lobby.createMatch("bingo", { numPlayers: 2 });
    const { changed, until } = watched();
    const clients = [];
    for (const playerID of ["0", "1"]) {
      const joined = await lobby.joinMatch("bingo", matchID, {
        playerID,
        playerName: "Ann",
      });
      const client = Client({
        game: bingo,
        multiplayer: SocketIO({ server, socketOpts }),
        matchID,
        playerID,
        credentials: joined.playerCredentials,
        debug: false,
      });
      client.start();
      client.subscribe(changed);
      await until(() => client.getState());
      clients.push(client);
    }
    const game = (seat) => clients[seat].getState().G;
    return {
      start: () => ({ opener: 0, boards: [game(0).board, game(1).board] }),
      call(seat, number) {
        clients[seat].moves.call(number);
        return until(() => game(seat).called.includes(number));
      },
      seen: (seat, calls) => until(() => game(seat).called.length >= calls),
      ended: () =>
        until(() => clients.every((one) => one.getState().ctx.gameover)),
      close: () => clients.forEach((one) => one.stop()),
    };
  };
}
