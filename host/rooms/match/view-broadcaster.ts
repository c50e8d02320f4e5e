import { nth } from "../../engine/indexed.ts";
import type { Match } from "../../engine/match.ts";
import type { Viewer } from "../../engine/set-up.ts";
import type { BaseView, Outcome } from "../../engine/view.ts";
import { diffJson } from "../../protocol/patch.ts";

/** One connection that follows a match. */
export interface Subscriber {
  send(frame: string): void;
}

/** The request behind a move. The sender's update carries its id, in place of a separate reply. */
export interface MoveRequest {
  sender: Subscriber;
  id: number;
}

/** Those who see the same: one seat's connection, or all the spectators. */
interface Group {
  viewer: Viewer;
  subscribers: Subscriber[];
}

/** Sends each viewer what changed. It keeps no views, which would outweigh the match's state. */
export class ViewBroadcaster {
  #groups: Group[] = [];

  add(subscriber: Subscriber, viewer: Viewer): void {
    const group = this.#groups.find((one) => one.viewer === viewer);
    if (group) group.subscribers.push(subscriber);
    else
      this.#groups = this.#groups.concat({ viewer, subscribers: [subscriber] });
  }

  remove(subscriber: Subscriber): void {
    for (const group of this.#groups) {
      group.subscribers = group.subscribers.filter((it) => it !== subscriber);
    }
    this.#groups = this.#groups.filter((it) => it.subscribers.length > 0);
  }

  /** A viewer's own view, from among those that `views` gave. Undefined if they have no connection. */
  viewOf(viewer: Viewer, views: BaseView[]): BaseView | undefined {
    return views[this.#groups.findIndex((group) => group.viewer === viewer)];
  }

  /** What each group now sees, to hand to `update` after the next entry. */
  views(match: Match): BaseView[] {
    return this.#groups.map(({ viewer }) => match.view(viewer));
  }

  /**
   * Sends each viewer an `Update` of what the last entry changed. One who saw nothing gets no frame.
   * If a view throws, nobody has been sent anything.
   */
  update(match: Match, before: BaseView[], request?: MoveRequest): void {
    const changes = this.#groups.map(({ viewer }, index) => {
      const patch = diffJson(before[index], match.view(viewer));
      const events = JSON.stringify(match.events(viewer));
      return patch || events !== "[]" ? `${patch || "{}"},${events}` : "";
    });
    // The mover is told first, since only they are waiting for it.
    const first = Math.max(
      0,
      this.#groups.findIndex(
        ({ subscribers }) => subscribers[0] === request?.sender,
      ),
    );
    for (let step = 0; step < changes.length; step++) {
      const index = (first + step) % changes.length;
      send(nth(this.#groups, index), match.time, changes[index], request);
    }
  }

  /** Ends everyone's view without asking the game, which may be broken. */
  end(at: number, outcome: Outcome, request?: MoveRequest): void {
    const patch = diffJson({}, endedView(outcome));
    for (const group of this.#groups) send(group, at, `${patch},[]`, request);
  }
}

/** What every view of a match holds once it is over. */
export function endedView(outcome: Outcome): Partial<BaseView> {
  return { outcome, waitingOn: [], timer: null };
}

/** `change` is a patch and a list of events, as JSON, or empty if the group saw nothing. */
function send(
  { subscribers }: Group,
  at: number,
  change = "",
  request?: MoveRequest,
): void {
  for (const subscriber of subscribers) {
    if (subscriber === request?.sender) {
      subscriber.send(`[${at},${change || "{},[]"},${request.id}]`);
    } else if (change) {
      subscriber.send(`[${at},${change}]`);
    }
  }
}
