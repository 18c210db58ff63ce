// Which units a run has brought up to date. All others are still owed.

import { distinctHosts, indexBy } from "../result/grouping.ts";
import { placeText } from "../result/location.ts";
import type { Result } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import { hostsThatEnded } from "../result/tally.ts";
import type { Project } from "../services/services.ts";
import { remembered } from "../text/remembered.ts";
import type { Unit, Units } from "./units.ts";

export function finishedBy(
  result: Result,
  runs: readonly Run[],
  units: Units,
  { othersHosts, settings }: Project,
): (host: string, unit: Unit) => boolean {
  const isPartial = settings.run.options.some(({ name }) => ["--start-at-task", "--step"].includes(name));
  const isTrusted = !isPartial && result.complete && !result.fault && runs.every(({ isExact }) => isExact);
  if (!isTrusted || result.approval?.applied === false || result.skippedPlays.length > 0) return () => false;
  const passed = new Set(hostsThatEnded(result, "ok"));
  const unreached = result.failures.filter(({ kind, outcome }) => kind === "unreachable" && outcome !== "retried");
  const cleared = result.failures.filter(({ outcome }) => outcome === "cleared");
  for (const host of distinctHosts([...result.missed, ...unreached, ...cleared])) passed.delete(host);
  const rescued = indexBy(
    result.failures.flatMap(({ outcome, hosts, task }) =>
      outcome === "rescued" ? hosts.map((host) => ({ host, task })) : [],
    ),
    ({ host }) => host,
  );
  const trails = indexBy(
    runs.flatMap((run) => (run.purpose === "attempt" ? run.tasks.map((trail) => ({ run, trail })) : [])),
    ({ trail }) => trail.site,
  );

  const playsThatCanEnd = new Set(units.source.tasks.flatMap(({ ends, play }) => (ends ? play : [])));

  /** A rescue leaves the rest of its block undone, which may hold other roles. */
  function wasRescued(host: string, { steps }: Unit): boolean {
    const places = new Set(rescued.get(host)?.map(({ task }) => placeText(task)));
    if (places.size === 0) return false;
    const failed = units.source.tasksOn(host).filter(({ task }) => places.has(placeText(task.ref)));
    const blocks = new Set(failed.flatMap(({ steps: ways }) => ways.flatMap(({ task }) => task.guarding)));
    return steps.some(
      ({ task }) => places.has(placeText(task.ref)) || task.guarding.some((block) => blocks.has(block)),
    );
  }

  /** In a play with `end_host` or the like, the unit is finished only if its last sure task came up on the host. */
  function mayHaveEndedEarly(host: string, { steps, play }: Unit): boolean {
    if (!playsThatCanEnd.has(play)) return false;
    const isInclude = (number: number): boolean =>
      /^include(?:_tasks|_role)?$/.test(units.source.tasks[number]?.action ?? "");
    const last = steps.findLast(
      ({ task, reading }) =>
        !task.handler &&
        !task.isStatic &&
        task.action !== "validate_argument_spec" &&
        task.action !== "meta" &&
        !task.once &&
        task.rescuing.length === 0 &&
        !reading.needs.some(isInclude),
    );
    const marks = trails.get(last?.task.site ?? "") ?? [];
    return !marks.some(({ run, trail }) => trail.rounds[0]?.get(run.hostNumbers.get(host) ?? -1));
  }

  const lacking = new Set([...othersHosts, ...result.hosts.flatMap(({ name }) => (passed.has(name) ? [] : name))]);
  const isLacking = remembered((list: number) => units.event.hostLists[list]?.some((host) => lacking.has(host)));
  // A retry has only its own hosts' facts.
  const retries = runs.filter(({ purpose }) => purpose === "attempt").slice(1);
  const lacksOtherHosts = (host: string, { steps }: Unit): boolean =>
    steps.some(
      ({ reading: { others } }) =>
        others !== null && (isLacking(others) || retries.some((run) => run.hostNumbers.has(host))),
    );

  return (host, unit) =>
    passed.has(host) && !wasRescued(host, unit) && !mayHaveEndedEarly(host, unit) && !lacksOtherHosts(host, unit);
}
