// How the fresh plan of `approved_plan` enters the step's result.
import { distinct, groupBy, indexBy, joinDistinctHosts, taskKey } from "../result/grouping.ts";
import { joinLists, joinTimelines } from "../result/join.ts";
import { replaceMark } from "../result/marks.ts";
import type { Approval, Result, TaskHosts } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import { byName, failuresThatWere, planEntries } from "../result/tally.ts";

/** What the approved plan has to say of the fresh one. */
export interface PlanCheck {
  outside: Approval["outside"];
  /** Whether the approved plan has this task, by its identity, on this host. */
  hasTask(identity: string, host: string): boolean;
}

/** They are counted as changes, though they touch only the inventory in memory. */
const CHANGES_NO_HOST = ["add_host", "group_by"];

const reallyRan = (fresh: Result): TaskHosts[] =>
  joinDistinctHosts(planEntries(fresh, "ran").map(({ task, hosts }) => ({ task, hosts })));

/** The result of a step that applied nothing: its fresh plan's, less all that only would have changed. */
export function withheld(fresh: Result, check: PlanCheck | undefined): Result {
  const outside = check?.outside ?? [];
  const changes = reallyRan(fresh);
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
export function applied(result: Result, fresh: Result, runs: readonly Run[], check: PlanCheck): Result {
  const leftOut = fresh.hosts
    .filter(({ state }) => state !== "ok")
    .map((host) => ({ ...host, counts: { ...host.counts, changed: 0 } }));
  const after = { hosts: [...result.hosts, ...leftOut].sort(byName), startedAt: result.startedAt };
  const fromPlan = {
    ...fresh,
    failures: failuresThatWere(fresh, "fatal"),
    changes: reallyRan(fresh),
    diffs: [],
    plans: [],
  };
  return {
    ...result,
    ...after,
    ...joinLists([fromPlan, result]),
    ...joinTimelines([result], after, "apart"),
    matched: result.matched || fresh.matched,
    approval: { applied: true, outside: [], unplanned: unplannedIn(runs, check) },
  };
}

function groupedHosts(entries: TaskHosts[]): Map<string, Set<string>> {
  const groups = groupBy(entries, ({ task }) => taskKey(task));
  return new Map(groups.map((group) => [taskKey(group[0].task), new Set(group.flatMap(({ hosts }) => hosts))]));
}

function unplannedIn(runs: readonly Run[], check: PlanCheck): TaskHosts[] {
  const trailsOf = (run: Run): Map<string, Run["tasks"][number]> =>
    new Map(run.tasks.map((task) => [taskKey(task.ref), task]));
  const planned = new Map<string, Set<string>>();
  for (const run of runs.filter(({ purpose }) => purpose === "plan")) {
    const trails = trailsOf(run);
    for (const { task, hosts, once } of run.result.plans.flatMap(({ entries }) => entries)) {
      const site = trails.get(taskKey(task))?.site;
      if (site === undefined) continue;
      const there = planned.get(site) ?? new Set();
      for (const host of once ? [""] : hosts) there.add(host);
      planned.set(site, there);
    }
  }
  const attempts = runs.filter(({ purpose }) => purpose === "attempt");
  const byIdentity = groupBy(
    attempts.flatMap(({ tasks }) => tasks),
    ({ identity }) => identity,
  );
  const ambiguous = new Set(
    byIdentity.filter((group) => distinct(group.map(({ site }) => site)).length > 1).map(([task]) => task.identity),
  );
  return joinDistinctHosts(
    attempts.flatMap((run) => {
      const trails = trailsOf(run);
      return run.result.changes.map(({ task, hosts }) => {
        const { site = "", identity = "", once = false, action = "" } = trails.get(taskKey(task)) ?? {};
        const isPlanned = (host: string): boolean =>
          CHANGES_NO_HOST.includes(action) ||
          planned.get(site)?.has(once ? "" : host) ||
          (!ambiguous.has(identity) && check.hasTask(identity, host));
        return { task, hosts: hosts.filter((host) => !isPlanned(host)) };
      });
    }),
  );
}
