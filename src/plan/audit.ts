// Whether the real run did what the plan showed.
import type { PreviewEvent } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import type { Unplanned } from "../result/result.ts";
import type { Approval } from "./approval.ts";
import type { ApprovedPlan, ApprovedTask } from "./approved-host.ts";
import { isWithin, outside } from "./changes.ts";
import { changesOf } from "./store.ts";

const NOT_PLANNED = "the plan did not show it";

/** Judges each change as it comes, and adds those that were not planned to `unplanned`. */
export function auditInto(unplanned: Unplanned[], approval: Approval): RunObserver {
  return {
    preview({ site, ref }, host, event) {
      const difference = event.onlyRefreshes ? undefined : departureFrom(approval, site, host, event);
      if (!difference) return;
      const shown = approval.plansFor(host).map((plan) => {
        const task = plan.taskOn(host, site);
        return task && plan.shownFor(task, host, ref, [ref.name]);
      });
      unplanned.push({ task: ref, hosts: [host], difference, approved: shown.find(Boolean) ?? "" });
    },
  };
}

/** Says how a real change departs from the plan; nothing if it does not. */
function departureFrom(approval: Approval, site: string, host: string, event: PreviewEvent): string | undefined {
  const departures = approval.plansFor(host).map((plan) => {
    const task = plan.taskOn(host, site);
    return task
      ? departureOf(plan, { ...task, planned: task.planned ?? approval.plannedElsewhere(task) }, host, event)
      : NOT_PLANNED;
  });
  return departures.includes(undefined) ? undefined : (departures[0] ?? NOT_PLANNED);
}

function departureOf(
  plan: ApprovedPlan,
  { digested, planned }: ApprovedTask,
  host: string,
  event: PreviewEvent,
): string | undefined {
  // The gate lets a task through there only if its source is as approved.
  if (plan.isPartialAt(host, digested)) return undefined;
  if (digested.task.varies || (digested.varies && !planned)) return undefined;
  if (!planned) return NOT_PLANNED;
  if (planned.kind === "unchecked" || planned.kind === "quiet") return undefined;
  const found = changesOf(
    [{ match: "content", shown: "", ...event }],
    digested,
    host,
    plan.digested,
    plan.stored.sealsChanges,
  );
  const circumstances = { varies: digested.varies, isRealRun: true };
  const [first] = outside(planned.changes, found, (a, b) => isWithin(a, b, circumstances));
  if (!first) return undefined;
  const isPlannedCall = planned.changes.some(({ call }) => first.call.startsWith(call));
  return first.isItem && !isPlannedCall
    ? "it changed a loop item that the plan did not show"
    : "its diff is not the planned one";
}
