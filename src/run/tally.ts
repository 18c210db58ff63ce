// Questions that the verdict and the reports ask of a result.
import { COUNT_NAMES, type Counts, type Host, type HostState, type Result } from "./result.ts";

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

/** Covers every attempt, and the rescues that Ansible counts as failures. */
export function hostsWith(result: Result, count: "changed" | "rescued" | "ignored"): string[] {
  const groups = count === "changed" ? result.changes : result.failures.filter(({ outcome }) => outcome === count);
  const named = new Set<string>();
  for (const group of groups) for (const host of group.hosts) named.add(host);
  return result.hosts.filter((host) => host.counts[count] > 0 || named.has(host.name)).map((host) => host.name);
}

export function unrescuedCount(result: Result): number {
  return result.failures
    .filter(({ kind, outcome }) => kind === "failed" && outcome === "fatal")
    .reduce((sum, { hosts }) => sum + hosts.length, 0);
}

/** To the millisecond. */
export function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
