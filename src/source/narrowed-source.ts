import type { NarrowedRun } from "../record/events.ts";
import type { SourceEvent } from "../record/source-event.ts";
import type { Locate } from "../result/location.ts";
import { remembered } from "../text/remembered.ts";
import { Source } from "./source.ts";

/** With only the tasks that the plugin is told to keep, so that a plan neither lists nor approves the others. */
export function narrowedSource(
  event: SourceEvent,
  whole: Source,
  { plays, idle }: NarrowedRun,
  locate: Locate,
): Source {
  const idleHosts = new Set(idle);
  const hostLists = event.hostLists.map((hosts) => hosts.filter((host) => !idleHosts.has(host)));
  // For each play, from a task's key and the number of a host list to that of the list's hosts that keep the task.
  const narrowers = plays.map(({ tasks, shares }) => {
    const keptKeys = shares.map(({ kept }) => new Set(kept.map((at) => tasks[at])));
    const withoutShares = remembered((positions: string) => {
      const skipping = new Set(JSON.parse(positions).flatMap((at: number) => shares[at]?.hosts));
      return remembered(
        (list: number) => hostLists.push((hostLists[list] ?? []).filter((host) => !skipping.has(host))) - 1,
      );
    });
    return (key: string) => withoutShares(JSON.stringify(keptKeys.flatMap((kept, at) => (kept.has(key) ? [] : at))));
  });
  const tasks = event.tasks.map((task) => {
    const narrowed = narrowers[task.play]?.(task.skipping.key) ?? ((list: number) => list);
    return { ...task, readings: task.readings.map((reading) => ({ ...reading, hosts: narrowed(reading.hosts) })) };
  });
  return new Source({ ...event, hostLists, tasks }, locate, whole);
}
