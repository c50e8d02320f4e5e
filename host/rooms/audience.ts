import type { Match } from "../engine/match.ts";
import type { Viewer } from "../engine/set-up.ts";
import type { BaseView } from "../engine/view.ts";
import { diffJson } from "../protocol/patch.ts";
import type { Visit } from "./visit.ts";

export interface Acceptance {
  visit: Visit;
  requestId: number;
}

/** Those who see the same: one seat's connection, or all the spectators. */
interface Group {
  viewer: Viewer;
  visits: Visit[];
}

/** The connections that follow one match. It keeps no views, which would outweigh the match's state. */
export class Audience {
  #groups: Group[] = [];

  add(visit: Visit, viewer: Viewer): void {
    const group = this.#groups.find((one) => one.viewer === viewer);
    if (group) group.visits.push(visit);
    else this.#groups = this.#groups.concat({ viewer, visits: [visit] });
  }

  remove(visit: Visit): void {
    for (const group of this.#groups) {
      group.visits = group.visits.filter((other) => other !== visit);
    }
    this.#groups = this.#groups.filter(({ visits }) => visits.length > 0);
  }

  /** What each group now sees, to hand to `update` after the next entry. */
  views(match: Match): BaseView[] {
    return this.#groups.map(({ viewer }) => match.view(viewer));
  }

  /** Sends each viewer an `Update` of what the last entry changed. One who saw nothing gets no frame. */
  update(match: Match, before: BaseView[], acceptance?: Acceptance): void {
    this.#groups.forEach(({ viewer, visits }, index) => {
      const patch = diffJson(before[index], match.view(viewer));
      const events = match.events(viewer);
      const update = `[${match.time},${patch || "{}"},${JSON.stringify(events)}`;
      for (const visit of visits) {
        if (visit === acceptance?.visit) {
          visit.caller.send(`${update},${acceptance.requestId}]`);
        } else if (patch || events.length > 0) {
          visit.caller.send(`${update}]`);
        }
      }
    });
  }
}
