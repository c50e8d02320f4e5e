import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);
}

/** Clients who cannot be told apart share one client's limits under this address. */
export const UNKNOWN_ADDRESS = "unknown";

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap)/;

/** This machine's IPv4 addresses on its networks, the likeliest to reach a phone first. */
export function lanAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .toSorted(
      ([a], [b]) =>
        Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)),
    )
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** One subscriber holds a whole IPv6 /64, so that is what limits count by. */
export function subscriber(zoned: string): string {
  const [address = ""] = zoned.split("%");
  if (isIP(address) !== 6) return address;
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  const [head = [], tail = []] = address
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return groups.map((group) => parseInt(group, 16).toString(16)).join(":");
}

/**
 * Who sent a request, or null for the operator's own machine. A proxy on this machine is believed
 * about who it forwards for; any other only with `trustProxy`.
 */
export function clientAddress(
  request: IncomingMessage,
  trustProxy: boolean,
): string | null {
  const direct = request.socket.remoteAddress ?? UNKNOWN_ADDRESS;
  const header = String(request.headers["x-forwarded-for"] ?? "");
  const forwarded = header.slice(header.lastIndexOf(",") + 1).trim();
  const believed = isIP(forwarded) && (trustProxy || isLoopback(direct));
  const address = believed ? forwarded : direct;
  return isLoopback(address) ? null : subscriber(address);
}
