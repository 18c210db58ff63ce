import { appendAt, groupBy, taskKey } from "../result/grouping.ts";
import type { WideTask } from "../result/result.ts";
import type { Source, Step } from "./source.ts";

/** The tasks that got a wide answer on some of these hosts. */
export function wideTasksOf(source: Source, hosts: string[]): WideTask[] {
  const kinds = new Map<Step[], string[]>();
  for (const host of hosts) appendAt(kinds, source.stepsOn(host), host);
  const found = [...kinds].flatMap(([steps, alike]) =>
    steps
      .filter(({ task }) => !task.handler || task.notifiers.length > 0)
      .flatMap(({ task, reading }) => reading.wide.map((wide) => ({ task: task.ref, hosts: alike, ...wide }))),
  );
  return groupBy(found, ({ task, scope, why }) => `${taskKey(task)} ${scope} ${why}`).map((group) => ({
    ...group[0],
    hosts: [...new Set(group.flatMap((each) => each.hosts))].sort(),
  }));
}
