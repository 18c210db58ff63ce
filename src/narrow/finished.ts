// Which units a run has brought up to date. All others are still owed.
import { distinctHosts, indexBy } from "../result/grouping.ts";
import type { Location, Result } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import { hostsThatEnded } from "../result/tally.ts";
import { needsOfUnit } from "./needs.ts";
import { isInclude, type Unit, type Units } from "./units.ts";

const placeOf = ({ file, line }: Location): string => `${file}:${line}`;

export function finishedBy(result: Result, runs: readonly Run[], units: Units): (host: string, unit: Unit) => boolean {
  const isTrusted = result.complete && !result.fault && runs.every(({ isExact }) => isExact);
  if (!isTrusted || result.approval?.applied === false || result.skippedPlays.length > 0) return () => false;
  const well = new Set(hostsThatEnded(result, "ok"));
  const unreached = result.failures.filter(({ kind, outcome }) => kind === "unreachable" && outcome !== "retried");
  const cleared = result.failures.filter(({ outcome }) => outcome === "cleared");
  for (const host of distinctHosts([...result.missed, ...unreached, ...cleared])) well.delete(host);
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

  /** A rescue leaves the rest of its block undone, which may hold other roles. */
  function wasRescued(host: string, { steps }: Unit): boolean {
    const places = new Set(rescued.get(host)?.map(({ task }) => placeOf(task)));
    if (places.size === 0) return false;
    const failed = units.source.tasksOn(host).filter(({ task }) => places.has(placeOf(task.ref)));
    const blocks = new Set(failed.flatMap(({ task }) => task.guarding.slice(0, 1)));
    return steps.some(({ task }) => places.has(placeOf(task.ref)) || task.guarding.some((block) => blocks.has(block)));
  }

  function mayHaveEndedEarly(host: string, { steps, endings }: Unit): boolean {
    if (endings.length === 0) return false;
    const isIncluded = (number: number): boolean => units.source.tasks.slice(number, number + 1).some(isInclude);
    const last = steps.findLast(
      ({ task, reading }) =>
        !task.handler &&
        task.action !== "meta" &&
        !task.once &&
        task.rescuing.length === 0 &&
        !reading.part.setters.some(isIncluded),
    );
    const marks = trails.get(last?.task.site ?? "") ?? [];
    return !marks.some(({ run, trail }) => trail.rounds[0]?.get(run.hostNumbers.get(host) ?? -1));
  }

  function lacksOtherHosts(host: string, unit: Unit): boolean {
    const { others, everywhere } = needsOfUnit(units.on(host))(unit);
    return well.size < result.hosts.length && others.length + everywhere.length > 0;
  }

  return (host, unit) =>
    well.has(host) && !wasRescued(host, unit) && !mayHaveEndedEarly(host, unit) && !lacksOtherHosts(host, unit);
}
