import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

// An `import` reads every export of node:http, and three of them load all of undici: megabytes that a host never uses.
const { createServer } = process.getBuiltinModule("node:http");

/** Takes the port before anything slow is started, so that a busy one is reported at once. */
export async function listen(
  port: number,
  address: string,
): Promise<{ server: Server; port: number }> {
  const server = createServer();
  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why =
      code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`;
    throw new Error(`Port ${port} ${why}. Choose another with --port.`, {
      cause: error,
    });
  }
  return { server, port: (server.address() as AddressInfo).port };
}
