import { joinLists, joinTimelines } from "../result/join.ts";
import type { Result } from "../result/result.ts";
import { byName, causesOf, failuresThatWere } from "../result/tally.ts";

/** The first run's counts stand. The second adds what it changed, and any way in which it went wrong. */
export function applySecondRun(first: Result, second: Result): Result {
  const endings = new Map(second.hosts.filter(({ state }) => state !== "ok").map(({ name, state }) => [name, state]));
  const known = new Set(first.hosts.map(({ name }) => name));
  const fatal = [...causesOf(second), ...failuresThatWere(second, "fatal")];
  const wentWrong = second.exitCode !== 0 || endings.size > 0 || second.fault !== null;
  const notes = [...second.notes];
  if (wentWrong)
    notes.push({
      level: "warning",
      text: "The first run passed. What went wrong was in the second run, which checks idempotence.",
    });
  const hosts = [
    ...first.hosts.map((host) => ({ ...host, state: endings.get(host.name) ?? host.state })),
    ...second.hosts.filter(({ name }) => endings.has(name) && !known.has(name)),
  ].sort(byName);
  return {
    ...first,
    ...joinLists([first, { ...second, failures: fatal, changes: [], diffs: [], notes }]),
    ...joinTimelines([first], { hosts, startedAt: first.startedAt }, "apart"),
    hosts,
    skippedPlays: [...first.skippedPlays, ...second.skippedPlays],
    brokeOnSecondRun: [...endings.keys()],
    changedAgain: second.changes,
    exitCode: wentWrong ? second.exitCode : first.exitCode,
    complete: second.complete,
    fault: second.fault,
  };
}
