import { createSocket } from "node:dgram";
import { once } from "node:events";

async function tryPort(port: number, address: string): Promise<number | null> {
  const socket = createSocket("udp4");
  try {
    await once(socket.bind(port, address), "listening");
    return socket.address().port;
  } catch {
    return null;
  } finally {
    await once(socket.close(), "close");
  }
}

/**
 * node-datachannel opens its port only when the first guest calls, so a busy one is found here,
 * at start. With no port asked for, the HTTP port's number is used where it is free.
 */
export async function freeUdpPort(
  asked: number | undefined,
  httpPort: number,
  address: string,
): Promise<number> {
  const port =
    (await tryPort(asked ?? httpPort, address)) ??
    (asked === undefined ? await tryPort(0, address) : null);
  if (port !== null) return port;
  throw new Error(
    `UDP port ${asked} is in use or not allowed. Choose another with --udp-port.`,
  );
}
