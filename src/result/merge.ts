import { distinct, groupBy } from "./grouping.ts";
import { addCustomStats, joinLists, joinTasks, shifted, worstFault } from "./join.ts";
import { emptyResult, FaultError, HOST_STATES, type Host, type Play, type Result } from "./result.ts";
import { byName, roundSeconds, sumCounts } from "./tally.ts";
import type { Reason } from "./verdict.ts";

export interface Part {
  file: string;
  result: Result;
  reason: Reason;
}

/** Joins shards, or separate runs, into one result. Throws if they cannot belong together. */
export function mergeParts(parts: Part[]): Result {
  const runs = groupBy(parts, ({ file, result }) => (result.shard ? JSON.stringify(result.playbooks) : file));
  const missingShards = runs.flatMap(checkShards);
  const results = parts.map(labelled).sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const startedAt = results[0]?.startedAt ?? new Date().toISOString();
  const spans = results.map((result) => shifted(result, startedAt));
  const ends = results.map((result) => (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1000 + result.duration);
  const exitCodes = results.flatMap(({ exitCode }) => exitCode ?? []);
  return emptyResult({
    ...joinLists(results),
    playbooks: distinct(results.flatMap(({ playbooks }) => playbooks)),
    ansibleVersion: distinct(results.flatMap(({ ansibleVersion }) => ansibleVersion ?? [])).join(", ") || null,
    checkMode: results.every(({ checkMode }) => checkMode),
    listOnly: results.every(({ listOnly }) => listOnly),
    startedAt,
    duration: roundSeconds(Math.max(...ends)),
    exitCode: exitCodes.length > 0 ? Math.max(...exitCodes) : null,
    complete: missingShards.length === 0 && results.every(({ complete }) => complete),
    fault: worstFault(results),
    matched: results.some(hasHosts) && runs.every(ranOrWasAllowedNotTo),
    hosts: joinHostResults(results.flatMap(({ hosts }) => hosts)),
    plays: joinPlays(spans.flatMap(({ plays }) => plays)),
    tasks: joinTasks(
      spans.flatMap(({ tasks }) => tasks),
      "max",
    ),
    customStats: [...parts]
      .sort((a, b) => (a.result.shard?.index ?? 0) - (b.result.shard?.index ?? 0))
      .map(({ result }) => result.customStats)
      .reduce(addCustomStats),
    attempts: joinAttempts(results),
    missingShards: [...missingShards, ...results.flatMap((result) => result.missingShards)],
  });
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

/** Returns the shards that one sharded run lacks. */
function checkShards(run: Part[]): string[] {
  const shards = run.flatMap(({ file, result }) => (result.shard ? [{ file, ...result.shard }] : []));
  const refuse = (files: { file: string }[], problem: string): never => {
    throw new FaultError("invalid_input", `merge: ${files[0]?.file} and ${files[1]?.file} ${problem}`);
  };
  const totals = groupBy(shards, ({ total }) => String(total)).map(([first]) => first);
  if (totals.length > 1) refuse(totals, "disagree on the number of shards. Merge the files of one matrix only.");
  const listed = shards.filter(({ fleet }) => fleet !== null);
  const fleets = groupBy(listed, ({ fleet }) => String(fleet)).map(([first]) => first);
  if (fleets.length > 1) {
    refuse(
      fleets,
      "disagree on the host list, so hosts may have been missed. Give every shard the same inventory and limit.",
    );
  }
  const twins = groupBy(shards, ({ index }) => String(index)).find((group) => group.length > 1);
  if (twins) refuse(twins, `are duplicates of shard ${twins[0].index}/${twins[0].total}. Keep one of them.`);
  const total = totals[0]?.total ?? 0;
  const present = new Set(shards.map(({ index }) => index));
  return Array.from({ length: total }, (_, position) => position + 1)
    .filter((index) => !present.has(index))
    .map((index) => `${index}/${total}`);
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
    return { name: group[0].name, start, duration: roundSeconds(end - start), hostCount };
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
