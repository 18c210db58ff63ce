// How the fresh plan of `approved_plan` enters the step's result.
import { groupBy, indexBy, taskKey } from "../result/grouping.ts";
import { joinLists, joinTimelines } from "../result/join.ts";
import { replaceMark } from "../result/marks.ts";
import type { Refusal, Result, TaskHosts, Unplanned } from "../result/result.ts";
import { byName, failuresThatWere } from "../result/tally.ts";

/** The result of a step that applied nothing: its fresh plan's, less all that only would have changed. */
export function withheld(fresh: Result, changes: TaskHosts[], outside: Refusal[]): Result {
  const [real, refused] = [changes, outside].map((entries) => groupedHosts(entries));
  const changesOn = indexBy(
    changes.flatMap(({ hosts }) => hosts),
    (host) => host,
  );
  return {
    ...fresh,
    hosts: fresh.hosts.map((host) => ({
      ...host,
      counts: { ...host.counts, changed: changesOn.get(host.name)?.length ?? 0 },
    })),
    tasks: fresh.tasks.map((task) =>
      real?.has(taskKey(task)) ? task : { ...task, marks: replaceMark(task.marks, "changed", "withheld") },
    ),
    changes,
    diffs: fresh.diffs
      .map((diff) => ({ ...diff, hosts: diff.hosts.filter((host) => refused?.get(taskKey(diff.task))?.has(host)) }))
      .filter(({ hosts }) => hosts.length > 0),
    plans: [],
    approval: { applied: false, outside, unplanned: [] },
  };
}

/** A host that the fresh plan did not get through, and that was tolerated, was left out of the apply. It stays as it was. */
export function applied(result: Result, fresh: Result, ran: TaskHosts[], unplanned: Unplanned[]): Result {
  const leftOut = fresh.hosts
    .filter(({ state }) => state !== "ok")
    .map((host) => ({ ...host, counts: { ...host.counts, changed: 0 } }));
  const after = { hosts: [...result.hosts, ...leftOut].sort(byName), startedAt: result.startedAt };
  const fromPlan = {
    ...fresh,
    failures: failuresThatWere(fresh, "fatal"),
    changes: ran,
    diffs: [],
    plans: [],
  };
  return {
    ...result,
    ...after,
    ...joinLists([fromPlan, result]),
    ...joinTimelines([result], after, "apart"),
    matched: result.matched || fresh.matched,
    approval: { applied: true, outside: [], unplanned },
  };
}

function groupedHosts(entries: TaskHosts[]): Map<string, Set<string>> {
  const groups = groupBy(entries, ({ task }) => taskKey(task));
  return new Map(groups.map((group) => [taskKey(group[0].task), new Set(group.flatMap(({ hosts }) => hosts))]));
}
