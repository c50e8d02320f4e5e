import type { Channel } from "../protocol/channel.ts";

/** Two ends joined in memory: how a hosting tab reaches its own host. */
export function localChannels(address: string | null = null): {
  host: Channel;
  guest: Channel;
} {
  let closed = false;
  const end = (other: () => Channel): Channel => ({
    route: "local",
    binding: "local",
    address,
    send(message) {
      if (!closed) queueMicrotask(() => other().onMessage(message));
    },
    close() {
      if (closed) return;
      closed = true;
      queueMicrotask(() => {
        host.onClose();
        guest.onClose();
      });
    },
    onMessage() {},
    onClose() {},
  });
  const host = end(() => guest);
  const guest = end(() => host);
  return { host, guest };
}
