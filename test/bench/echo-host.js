// The least that a host can do: `ws` alone, or node-datachannel alone on one shared UDP port, as Parlour has it.
// A request lists the sizes of the frames that each seat of its table is to be sent.
import { once } from "node:events";
import { PeerConnection } from "node-datachannel";
import { WebSocketServer } from "ws";
import { freeUdpPort } from "../../dist/host/node/webrtc/udp-port.js";

const ADDRESS = "127.0.0.1";
const FILLER = "x".repeat(16_000);

const signalling = new WebSocketServer({ host: ADDRESS, port: 0 });
await once(signalling, "listening");
const { port } = signalling.address();
const udpPort = await freeUdpPort(undefined, port, ADDRESS);
/** Two connections with one ufrag cannot share the port: see `IceUfrags`. */
const ufrags = new Set();
/** By table: its seats. */
const tables = new Map();

function answer(offer) {
  const connection = new PeerConnection("echo", {
    iceServers: [],
    bindAddress: ADDRESS,
    enableIceUdpMux: true,
    portRangeBegin: udpPort,
    portRangeEnd: udpPort,
  });
  connection.setRemoteDescription(offer, "offer");
  const [ufrag] = /a=ice-ufrag:.*/.exec(connection.localDescription().sdp);
  if (ufrags.has(ufrag)) {
    connection.close();
    return answer(offer);
  }
  ufrags.add(ufrag);
  return connection;
}

function reply(seats, request) {
  JSON.parse(request).forEach((sizes, seat) => {
    for (const size of sizes) seats[seat].send(FILLER.slice(0, size));
  });
}

signalling.on("connection", async (socket) => {
  const { table, seat, offer } = JSON.parse((await once(socket, "message"))[0]);
  if (!tables.has(table)) tables.set(table, []);
  const seats = tables.get(table);
  if (!offer) {
    seats[seat] = socket.on("message", (data) => reply(seats, String(data)));
    return socket.send("seated");
  }
  const connection = answer(offer);
  connection.onDataChannel((channel) => {
    seats[seat] = { connection, send: (frame) => channel.sendMessage(frame) };
    channel.onMessage((request) => reply(seats, request));
    channel.onClosed(() => {
      connection.close();
      tables.delete(table);
    });
    socket.close();
  });
  socket.send(connection.localDescription().sdp);
});
console.log(`Ready: ws://${ADDRESS}:${port}`);
