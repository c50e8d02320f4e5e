// Economies that change the whole process, so only `serve`, which owns its process, makes them.
import { setFlagsFromString } from "node:v8";
import { WebSocket } from "ws";

/** All that a data channel's listeners read. Node's own checks its arguments at length, on every move. */
class DataEvent extends Event {
  readonly data: unknown;

  constructor(type: string, init?: { data?: unknown }) {
    super(type);
    this.data = init?.data;
  }
}

export async function leanStart<Host>(
  start: () => Promise<Host>,
): Promise<Host> {
  // peerjs and node-datachannel use these two globals, and Node's own would load all of undici.
  for (const [name, value] of Object.entries({
    WebSocket,
    MessageEvent: DataEvent,
  })) {
    // Even replacing one reads it first.
    Reflect.deleteProperty(globalThis, name);
    Reflect.set(globalThis, name, value);
  }
  // V8 takes the modules that survive loading as a sign of a busy program, and grows its nursery for it.
  setFlagsFromString("--semi-space-growth-factor=1");
  try {
    return await start();
  } finally {
    setFlagsFromString("--semi-space-growth-factor=2");
  }
}
