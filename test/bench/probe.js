// Preloaded into each host with --import. It answers the benchmark's questions about its process.
import { subscribe } from "node:diagnostics_channel";

const sockets = new Set();
subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.once("close", () => sockets.delete(socket));
});

const READINGS = {
  work() {
    const { user, system } = process.cpuUsage();
    let bytes = 0;
    for (const socket of sockets) bytes += socket.bytesWritten;
    return { cpuUs: user + system, bytes };
  },
  memory() {
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage();
  },
};

process.on("message", (name) => process.send(READINGS[name]()));
process.on("disconnect", () => process.exit());
