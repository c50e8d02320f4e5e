// Two bare data channels to the echo host, which repeat the frames of a real match, by size.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { PeerConnection } from "node-datachannel";
import { watched } from "./peers/watched.js";

async function dial(url, table, seat) {
  const config = { iceServers: [], bindAddress: "127.0.0.1" };
  const connection = new PeerConnection("guest", config);
  const channel = connection.createDataChannel("echo");
  const opened = new Promise((resolve) => channel.onOpen(resolve));
  const socket = new WebSocket(url);
  await once(socket, "open");
  // The host finds a caller when its packets arrive, so the offer needs no candidates.
  const offer = connection
    .localDescription()
    .sdp.replace(/^a=.*candidate.*\r\n/gm, "");
  socket.send(JSON.stringify({ table, seat, offer }));
  const [{ data }] = await once(socket, "message");
  const listening = once(socket, "close");
  connection.setRemoteDescription(data, "answer");
  await Promise.all([opened, listening]);
  return { connection, channel };
}

export function tablesAt(url, { opener, exchanges }) {
  /** How many frames a seat has had once so many moves are made. */
  const framesAfter = (seat, moves) =>
    exchanges.slice(0, moves).flatMap(({ replies }) => replies[seat]).length;
  const seatAt = (index) => (opener + index) % 2;
  return async () => {
    const table = randomUUID();
    const seats = [await dial(url, table, 0), await dial(url, table, 1)];
    const { changed, until } = watched();
    const frames = [0, 0];
    seats.forEach(({ channel }, seat) =>
      channel.onMessage(() => {
        frames[seat]++;
        changed();
      }),
    );
    const seen = (seat, moves) =>
      until(() => frames[seat] >= framesAfter(seat, moves));
    return {
      canRematch: true,
      start: () => frames.fill(0),
      turnOf: (index) => seen(seatAt(index), index),
      move(index) {
        const { bytes, replies } = exchanges[index];
        const request = JSON.stringify(replies).padEnd(bytes);
        seats[seatAt(index)].channel.sendMessage(request);
        return seen(seatAt(index), index + 1);
      },
      ended: () => Promise.all([0, 1].map((seat) => seen(seat, Infinity))),
      close() {
        for (const { channel, connection } of seats) {
          channel.close();
          connection.close();
        }
      },
    };
  };
}
