import type { Refusal } from "../engine/refusal.ts";
import { refuse } from "../protocol/errors.ts";
import type { ChatLine } from "../protocol/messages.ts";
import type { RequestOf } from "../protocol/requests.ts";
import { Allowance } from "./allowance.ts";
import type { Member } from "./record.ts";
import type { Wiring } from "./wiring.ts";

const LINES_KEPT = 50;

/** A room's recent talk. It lives in memory only, and is in no journal or proof. */
export class Chat {
  readonly lines: ChatLine[] = [];
  /** Made on the first line, since most rooms never talk. */
  #allowances: Map<string, Allowance> | undefined;

  say(
    { clock, limits }: Wiring,
    { id, name }: Member,
    request: RequestOf<"chat" | "react">,
  ): ChatLine | Refusal {
    const most = limits.chatLinesPerMinute;
    this.#allowances ??= new Map();
    const allowance =
      this.#allowances.get(id) ?? Allowance.perMinute(clock, most);
    this.#allowances.set(id, allowance);
    if (!allowance.take()) {
      return refuse("too-fast", `You can send ${most} chat lines a minute.`);
    }
    const line: ChatLine =
      request.type === "chat"
        ? { from: id, name, text: request.text }
        : { from: id, name, reaction: request.reaction };
    if (this.lines.push(line) > LINES_KEPT) this.lines.shift();
    return line;
  }

  forget(memberId: string): void {
    this.#allowances?.delete(memberId);
  }
}
