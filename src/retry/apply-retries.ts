import { RETRY_ON, type RetryOn } from "../inputs/settings.ts";
import { addRetryStats } from "../result/custom-stats.ts";
import { distinct, joinDistinctHosts } from "../result/grouping.ts";
import { joinLists, joinTimelines } from "../result/join.ts";
import type { Attempt, Failure, Host, HostState, Missed, Result } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import { byName, hostsThatEnded, isInRecap } from "../result/tally.ts";
import { type OwedWork, playOwed, RunIndex, workOwedTo } from "./owed-work.ts";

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

function attemptOf(result: Result, recovered: string[], remaining: string[]): Attempt {
  return { hostCount: result.hosts.length, exitCode: result.exitCode, duration: result.duration, recovered, remaining };
}

/** Where the step stands after some attempts. */
interface Standing {
  result: Result;
  indexes: RunIndex[];
  owed: ReadonlyMap<string, OwedWork[]>;
}

/** The result of the first attempt and the retries after it. `result` is the first's own. */
export function applyRetries(result: Result, first: Run, retries: Run[]): Result {
  if (retries.length === 0) return result;
  const index = new RunIndex(first);
  const owed = new Map(notOk(result.hosts).map((host) => [host, workOwedTo(host, index)]));
  const attempts = [attemptOf(result, [], notOk(result.hosts))];
  return retries.reduce(applyRetry, { result: { ...result, attempts }, indexes: [index], owed }).result;
}

function applyRetry({ result: before, indexes, owed: owedBefore }: Standing, run: Run): Standing {
  const [retry, index] = [run.result, new RunIndex(run)];
  const hosts = new Map(before.hosts.map((host) => [host.name, host]));
  const owed = new Map(owedBefore);
  const redone = new Set<string>();
  for (const host of retry.hosts) {
    const [{ name }, earlier] = [host, hosts.get(host.name)];
    const undone = (owedBefore.get(name) ?? []).filter((work) => !work.isDoneBy(index));
    owed.set(name, [...undone, ...workOwedTo(name, index)]);
    // With no failure of its own, a host that never got back to the play of its failure is as it was.
    const hasFailed = host.state === "failed" || host.state === "unreachable";
    const isUnreached = !isInRecap(host) || undone.some(({ kind, play }) => kind !== "play" && !index.had(name, play));
    if (earlier && earlier.state !== "incomplete" && !hasFailed && isUnreached) continue;
    redone.add(name);
    hosts.set(name, host.state === "ok" && undone.length > 0 ? { ...host, state: "incomplete" } : host);
  }
  const overlooked = playsOverlooked(run, indexes).filter(([name]) => hosts.get(name)?.state === "ok");
  for (const [name, work] of overlooked) {
    hosts.set(name, { ...(hosts.get(name) as Host), state: "incomplete" });
    owed.set(name, [...(owed.get(name) ?? []), work]);
  }
  const after = { hosts: [...hosts.values()].sort(byName), startedAt: before.startedAt };
  const remaining = notOk(after.hosts);
  const recovered = [...redone].filter((name) => owedBefore.has(name) && hosts.get(name)?.state === "ok");
  const all = [...indexes, index];
  const result: Result = {
    ...before,
    ...after,
    ...joinLists([{ ...before, failures: superseded(before.failures, redone) }, retry]),
    ...joinTimelines([before, retry], after, "attempts"),
    exitCode:
      retry.exitCode === 0 && RETRY_ON.some((state) => after.hosts.some((host) => host.state === state))
        ? before.exitCode
        : retry.exitCode,
    complete: retry.complete,
    fault: retry.fault,
    skippedPlays: playsNeverBegun(all),
    missed: missedBy(after.hosts, owed, index),
    customStats: addRetryStats(before.customStats, retry.customStats),
    attempts: [...before.attempts, attemptOf(retry, recovered, remaining)],
  };
  return { result, indexes: all, owed };
}

/** A retry can put a host that it leaves out into a play that the host has never been through. */
function playsOverlooked(run: Run, earlier: RunIndex[]): [host: string, OwedWork][] {
  return run.plays.flatMap(({ name, passedOn }, position) =>
    passedOn
      .filter((host) => !earlier.some((index) => index.had(host, position)))
      .map((host): [string, OwedWork] => [host, playOwed(host, name, position)]),
  );
}

function superseded(failures: Failure[], redone: Set<string>): Failure[] {
  const later = (failure: Failure): Partial<Failure> => (failure.isCause ? { isCause: false } : { outcome: "retried" });
  return failures.flatMap((failure): Failure[] =>
    failure.outcome === "fatal" || failure.isCause
      ? [
          { ...failure, hosts: failure.hosts.filter((name) => !redone.has(name)) },
          { ...failure, hosts: failure.hosts.filter((name) => redone.has(name)), ...later(failure) },
        ]
      : [failure],
  );
}

function playsNeverBegun(indexes: RunIndex[]): string[] {
  const began = (position: number): boolean => indexes.some(({ run }) => run.plays[position]?.began);
  const open = indexes.flatMap(({ run }) => run.plays.filter(({ open }, position) => open && !began(position)));
  return distinct(open.map(({ name }) => name));
}

/** For the hosts that nothing stopped in the last attempt, and that are still owed something. */
function missedBy(hosts: Host[], owed: ReadonlyMap<string, OwedWork[]>, last: RunIndex): Missed[] {
  const owing = hosts.filter(({ name, state }) => state === "incomplete" && !last.run.stops.has(name));
  return joinDistinctHosts(
    owing.flatMap(({ name }) => (owed.get(name) ?? []).map(({ kind, task }) => ({ kind, task, hosts: [name] }))),
  );
}
