import { Client } from "@colyseus/sdk";
import { watched } from "./watched.js";

export function tablesAt(url) {
  const client = new Client(url);
  return async () => {
    const first = await client.create("bingo");
    const rooms = [first, await client.joinById(first.roomId)];
    const { changed, until } = watched();
    let isClosing = false;
    for (const room of rooms) {
      room.onStateChange(changed);
      room.onDrop((code) => {
        if (!isClosing) throw new Error(`Colyseus dropped a client: ${code}.`);
      });
    }
    const board = (seat) => rooms[seat].state?.players?.[seat]?.board;
    const called = (seat) => rooms[seat].state.called;
    return {
      async start() {
        await until(() => board(0)?.length && board(1)?.length);
        return { opener: 0, boards: [[...board(0)], [...board(1)]] };
      },
      call(seat, number) {
        rooms[seat].send("call", number);
        return until(() => called(seat).includes(number));
      },
      seen: (seat, calls) => until(() => called(seat).length >= calls),
      ended: () => until(() => rooms.every(({ state }) => state.winner >= 0)),
      close() {
        isClosing = true;
        return Promise.all(rooms.map((room) => room.leave()));
      },
    };
  };
}
