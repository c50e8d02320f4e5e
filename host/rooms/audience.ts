import type { Match } from "../engine/match.ts";
import type { Viewer } from "../engine/set-up.ts";
import type { BaseView } from "../engine/view.ts";
import type { Update } from "../protocol/messages.ts";
import { diff } from "../protocol/patch.ts";
import type { Visit } from "./visit.ts";

export interface Acceptance {
  visit: Visit;
  requestId: number;
}

const NO_CHANGE = {};

/** The connections that follow one match, and the view that each was last shown. */
export class Audience {
  readonly #groups = new Map<Viewer, { view: BaseView; visits: Set<Visit> }>();

  /** Gives the view to catch the newcomer up with. */
  add(match: Match, viewer: Viewer, visit: Visit): BaseView {
    let group = this.#groups.get(viewer);
    if (!group) {
      group = { view: match.view(viewer), visits: new Set() };
      this.#groups.set(viewer, group);
    }
    group.visits.add(visit);
    return group.view;
  }

  /** The current view, if anyone is following as this viewer. */
  shownTo(viewer: Viewer): BaseView | undefined {
    return this.#groups.get(viewer)?.view;
  }

  remove(visit: Visit): void {
    for (const [viewer, { visits }] of this.#groups) {
      if (visits.delete(visit) && visits.size === 0) {
        this.#groups.delete(viewer);
      }
    }
  }

  /** Sends each viewer what the last entry changed for them. One who saw nothing gets no frame. */
  update(match: Match, acceptance?: Acceptance): void {
    for (const [viewer, group] of this.#groups) {
      const view = match.view(viewer);
      const patch = diff(group.view, view);
      const events = match.events(viewer);
      group.view = view;
      const update: Update = [match.time, patch ?? NO_CHANGE, events];
      let frame: string | undefined;
      for (const visit of group.visits) {
        if (visit === acceptance?.visit) {
          visit.caller.send(JSON.stringify([...update, acceptance.requestId]));
        } else if (patch !== undefined || events.length > 0) {
          visit.caller.send((frame ??= JSON.stringify(update)));
        }
      }
    }
  }
}
