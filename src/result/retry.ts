import { distinct } from "./grouping.ts";
import { joinLists, joinTasks, shifted } from "./join.ts";
import type { Attempt, Failure, Host, HostState, Result } from "./result.ts";
import { byName, hostsThatEnded, isInRecap } from "./tally.ts";

export const RETRY_ON = ["unreachable", "failed"] as const;
export type RetryOn = (typeof RETRY_ON)[number];

/** The hosts to run again; none if a retry could not put the run right. */
export function hostsToRetry(result: Result, retryOn: RetryOn[]): string[] {
  if (result.fault || !result.complete) return [];
  const ended = (states: readonly HostState[]): string[] => states.flatMap((state) => hostsThatEnded(result, state));
  const wanted = ended(retryOn);
  const cutShort = ended(["incomplete"]);
  // A failure that is not retried may be what stopped the rollout, and a retry must not push past it.
  const blocked = cutShort.length > 0 && ended(RETRY_ON).length > wanted.length;
  return wanted.length === 0 || blocked ? [] : [...wanted, ...cutShort].sort();
}

const notOk = (hosts: Host[]): string[] => hosts.filter(({ state }) => state !== "ok").map(({ name }) => name);

function attemptOf(result: Result, hostCount: number, recovered: string[]): Attempt {
  return { hostCount, exitCode: result.exitCode, duration: result.duration, recovered, remaining: notOk(result.hosts) };
}

/** A retried host takes the retry's counts and state, but only if the retry reached it. */
export function applyRetry(before: Result, retry: Result, retried: string[]): Result {
  const earlier = new Map(before.hosts.map((host) => [host.name, host]));
  const reached = retry.hosts.filter((host) => isInRecap(host) || earlier.get(host.name)?.state === "incomplete");
  const replaced = new Set(reached.map(({ name }) => name));
  const hosts = [...before.hosts.filter(({ name }) => !replaced.has(name)), ...reached].sort(byName);
  const superseded = before.failures.flatMap((failure): Failure[] => [
    { ...failure, hosts: failure.hosts.filter((name) => !replaced.has(name)) },
    { ...failure, hosts: failure.hosts.filter((name) => replaced.has(name)), outcome: "retried" },
  ]);
  const recovered = reached.filter(({ state }) => state === "ok").map(({ name }) => name);
  const later = shifted(retry, before.startedAt);
  return {
    ...before,
    ...joinLists([{ ...before, failures: superseded }, retry]),
    hosts,
    exitCode: retry.exitCode === 0 && notOk(hosts).length > 0 ? before.exitCode : retry.exitCode,
    complete: retry.complete,
    fault: retry.fault,
    plays: [...before.plays, ...later.plays],
    tasks: joinTasks([...before.tasks, ...later.tasks], "sum"),
    // The retry saw only some hosts, so it adds run-wide values but replaces none.
    customStats: {
      run: { ...retry.customStats.run, ...before.customStats.run },
      hosts: { ...before.customStats.hosts, ...retry.customStats.hosts },
      aggregated: distinct([...before.customStats.aggregated, ...retry.customStats.aggregated]),
    },
    attempts: [
      ...(before.attempts.length > 0 ? before.attempts : [attemptOf(before, before.hosts.length, [])]),
      attemptOf(retry, retried.length, recovered),
    ],
  };
}
