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
  const skipping = plays.map(({ tasks, shares }) => {
    const keys = shares.map(({ kept }) => new Set(kept.map((at) => tasks[at])));
    const without = remembered((positions: string) => {
      const left = new Set(JSON.parse(positions).flatMap((at: number) => shares[at]?.hosts));
      return remembered(
        (list: number) => hostLists.push((hostLists[list] ?? []).filter((host) => !left.has(host))) - 1,
      );
    });
    return (key: string) => without(JSON.stringify(keys.flatMap((kept, at) => (kept.has(key) ? [] : at))));
  });
  const tasks = event.tasks.map((task) => {
    const narrowed = skipping[task.play]?.(task.skipping.key) ?? ((list: number) => list);
    return { ...task, readings: task.readings.map((reading) => ({ ...reading, hosts: narrowed(reading.hosts) })) };
  });
  return new Source({ ...event, hostLists, tasks }, locate, whole);
}
