// Whether the real run did what the plan showed.
import type { PreviewEvent } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import { joinDistinctHosts } from "../result/grouping.ts";
import type { Unplanned } from "../result/result.ts";
import type { TaskTrail } from "../result/run.ts";
import type { Approval } from "./approval.ts";
import type { ApprovedPlan, ApprovedTask } from "./approved-host.ts";
import { firstOutside, isWithin } from "./changes.ts";
import { changesOf } from "./store.ts";

export const NOT_PLANNED = "the plan did not show it";

/** Says how a real change departs from the plan; nothing if it does not. */
export type Departure = (task: TaskTrail, host: string, event: PreviewEvent) => string | undefined;

/** Judges each change as it comes, and keeps only those that were not planned. */
export class Audit implements RunObserver {
  readonly #departure: Departure;
  readonly #found: Unplanned[] = [];

  constructor(departure: Departure) {
    this.#departure = departure;
  }

  preview(task: TaskTrail, host: string, event: PreviewEvent): void {
    const difference = event.onlyRefreshes ? undefined : this.#departure(task, host, event);
    if (difference) this.#found.push({ task: task.ref, hosts: [host], difference, approved: "" });
  }

  get unplanned(): Unplanned[] {
    return joinDistinctHosts(this.#found);
  }
}

export function departureFrom(approval: Approval): Departure {
  return ({ site }, host, event) => {
    const departures = approval.plansFor(host).map((plan) => {
      const task = plan.taskOn(host, site);
      return task
        ? departureOf(plan, { ...task, planned: task.planned ?? approval.plannedElsewhere(task) }, host, event)
        : NOT_PLANNED;
    });
    return departures.includes(undefined) ? undefined : (departures[0] ?? NOT_PLANNED);
  };
}

function departureOf(
  plan: ApprovedPlan,
  { held, planned }: ApprovedTask,
  host: string,
  event: PreviewEvent,
): string | undefined {
  if (held.task.varies || (held.varies && !planned)) return undefined;
  if (!planned) return NOT_PLANNED;
  if (planned.kind === "unchecked" || planned.kind === "quiet" || !planned.changes) return undefined;
  const found = changesOf([{ match: "content", shown: "", ...event }], held, host, plan.held, plan.stored.sealsChanges);
  const circumstances = { varies: held.varies, hasBegun: true, isRealRun: true };
  const outside = firstOutside(planned.changes, found, (a, b) => isWithin(a, b, circumstances));
  if (!outside) return undefined;
  const isPlannedCall = planned.changes.some(({ call }) => outside.call.startsWith(call));
  return outside.isItem && !isPlannedCall
    ? "it changed a loop item that the plan did not show"
    : "its diff is not the planned one";
}
