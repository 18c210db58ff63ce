// The parts that a verdict's sentences share.
import { cutEnd } from "../text/cut.ts";
import { listOf, oneLine, plural } from "../text/words.ts";
import type { HostState, Result, TaskHosts } from "./result.ts";
import { causesOf, hostsThatEnded, unrescuedFailures } from "./tally.ts";

const MAX_NAME_LENGTH = 100;
export const short = (name: string): string => cutEnd(oneLine(name), MAX_NAME_LENGTH);
export const named = (names: string[]): string => listOf(names, 5, short);
export const quoted = (names: string[]): string => listOf([...new Set(names)], 3, (name) => `"${short(name)}"`);
export const taskNames = (entries: TaskHosts[]): string => quoted(entries.map(({ task }) => task.name));

/** A clause for each way in which hosts ended badly. */
export function casualties(result: Result): string[] {
  const fatal = unrescuedFailures(result);
  const causes = causesOf(result);
  const places =
    causes.length > 0 ? `${taskNames(causes)}, and after a rescue at ${taskNames(fatal)}` : taskNames(fatal);
  const clause = (state: HostState, verb: (be: string) => string): string[] => {
    const hosts = hostsThatEnded(result, state);
    if (hosts.length === 0) return [];
    const share = `${hosts.length} of ${plural(result.hosts.length, "host")}`;
    return [`${share} (${named(hosts)}) ${verb(hosts.length === 1 ? "was" : "were")}`];
  };
  return [
    ...clause("failed", () => (fatal.length > 0 ? `failed at ${places}` : "failed")),
    ...clause("unreachable", (be) => `${be} unreachable`),
    ...clause("incomplete", (be) => `${be} cut short`),
  ];
}
