// Asks a start's conditions, in order, outside the room's queue.
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { Signing } from "../engine/signed-move.ts";
import { refuse } from "../protocol/errors.ts";
import type {
  Confirmation,
  MatchPlan,
  Noticeboard,
  StartCondition,
} from "./ports.ts";
import type { Room } from "./room.ts";
import type { Wiring } from "./wiring.ts";

export interface Confirmed {
  plan: MatchPlan;
  fixed: Record<string, unknown>;
  notices: NonNullable<Confirmation["notices"]>;
  staked: boolean;
  signing: Signing | null;
}

/** `by` names the condition that refused. It is null if one threw. */
export interface Refused {
  why: Refusal;
  by: string | null;
}

export function unconditional(plan: MatchPlan): Confirmed {
  return { plan, fixed: {}, notices: [], staked: false, signing: null };
}

export function conditionsFor(
  { chain }: Wiring,
  plan: MatchPlan,
): StartCondition[] {
  const all = chain?.conditions ?? [];
  return all.filter((condition) => condition.applies?.(plan) ?? true);
}

function noticeboard(
  room: Room,
  name: string,
  signal: AbortSignal,
): Noticeboard {
  return {
    signal,
    get posted() {
      return room.record.conditions[name] ?? null;
    },
    get backingOut() {
      const players = room.record.start?.players ?? [];
      return players.flatMap(({ id }, seat) => {
        const member = room.member(id);
        return member?.bot || member?.entropy ? [] : [seat];
      });
    },
    post: (value, { binding = false } = {}) =>
      room.enqueue(async () => {
        signal.throwIfAborted();
        const unsaved = await room.commit(({ room: { conditions, start } }) => {
          // Called off earlier in the queue, before the signal could say so.
          if (!start) return refuse("superseded");
          conditions[name] = value;
          if (binding && !start.boundBy.includes(name)) {
            start.boundBy.push(name);
          }
          return undefined;
        });
        if (unsaved) throw new Error(unsaved.message);
      }),
  };
}

export async function askConditions(
  room: Room,
  plan: MatchPlan,
  signal: AbortSignal,
): Promise<Confirmed | Refused> {
  const conditions = conditionsFor(room.wiring, plan);
  // A host restarted with other flags must not play, as a casual match, one that was paid for.
  const lost = room.record.start?.boundBy.find(
    (name) => !conditions.some((condition) => condition.name === name),
  );
  if (lost) return { why: refuse("condition-lost"), by: lost };

  const confirmed = unconditional(plan);
  for (const condition of conditions) {
    const board = noticeboard(room, condition.name, signal);
    const answer = await condition.confirm(confirmed.plan, board);
    if (isRefusal(answer)) return { why: answer, by: condition.name };
    const seats = confirmed.plan.seats.map((seat, index) => ({
      ...seat,
      items: answer.items?.[index] ?? seat.items,
    }));
    confirmed.plan = { ...plan, seats };
    confirmed.notices.push(...(answer.notices ?? []));
    confirmed.staked ||= answer.staked ?? false;
    confirmed.signing ??= answer.signing ?? null;
    if (answer.fixed !== undefined) {
      confirmed.fixed[condition.name] = answer.fixed;
    }
  }
  return confirmed;
}
