import { distinct, groupBy, joinDistinctHosts, joinHosts, taskKey } from "./grouping.ts";
import { type CustomStats, FAULT_REASONS, type Fault, isMapping, type Result, type Span } from "./result.ts";
import { roundSeconds } from "./tally.ts";

/** A later result's spans, measured from an earlier start. */
export function shifted(result: Result, startedAt: string): Pick<Result, "plays" | "tasks"> {
  const offset = (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1000;
  const shift = <T extends Span>(span: T): T => ({ ...span, start: roundSeconds(span.start + offset) });
  return { plays: result.plays.map(shift), tasks: result.tasks.map(shift) };
}

/** One entry for each task, lasting as long as it did in all (`sum`) or at its slowest (`max`). */
export function joinTasks(tasks: Result["tasks"], duration: "sum" | "max"): Result["tasks"] {
  return groupBy(tasks, taskKey).map((group) => ({
    ...group[0],
    duration: roundSeconds(
      group.reduce((total, task) => (duration === "sum" ? total + task.duration : Math.max(total, task.duration)), 0),
    ),
  }));
}

type Lists =
  "failures" | "changes" | "diffs" | "inFlight" | "changedAgain" | "skippedPlays" | "ansibleWarnings" | "notes";

/** The lists that several runs of Ansible add up to. */
export function joinLists(results: Result[]): Pick<Result, Lists> {
  return {
    failures: joinHosts(results.flatMap((result) => result.failures)),
    changes: joinDistinctHosts(results.flatMap((result) => result.changes)),
    diffs: joinDistinctHosts(results.flatMap((result) => result.diffs)),
    inFlight: joinDistinctHosts(results.flatMap((result) => result.inFlight)),
    changedAgain: joinDistinctHosts(results.flatMap((result) => result.changedAgain)),
    skippedPlays: distinct(results.flatMap((result) => result.skippedPlays)),
    ansibleWarnings: distinct(results.flatMap((result) => result.ansibleWarnings)),
    notes: distinct(results.flatMap((result) => result.notes)),
  };
}

export function worstFault(results: Result[]): Fault | null {
  const faults = results.flatMap(({ fault }) => fault ?? []);
  return faults.sort((a, b) => FAULT_REASONS.indexOf(a.reason) - FAULT_REASONS.indexOf(b.reason))[0] ?? null;
}

type Values = Record<string, unknown>;

/** As `set_stats` aggregates: numbers add, lists and text join, mappings merge. */
function aggregate(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  return overlay(a, b);
}

function overlay(a: unknown, b: unknown): unknown {
  return isMapping(a) && isMapping(b) ? joinValues(a, b, (_, x, y) => overlay(x, y)) : b;
}

function joinValues<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  join: (name: string, a: T, b: T) => T,
): Record<string, T> {
  const joined = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    joined.set(name, joined.has(name) ? join(name, joined.get(name) as T, value) : value);
  }
  return Object.fromEntries(joined);
}

export function addCustomStats(a: CustomStats, b: CustomStats): CustomStats {
  const add = (x: Values, y: Values): Values =>
    joinValues(x, y, (name, earlier, later) => (b.aggregated.includes(name) ? aggregate(earlier, later) : later));
  return {
    run: add(a.run, b.run),
    hosts: joinValues(a.hosts, b.hosts, (_, x, y) => add(x, y)),
    aggregated: distinct([...a.aggregated, ...b.aggregated]),
  };
}
