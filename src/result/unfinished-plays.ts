import { playRef } from "./grouping.ts";
import type { Result, TaskHosts } from "./result.ts";
import type { Run } from "./run.ts";
import { hostsThatEnded } from "./tally.ts";

/** For each host that ended `incomplete`, its plays from the furthest that any attempt brought it to. */
export function unfinishedPlaysOf(result: Result, runs: Run[]): TaskHosts[] {
  // What a retry left undone is listed as that.
  const listed = new Set(result.missed.flatMap(({ hosts }) => hosts));
  const byPosition: TaskHosts[] = [];
  for (const host of hostsThatEnded(result, "incomplete").filter((name) => !listed.has(name))) {
    const stopped = runs.filter(({ stops }) => stops.has(host));
    const last = stopped.at(-1);
    const attempts = stopped.filter(({ purpose }) => purpose === last?.purpose);
    const furthest = Math.max(...attempts.map(({ stops }) => stops.get(host)?.play ?? 0));
    for (const [position, { name, hosts }] of last?.plays.entries() ?? []) {
      if (position < furthest || !hosts.has(host)) continue;
      byPosition[position] ??= { task: playRef(name), hosts: [] };
      byPosition[position].hosts.push(host);
    }
  }
  return byPosition.filter(Boolean);
}
