import { Room, Server } from "@colyseus/core";
import { schema, StateView, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import {
  canCall,
  linesOn,
  NUMBERS,
  shuffled,
  winnerBy,
} from "./bingo-rules.js";

const [tickMs] = process.argv.slice(2);

const Player = schema(
  { board: t.array("uint8").view(), lines: t.uint8() },
  "Player",
);
const Bingo = schema(
  {
    players: t.array(Player),
    called: t.array("uint8"),
    turn: t.uint8(),
    winner: t.int8(),
  },
  "Bingo",
);

class BingoRoom extends Room {
  maxClients = 2;
  state = new Bingo({ turn: 0, winner: -1 });
  messages = {
    call: (client, number) => this.call(client.userData.seat, number),
  };

  onCreate() {
    // The usual 20 Hz tick is left on: with `patchRate = null` a room would tick at 60 Hz instead.
    if (tickMs) this.patchRate = Number(tickMs);
  }

  onJoin(client) {
    const player = new Player({ lines: 0 });
    const board = shuffled(NUMBERS);
    player.board.push(...board);
    client.userData = { seat: this.state.players.length, board };
    this.state.players.push(player);
    client.view = new StateView();
    client.view.add(player);
  }

  call(seat, number) {
    const { state } = this;
    const called = state.called.toArray();
    const isPlaying = state.players.length === 2 && state.winner < 0;
    if (!isPlaying || seat !== state.turn || !canCall(number, called)) return;
    called.push(number);
    state.called.push(number);
    const lines = [];
    for (const { userData } of this.clients) {
      lines[userData.seat] = linesOn(userData.board, called);
      state.players[userData.seat].lines = lines[userData.seat];
    }
    state.winner = winnerBy(lines, seat) ?? -1;
    state.turn = 1 - seat;
    this.broadcastPatch();
  }
}

// One process holds all the clients, and can be too busy to answer the usual two pings.
const transport = new WebSocketTransport({ pingMaxRetries: 20 });
const server = new Server({ transport, greet: false });
server.define("bingo", BingoRoom);
await server.listen(0, "127.0.0.1");
console.log(`Ready: http://127.0.0.1:${transport.server.address().port}`);
