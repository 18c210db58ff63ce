import { digestOf } from "../text/digest.ts";
import type { TaskHosts, TaskRef } from "./result.ts";

export function taskKey({ play, name, file, line }: TaskRef): string {
  return JSON.stringify([play, name, file, line]);
}

/** Stands for a whole play where a task is expected. */
export const playRef = (name: string): TaskRef => ({ play: name, name, file: null, line: null });

export function indexBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  return [...indexBy(items, keyOf).values()];
}

export function distinctHosts(entries: TaskHosts[]): string[] {
  return [...new Set(entries.flatMap(({ hosts }) => hosts))].sort();
}

/** A host counts once for each time it is named. */
export function hostCount(entries: TaskHosts[]): number {
  return entries.reduce((sum, { hosts }) => sum + hosts.length, 0);
}

/** Joins the entries that differ only in their hosts. A host stays in once for each time it was there. */
export function joinHosts<T extends TaskHosts>(entries: T[]): T[] {
  return joinAlike(entries, (group) => group.flatMap(({ hosts }) => hosts).sort());
}

/** As `joinHosts`, with each host once. */
export function joinDistinctHosts<T extends TaskHosts>(entries: T[]): T[] {
  return joinAlike(entries, distinctHosts);
}

/** Every host can have entries of its own, so neither their texts nor the entries that stay alone are copied. */
function joinAlike<T extends TaskHosts>(entries: T[], hostsOf: (group: T[]) => string[]): T[] {
  return groupBy(entries, (entry) => digestOf({ ...entry, task: taskKey(entry.task), hosts: null }))
    .map((group) =>
      group.length === 1 && group[0].hosts.length === 1 ? group[0] : { ...group[0], hosts: hostsOf(group) },
    )
    .filter(({ hosts }) => hosts.length > 0);
}

export function distinct<T>(items: T[]): T[] {
  return groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
}

export function appendAt<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
