import type { Part } from "../inputs/result-files.ts";
import { joinAffected, joinNarrowings } from "../result/affected.ts";
import { addCustomStats, addShardStats } from "../result/custom-stats.ts";
import { distinct, groupBy, joinDistinctHosts, playRef } from "../result/grouping.ts";
import { joinLists, joinTimelines, worstFault } from "../result/join.ts";
import {
  type Approval,
  HOST_STATES,
  type Host,
  type Missed,
  type Note,
  type Play,
  type Result,
  type TaskHosts,
  type Validation,
  warning,
} from "../result/result.ts";
import { byName, countsFrom, roundSeconds, sumCounts } from "../result/tally.ts";
import { missingFrom, type PartSet, sortIntoRuns } from "./shard-sets.ts";

/** Joins shards, or separate runs, into one result. Throws if they cannot belong together. */
export function mergeParts(parts: Part[]): Result {
  const runs = sortIntoRuns(parts);
  const missingShards = runs.flatMap(missingFrom);
  const results = parts.map(labelled).sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const startedAt = results[0]?.startedAt ?? new Date().toISOString();
  const overlooked = runs.flatMap(playsOverlooked);
  const owed = overlooked.flatMap(({ hosts }) => hosts);
  const hosts = joinHostResults([
    ...results.flatMap((result) => result.hosts),
    ...owed.map((name): Host => ({ name, state: "incomplete", counts: countsFrom([]) })),
  ]);
  const { plays, tasks } = joinTimelines(results, { hosts, startedAt }, "parallel");
  const lists = joinLists(results);
  const targets = distinct(results.map(({ target }) => target));
  const ends = results.map((result) => (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1000 + result.duration);
  const exitCodes = results.flatMap(({ exitCode }) => exitCode ?? []);
  // Every field is spelled out, so that a new one does not compile until it is merged.
  return {
    title: "",
    ...lists,
    notes: [...mixedModes(results), ...lists.notes],
    target: targets.length === 1 ? (targets[0] ?? null) : null,
    playbooks: distinct(results.flatMap(({ playbooks }) => playbooks)),
    checkouts: distinct(results.flatMap(({ checkouts }) => checkouts)),
    ansibleVersion: distinct(results.flatMap(({ ansibleVersion }) => ansibleVersion ?? [])).join(", ") || null,
    galaxy: distinct(results.flatMap(({ galaxy }) => galaxy)),
    checkMode: results.every(({ checkMode }) => checkMode),
    listOnly: results.every(({ listOnly }) => listOnly),
    startedAt,
    duration: roundSeconds(Math.max(...ends)),
    exitCode: exitCodes.length > 0 ? Math.max(...exitCodes) : null,
    complete: missingShards.length === 0 && results.every(({ complete }) => complete),
    fault: worstFault(results),
    matched:
      results.some(
        (result) =>
          hasHosts(result) ||
          result.narrowing?.hosts.length ||
          result.validation?.hosts.length ||
          result.rendered.length,
      ) && runs.every(ranOrWasAllowedNotTo),
    hosts,
    plays: joinPlays(plays),
    skippedPlays: distinct(runs.flatMap(playsNeverBegun)),
    unfinishedPlays: joinDistinctHosts(results.flatMap(({ unfinishedPlays }) => unfinishedPlays)),
    tasks,
    approval: joinApprovals(results.flatMap(({ approval }) => approval ?? [])),
    narrowing: joinNarrowings(results.flatMap(({ narrowing }) => narrowing ?? [])),
    affected: joinAffected(results.flatMap(({ affected }) => affected)),
    wide: joinDistinctHosts(results.flatMap(({ wide }) => wide)),
    brokeOnSecondRun: distinct(results.flatMap((result) => result.brokeOnSecondRun)).sort(),
    missed: joinDistinctHosts([...results.flatMap((result) => result.missed), ...overlooked]),
    problems: joinWithHostless(results.flatMap(({ problems }) => problems)),
    rendered: joinWithHostless(results.flatMap(({ rendered }) => rendered)),
    comparison: joinComparisons(results.map(({ comparison }) => comparison)),
    validation: joinValidations(results.flatMap(({ validation }) => validation ?? [])),
    owedHandlers: joinDistinctHosts(results.flatMap(({ owedHandlers }) => owedHandlers)),
    unrecorded: results.find(({ unrecorded }) => unrecorded)?.unrecorded ?? "",
    unmatched: distinct(runs.flatMap(unmatchedInAll)),
    customStats: runs
      .map((run) => run.map(({ result }) => result.customStats).reduce(addShardStats))
      .reduce(addCustomStats),
    attempts: joinAttempts(results),
    shard: null,
    passedOn: [],
    missingShards: [...missingShards, ...results.flatMap((result) => result.missingShards)],
  };
}

const hasHosts = (result: Result): boolean => result.hosts.length > 0;

function ranOrWasAllowedNotTo(run: Part[]): boolean {
  return run.some(({ result }) => hasHosts(result)) || run.every(({ reason }) => reason !== "no_hosts");
}

/** Says which part a fault came from. */
function labelled({ result }: Part): Result {
  if (!result.fault) return result;
  const label = result.shard ? `Shard ${result.shard.index}/${result.shard.total}` : result.title;
  return { ...result, fault: { ...result.fault, message: `${label}: ${result.fault.message}` } };
}

/** A shard can find a host in a play, through add_host or a template, that the host's own shard never does. */
function playsOverlooked(run: PartSet): Missed[] {
  const results = run.map(({ result }) => result);
  const passedOn = results.flatMap((result) => result.passedOn);
  const isKnown = results.every(({ plays }) => plays.every(({ position }) => position !== null));
  if (passedOn.length === 0 || !isKnown || missingFrom(run).length > 0) return [];
  const done = new Set(
    results.flatMap(({ plays, hosts }) =>
      plays.flatMap(({ position, batches }) =>
        batches.flatMap((batch) => batch.hosts.map((at) => `${position} ${hosts[at]?.name}`)),
      ),
    ),
  );
  return passedOn.map(({ play, position, hosts }) => ({
    kind: "play",
    task: playRef(play),
    hosts: hosts.filter((host) => !done.has(`${position} ${host}`)),
  }));
}

/** Had the shards been one run, a play that any of them began would have begun. */
function playsNeverBegun(run: PartSet): string[] {
  const names = new Set(
    run.flatMap(({ result }) => result.plays.filter((play) => play.hostCount > 0).map(({ name }) => name)),
  );
  return run.flatMap(({ result }) => result.skippedPlays).filter((name) => !names.has(name));
}

function unmatchedInAll(run: PartSet): Result["unmatched"] {
  const judges = run.map(({ result }) => result).filter((result) => result.complete && result.plays.length > 0);
  const groups = groupBy(
    judges.flatMap((result) => distinct(result.unmatched)),
    (each) => JSON.stringify(each),
  );
  // A shard that stopped early never came to a later play, so one that did is believed.
  return groups.filter((group) => group[0].kind === "hosts" || group.length === judges.length).map(([first]) => first);
}

function joinApprovals(approvals: Approval[]): Approval | null {
  if (approvals.length === 0) return null;
  return {
    applied: approvals.every(({ applied }) => applied),
    outside: joinDistinctHosts(approvals.flatMap(({ outside }) => outside)),
    unplanned: joinDistinctHosts(approvals.flatMap(({ unplanned }) => unplanned)),
  };
}

function joinWithHostless<T extends TaskHosts>(entries: T[]): T[] {
  return [...distinct(entries.filter(({ hosts }) => hosts.length === 0)), ...joinDistinctHosts(entries)];
}

/** Null unless each part made one, since the others' hosts are not shown to be the same. */
function joinComparisons(all: Result["comparison"][]): Result["comparison"] {
  if (!all.every((each) => each !== null)) return null;
  const drift = all.every((each) => each.drift) ? joinDistinctHosts(all.flatMap((each) => each.drift ?? [])) : null;
  return { ref: distinct(all.map(({ ref }) => ref)).join(", "), drift };
}

/** Each shard checks the whole fleet, and keeps its own hosts' problems. */
function joinValidations(all: Validation[]): Validation | null {
  const [first, ...others] = distinct(all);
  if (!first) return null;
  return others.reduce(
    (a, b) => ({
      isAlone: a.isAlone && b.isAlone,
      isGate: a.isGate || b.isGate,
      comparedWith: a.comparedWith || b.comparedWith,
      hosts: distinct([...a.hosts, ...b.hosts]),
      checked: a.checked + b.checked,
      partly: a.partly + b.partly,
      unknown: distinct([...a.unknown, ...b.unknown]),
    }),
    first,
  );
}

function mixedModes(results: Result[]): Note[] {
  const previews = results.filter(({ checkMode, listOnly }) => checkMode || listOnly).length;
  if (previews === 0 || previews === results.length) return [];
  return [
    warning(
      `${previews} of the ${results.length} merged results are from check mode or a listing, and deployed nothing.`,
    ),
  ];
}

function joinHostResults(hosts: Host[]): Host[] {
  return groupBy(hosts, ({ name }) => name)
    .map((group) => ({
      name: group[0].name,
      state: HOST_STATES.find((state) => group.some((host) => host.state === state)) ?? "ok",
      counts: sumCounts(group),
    }))
    .sort(byName);
}

function joinPlays(plays: Play[]): Play[] {
  return groupBy(plays, ({ name }) => name).map((group) => {
    const start = Math.min(...group.map((play) => play.start));
    const end = Math.max(...group.map((play) => play.start + play.duration));
    const hostCount = group.reduce((sum, play) => sum + play.hostCount, 0);
    const batches = group.flatMap((play) => play.batches);
    return { ...group[0], start, duration: roundSeconds(end - start), hostCount, batches };
  });
}

/** The first attempts of the parts that retried count as one, and so on. */
function joinAttempts(results: Result[]): Result["attempts"] {
  const numbered = results.flatMap(({ attempts }) => attempts.map((attempt, number) => ({ ...attempt, number })));
  return groupBy(numbered, ({ number }) => String(number)).map((group) => ({
    hostCount: group.reduce((sum, { hostCount }) => sum + hostCount, 0),
    exitCode: Math.max(...group.map(({ exitCode }) => exitCode ?? 0)),
    duration: Math.max(...group.map(({ duration }) => duration)),
    recovered: group.flatMap(({ recovered }) => recovered).sort(),
    remaining: group.flatMap(({ remaining }) => remaining).sort(),
  }));
}
