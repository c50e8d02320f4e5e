import type { Refusal } from "../../engine/refusal.ts";
import type { Channel } from "../../protocol/channel.ts";
import { refuse } from "../../protocol/errors.ts";
import type { HostMessage } from "../../protocol/messages.ts";
import { AddressCounts } from "../limits/address-counts.ts";
import type { HostParts } from "./calls.ts";
import { Connection, type ConnectionHandlers } from "./connection.ts";
import { dispatch } from "./request-table.ts";
import { UnsentBudget } from "./unsent-budget.ts";

const LINGER_MS = 2000;

/** Every connection to one host, within the limits on how many there may be. */
export class ConnectionPool {
  readonly connections = new Set<Connection>();
  readonly #parts: HostParts;
  readonly #byAddress = new AddressCounts();
  readonly #unsent: UnsentBudget;
  readonly #handlers: ConnectionHandlers = {
    dispatch: (connection, request) =>
      dispatch(this.#parts, connection, request),
    disconnected: (session) => {
      const room = this.#parts.registry.rooms.get(session.code);
      const place = room ?? this.#parts.parties.withCode(session.code);
      place?.queue.later(() => place.detach(session));
    },
    sent: (frame) => this.#unsent.noteSent(frame),
    closed: (connection) => {
      this.connections.delete(connection);
      this.#byAddress.remove(connection.channel.address);
    },
  };

  constructor(parts: HostParts) {
    this.#parts = parts;
    this.#unsent = new UnsentBudget(this.connections, parts.services.limits);
  }

  accept(channel: Channel): void {
    const { missedGuests } = this.#parts;
    missedGuests.arrived(channel);
    const refusal = this.#refusalFor(channel);
    if (refusal) {
      missedGuests.atHost("too-many-connections");
      return this.#turnAway(channel, refusal);
    }
    this.connections.add(
      new Connection(channel, this.#parts.services, this.#handlers),
    );
    this.#byAddress.add(channel.address);
  }

  closeAll(): void {
    for (const { channel } of this.connections) channel.close();
  }

  #turnAway(channel: Channel, refusal: Refusal): void {
    const message: HostMessage = { type: "refused", id: null, ...refusal };
    const tell = (): void => channel.send(JSON.stringify(message));
    const hangUp = (): void => channel.close();
    tell();
    if (channel.route !== "direct") return hangUp();
    // A data channel opens here before the guest listens, and closing it drops what is on its way.
    // So the guest's hello is answered too, and the guest has time to hang up first.
    channel.onMessage = () => {
      channel.onMessage = hangUp;
      tell();
    };
    channel.onClose = this.#parts.services.clock.after(LINGER_MS, hangUp);
  }

  #refusalFor({ address }: Channel): Refusal | undefined {
    const { connectionsPerHost, connectionsPerClient } =
      this.#parts.services.limits;
    if (this.connections.size >= connectionsPerHost) {
      const message = `This host takes at most ${connectionsPerHost} connections.`;
      return refuse("too-many-connections", message);
    }
    if (this.#byAddress.of(address) >= connectionsPerClient) {
      const message = `One address can have at most ${connectionsPerClient} connections.`;
      return refuse("too-many-connections", message);
    }
    return undefined;
  }
}
