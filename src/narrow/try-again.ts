// A host can get through a unit although one of its tasks failed. A full run would try that task again, so the next apply must.

import { roleLabel } from "../result/affected.ts";
import { named } from "../result/clauses.ts";
import { appendAt, distinct } from "../result/grouping.ts";
import { placeText } from "../result/location.ts";
import type { Failure, Note } from "../result/result.ts";
import { remembered } from "../text/remembered.ts";
import type { HostTasks, Unit, Units } from "./units.ts";

/** By host, the units in which a failure was ignored or rescued. That can be one of which only a kept task ran. */
export function unitsToTryAgain(failures: Failure[], units: Units): Map<string, Unit[]> {
  const byHost = new Map<string, Unit[]>();
  for (const { task, hosts } of failures.filter(({ outcome }) => outcome === "ignored" || outcome === "rescued")) {
    const unitsAmong = remembered(({ steps, unitOf, units: all }: HostTasks): Unit[] => {
      const failed = [...steps.values()].filter((step) => placeText(step.task.ref) === placeText(task));
      // A handler has no unit, and no full run would repeat it. What the source lacks, such as gathering, may bear on all.
      return failed.length > 0 ? failed.flatMap((step) => unitOf.get(step) ?? []) : all;
    });
    for (const host of hosts) for (const unit of unitsAmong(units.on(host))) appendAt(byHost, host, unit);
  }
  return byHost;
}

/** An expected failure makes its role run in every apply, so this says how to stop that. */
export function notesOnTryingAgain(byHost: Map<string, Unit[]>, units: Units): Note[] {
  const roles = distinct([...new Set([...byHost.values()].flat())].map((unit) => roleLabel(units.namesOf(unit))));
  const text = `A failure was ignored or rescued, so the next apply runs ${named(roles)} again on ${named([...byHost.keys()])}. If the failure is expected, say so with failed_when.`;
  return roles.length > 0 ? [{ level: "notice", text }] : [];
}
