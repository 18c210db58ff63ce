// The parts that a verdict's sentences share.
import { cutEnd } from "../text/cut.ts";
import { listOf, oneLine, plural } from "../text/words.ts";
import { forEachMark } from "./marks.ts";
import type { Host, Result, TaskHosts } from "./result.ts";
import { causesOf, hostsThatEnded, isInRecap, unrescuedFailures } from "./tally.ts";

const MAX_NAME_LENGTH = 100;
export const short = (name: string): string => cutEnd(oneLine(name), MAX_NAME_LENGTH);
export const named = (names: string[]): string => listOf(names, 5, short);
export const quoted = (names: string[]): string => listOf([...new Set(names)], 3, (name) => `"${short(name)}"`);
export const taskNames = (entries: TaskHosts[]): string => quoted(entries.map(({ task }) => task.name));

/** Whether any attempt came to a host. Its recap is only of the last one. */
export function reachedIn({ hosts, tasks, failures, inFlight }: Result): (host: Host) => boolean {
  const begun = new Set([...failures, ...inFlight].flatMap((entry) => entry.hosts));
  const marked = new Uint8Array(hosts.length);
  const note = (host: number): void => {
    marked[host] = 1;
  };
  if (!hosts.every(isInRecap)) for (const { marks } of tasks) forEachMark(marks, hosts.length, note);
  for (const [at, { name }] of hosts.entries()) if (marked[at]) begun.add(name);
  return (host) => isInRecap(host) || begun.has(host.name);
}

/** The hosts that ended `incomplete`, under the words that every report has for them. */
export function incompleteHosts(result: Result): [words: "cut short" | "never reached", hosts: string[]][] {
  const [hosts, wasReached] = [result.hosts.filter(({ state }) => state === "incomplete"), reachedIn(result)];
  return [
    ["cut short", hosts.filter(wasReached).map(({ name }) => name)],
    ["never reached", hosts.filter((host) => !wasReached(host)).map(({ name }) => name)],
  ];
}

/** A clause for each way in which hosts ended badly. */
export function badEndingClauses(result: Result): string[] {
  const fatal = unrescuedFailures(result);
  const rescued = new Set(causesOf(result).flatMap(({ hosts }) => hosts));
  const failed = hostsThatEnded(result, "failed");
  const placesOn = (isRescued: boolean): string =>
    taskNames(fatal.filter(({ hosts }) => hosts.some((host) => rescued.has(host) === isRescued)));
  const clause = (hosts: string[], verb: (be: string) => string): string[] => {
    if (hosts.length === 0) return [];
    const share = `${hosts.length} of ${plural(result.hosts.length, "host")}`;
    return [`${share} (${named(hosts)}) ${verb(hosts.length === 1 ? "was" : "were")}`];
  };
  return [
    ...clause(
      failed.filter((host) => rescued.has(host)),
      () => `failed at ${taskNames(causesOf(result))}, and after a rescue at ${placesOn(true)}`,
    ),
    ...clause(
      failed.filter((host) => !rescued.has(host)),
      () => (placesOn(false) ? `failed at ${placesOn(false)}` : "failed"),
    ),
    ...clause(hostsThatEnded(result, "unreachable"), (be) => `${be} unreachable`),
    ...incompleteHosts(result).flatMap(([words, hosts]) => clause(hosts, (be) => `${be} ${words}`)),
  ];
}
