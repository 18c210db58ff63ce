// Questions that the verdict and the reports ask of a result.
import { hostCount, taskKey } from "./grouping.ts";
import {
  COUNT_NAMES,
  type Counts,
  type Diff,
  type Failure,
  type Host,
  type HostState,
  type Outcome,
  type PlanEntry,
  type Result,
  type TaskHosts,
} from "./result.ts";

export function countsFrom(row: readonly number[]): Counts {
  return Object.fromEntries(COUNT_NAMES.map((name, index) => [name, row[index] ?? 0])) as Counts;
}

export function sumCounts(hosts: Host[]): Counts {
  return countsFrom(COUNT_NAMES.map((name) => hosts.reduce((sum, host) => sum + host.counts[name], 0)));
}

/** Ansible's recap lists only the hosts that have a count. */
export function isInRecap(host: Host): boolean {
  return COUNT_NAMES.some((name) => host.counts[name] > 0);
}

export function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

export function hostsThatEnded(result: Result, state: HostState): string[] {
  return result.hosts.filter((host) => host.state === state).map((host) => host.name);
}

export function hostsOtherThan({ hosts }: Result, wanted: string[]): string[] {
  const names = new Set(wanted);
  return hosts.map(({ name }) => name).filter((name) => !names.has(name));
}

export function failuresThatWere(result: Result, outcome: Outcome): Failure[] {
  return result.failures.filter((failure) => failure.outcome === outcome);
}

/** Covers every attempt, and the rescues that Ansible counts as failures. */
export function hostsWith(result: Result, count: "changed" | "rescued" | "ignored"): string[] {
  const groups = count === "changed" ? result.changes : failuresThatWere(result, count);
  const named = new Set<string>();
  for (const group of groups) for (const host of group.hosts) named.add(host);
  // Ansible counts a rescue that an end_play then keeps from running.
  const isCounted = (host: Host): boolean => count !== "rescued" && host.counts[count] > 0;
  return result.hosts.filter((host) => isCounted(host) || named.has(host.name)).map((host) => host.name);
}

export function unrescuedFailures(result: Result): Failure[] {
  return failuresThatWere(result, "fatal").filter(({ kind }) => kind === "failed");
}

/** The rescued failures that led to the fatal ones. */
export function causesOf({ failures }: Result): Failure[] {
  return failures.filter(({ isCause }) => isCause);
}

export function unrescuedCount(result: Result): number {
  return hostCount(unrescuedFailures(result));
}

/** To the millisecond. */
export function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}

export function planEntries({ plans }: Result, kind: PlanEntry["kind"]): PlanEntry[] {
  return plans.flatMap(({ entries }) => entries.filter((entry) => entry.kind === kind));
}

export function taskCount(entries: TaskHosts[]): number {
  return new Set(entries.map(({ task }) => taskKey(task))).size;
}

/** The changes that were only previewed. A merge of plans and deployments has both kinds. */
export function previewedChanges(result: Result): TaskHosts[] {
  if (!result.checkMode) return planEntries(result, "change");
  const real = new Set(planEntries(result, "ran").map(({ task }) => taskKey(task)));
  return result.changes.filter(({ task }) => !real.has(taskKey(task)));
}

/** The changes that hosts really got. */
export function realChanges(result: Result): TaskHosts[] {
  if (result.checkMode) return planEntries(result, "ran");
  const previews = planEntries(result, "change");
  if (previews.length === 0) return result.changes;
  const previewed = new Set(previews.flatMap(({ task, hosts }) => hosts.map((host) => taskKey(task) + host)));
  return result.changes
    .map(({ task, hosts }) => ({ task, hosts: hosts.filter((host) => !previewed.has(taskKey(task) + host)) }))
    .filter(({ hosts }) => hosts.length > 0);
}

/** Some modules give a file two diffs, and say which is which after its path. */
export const fileOf = ({ path }: Diff): string => path.replace(/ \((?:content|file attributes)\)$/, "");
