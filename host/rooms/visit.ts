import type { Refusal } from "../engine/refusal.ts";
import type { HostMessage } from "../protocol/messages.ts";

/** A room's handle on a connection. */
export interface Caller {
  send(frame: string): void;
  /** The connection now speaks for this member, or, given null, for nobody. */
  bind(visit: Visit | null): void;
}

/** One member's stay in a room over one connection. */
export class Visit {
  readonly code: string;
  readonly memberId: string;
  readonly caller: Caller;
  nonce: { nonce: string; expiresAt: number } | null = null;
  latestEquip = 0;

  constructor(code: string, memberId: string, caller: Caller) {
    this.code = code;
    this.memberId = memberId;
    this.caller = caller;
  }

  tell(message: HostMessage): void {
    this.caller.send(JSON.stringify(message));
  }

  end(why: Refusal | null): void {
    if (why) this.tell({ type: "dismissed", ...why });
    this.caller.bind(null);
  }
}
