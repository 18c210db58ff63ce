import { distinct, groupBy, joinDistinctHosts, joinHosts, taskKey } from "./grouping.ts";
import { forEachMark, MARK, MarksWriter, moreTelling } from "./marks.ts";
import {
  FAULT_REASONS,
  type Fault,
  type Host,
  type Plan,
  type Play,
  type Result,
  type Span,
  type Task,
  type Turn,
} from "./result.ts";
import { roundSeconds } from "./tally.ts";

export type Timeline = Pick<Result, "plays" | "tasks">;

/** Where each of a result's hosts stands in another list of hosts; -1 if it is not there. */
function positionsIn(hosts: Host[]): (result: Pick<Result, "hosts">) => number[] {
  const positions = new Map(hosts.map(({ name }, position) => [name, position]));
  return (result) => result.hosts.map(({ name }) => positions.get(name) ?? -1);
}

function shifter(result: Result, startedAt: string): <T extends Span>(span: T) => T {
  const offset = (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1000;
  return (span) => ({ ...span, start: roundSeconds(span.start + offset) });
}

/** How the entries of one task are joined: not at all, as the attempts so far and the next one, or as runs side by side. */
type Joining = "apart" | "attempts" | "parallel";

const UNFINISHED = [MARK.failed, MARK.unreachable, MARK.notified, MARK.running];

/** The plays and tasks of several results, for another list of hosts and measured from another start. */
export function joinTimelines(
  results: Result[],
  onto: Pick<Result, "hosts" | "startedAt">,
  joining: Joining,
): Timeline {
  const positionsOf = positionsIn(onto.hosts);
  const plays: Play[] = [];
  const entries: { task: Task; turns: Turn[]; positions: number[] }[] = [];
  const marks = new MarksWriter(onto.hosts.length);
  let nextTurn = 0;
  for (const [number, result] of results.entries()) {
    const [positions, shift] = [positionsOf(result), shifter(result, onto.startedAt)];
    const moved = (hosts: number[]): number[] => hosts.map((host) => positions[host] ?? -1).filter((host) => host >= 0);
    for (const play of result.plays) {
      plays.push({
        ...shift(play),
        batches: play.batches.map((batch) => ({ ...shift(batch), hosts: moved(batch.hosts) })),
      });
    }
    // The turns of each result come after all those of the one before it.
    const firstTurn = nextTurn;
    const attemptsBefore = joining === "attempts" && number > 0 ? (results[0]?.attempts.length ?? 0) : 0;
    const movedTurn = (turn: Turn): Turn => {
      nextTurn = Math.max(nextTurn, firstTurn + turn.at + 1);
      forEachMark(turn.marks, positions.length, (host, mark) => marks.set(positions[host] ?? -1, mark));
      return { at: firstTurn + turn.at, attempt: attemptsBefore + turn.attempt, marks: marks.take() };
    };
    for (const task of result.tasks)
      entries.push({ task: shift(task), turns: (task.turns ?? []).map(movedTurn), positions });
  }
  const groups =
    joining === "apart" ? entries.map((entry) => [entry] as const) : groupBy(entries, ({ task }) => taskKey(task));
  const tasks = groups.map((group): Task => {
    for (const { task, positions } of group) {
      forEachMark(task.marks, positions.length, (host, mark) => {
        const at = positions[host] ?? -1;
        const earlier = marks.get(at);
        const isRedone = joining === "attempts" && UNFINISHED.includes(earlier);
        marks.set(at, isRedone ? mark : moreTelling(earlier, mark));
      });
    }
    const durations = group.map(({ task }) => task.duration);
    const duration = durations.reduce((a, b) => (joining === "attempts" ? a + b : Math.max(a, b)));
    return {
      ...group[0].task,
      duration: roundSeconds(duration),
      marks: marks.take(),
      turns: group.flatMap(({ turns }) => turns),
    };
  });
  return { plays, tasks };
}

type Lists =
  "origins" | "failures" | "changes" | "diffs" | "plans" | "inFlight" | "changedAgain" | "ansibleWarnings" | "notes";

/** The lists that several runs of Ansible add up to. */
export function joinLists(results: Result[]): Pick<Result, Lists> {
  return {
    origins: distinct(results.flatMap((result) => result.origins)),
    failures: joinHosts(results.flatMap((result) => result.failures)),
    changes: joinDistinctHosts(results.flatMap((result) => result.changes)),
    diffs: joinDistinctHosts(results.flatMap((result) => result.diffs)),
    plans: joinPlans(results.flatMap((result) => result.plans)),
    inFlight: joinDistinctHosts(results.flatMap((result) => result.inFlight)),
    changedAgain: joinDistinctHosts(results.flatMap((result) => result.changedAgain)),
    ansibleWarnings: distinct(results.flatMap((result) => result.ansibleWarnings)),
    notes: distinct(results.flatMap((result) => result.notes)),
  };
}

function joinPlans(plans: Plan[]): Plan[] {
  return groupBy(plans, (plan) => JSON.stringify({ ...plan, entries: null, stored: plan.stored === null })).map(
    (group) => ({
      ...group[0],
      entries: joinDistinctHosts(group.flatMap(({ entries }) => entries)),
      stored: group[0].stored && group.flatMap(({ stored }) => stored ?? []),
    }),
  );
}

export function worstFault(results: Result[]): Fault | null {
  const faults = results.flatMap(({ fault }) => fault ?? []);
  return faults.sort((a, b) => FAULT_REASONS.indexOf(a.reason) - FAULT_REASONS.indexOf(b.reason))[0] ?? null;
}
