// How the fresh plan of `approved_plan` enters the step's result.
import { groupBy, indexBy, joinDistinctHosts, taskKey } from "../result/grouping.ts";
import { joinLists, joinTimelines } from "../result/join.ts";
import { replaceMark } from "../result/marks.ts";
import { emptyResult, type Host, type Refusal, type Result, type TaskHosts, type Unplanned } from "../result/result.ts";
import { byName, countsFrom, failuresThatWere } from "../result/tally.ts";

/** How far an apply has come, so that the step's result is right wherever it ends. */
export interface ApplyProgress {
  /** The hosts that the approved plan did not get through. */
  heldBack: Host[];
  refusals: Refusal[];
  /** What the fresh check changed for real. */
  ran: TaskHosts[];
  /** The audit's findings so far. Undefined until every task is approved. */
  unplanned?: Unplanned[];
}

/** `deployed` is the real run's result and `fresh` the check's, where the apply came to them. */
export function withApproval(
  deployed: Result | undefined,
  fresh: Result | undefined,
  { heldBack, refusals, ran, unplanned }: ApplyProgress,
): Result | undefined {
  const check = fresh ?? inPlaceOfACheck(refusals);
  if (!check) return undefined;
  return deployed && unplanned
    ? applied(deployed, withHeldBack(check, heldBack), ran, joinDistinctHosts(unplanned))
    : withheld(withHeldBack(check, heldBack), ran, joinDistinctHosts(refusals));
}

export function withHeldBack(check: Result, heldBack: Host[]): Result {
  if (heldBack.length === 0) return check;
  const hosts = [...check.hosts, ...heldBack].sort(byName);
  return { ...check, hosts, matched: true, ...joinTimelines([check], { ...check, hosts }, "apart") };
}

function inPlaceOfACheck(refusals: Refusal[]): Result | undefined {
  const names = [...new Set(refusals.flatMap(({ hosts }) => hosts))].sort();
  const hosts = names.map((name): Host => ({ name, state: "ok", counts: countsFrom([]) }));
  return hosts.length > 0 ? emptyResult({ complete: true, matched: true, hosts }) : undefined;
}

/** The result of a step that applied nothing: its fresh plan's, less all that only would have changed. */
function withheld(fresh: Result, changes: TaskHosts[], outside: Refusal[]): Result {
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
    tasks: fresh.tasks.map((task) => (real?.has(taskKey(task)) ? task : replaceMark(task, "changed", "withheld"))),
    changes,
    diffs: fresh.diffs
      .map((diff) => ({ ...diff, hosts: diff.hosts.filter((host) => refused?.get(taskKey(diff.task))?.has(host)) }))
      .filter(({ hosts }) => hosts.length > 0),
    plans: [],
    approval: { applied: false, outside, unplanned: [] },
  };
}

/** A host that the fresh plan did not get through, and that was tolerated, was left out of the apply. It stays as it was. */
function applied(result: Result, fresh: Result, ran: TaskHosts[], unplanned: Unplanned[]): Result {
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
