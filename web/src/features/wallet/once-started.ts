import { isStillStarting } from "../../../../host/chain/rpc.ts";

/** Repeats a read while the practice chain is starting. The host holds each try for a while, which sets the pace. */
export async function onceStarted<Value>(
  read: () => Promise<Value>,
  onStarting?: () => void,
): Promise<Value> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (!isStillStarting(error)) throw error;
      onStarting?.();
    }
  }
}
