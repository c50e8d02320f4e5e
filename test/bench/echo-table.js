// Two bare connections to the echo host, which repeat the frames of a real match, by size.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { PeerConnection } from "node-datachannel";
import { watched } from "./peers/watched.js";

async function dialWebSocket(url, place, onFrame) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  socket.send(JSON.stringify(place));
  await once(socket, "message");
  socket.onmessage = onFrame;
  return socket;
}

async function dialWebRtc(url, place, onFrame) {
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
  socket.send(JSON.stringify({ ...place, offer }));
  const [{ data }] = await once(socket, "message");
  const listening = once(socket, "close");
  connection.setRemoteDescription(data, "answer");
  await Promise.all([opened, listening]);
  channel.onMessage(onFrame);
  return {
    send: (frame) => channel.sendMessage(frame),
    close() {
      channel.close();
      connection.close();
    },
  };
}

export function tablesAt(url, { via, opener, exchanges }) {
  const dial = via === "webrtc" ? dialWebRtc : dialWebSocket;
  /** How many frames a seat has had once so many moves are made. */
  const framesAfter = (seat, moves) =>
    exchanges.slice(0, moves).flatMap(({ replies }) => replies[seat]).length;
  const seatAt = (index) => (opener + index) % 2;
  return async () => {
    const table = randomUUID();
    const { changed, until } = watched();
    const frames = [0, 0];
    const seats = await Promise.all(
      [0, 1].map((seat) =>
        dial(url, { table, seat }, () => {
          frames[seat]++;
          changed();
        }),
      ),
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
        seats[seatAt(index)].send(request);
        return seen(seatAt(index), index + 1);
      },
      ended: () => Promise.all([0, 1].map((seat) => seen(seat, Infinity))),
      close: () => seats.forEach((seat) => seat.close()),
    };
  };
}
