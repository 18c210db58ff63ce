import { applySecondRun } from "../idempotence/second-run.ts";
import type { Scope } from "../narrow/choose.ts";
import { type PlanDraft, withPlan } from "../plan/make-plan.ts";
import { type ApplyProgress, withApproval } from "../plan/outcome.ts";
import { driftIn } from "../rendered/drift.ts";
import { type Debt, owedHandlersOf, type Waived } from "../result/debt.ts";
import { joinTimelines } from "../result/join.ts";
import { notesOnEarlierDebts } from "../result/owed-words.ts";
import { emptyResult, type Fault, type Note, type Result, type TaskHosts } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import { unfinishedPlaysOf } from "../result/unfinished-plays.ts";
import { applyRetries } from "../retry/apply-retries.ts";
import { noteLimitedPlays, passedOnBy, type Share } from "../shard/shard.ts";

/** All that is known of a step. Each field is set as soon as it is known, so it is right wherever the step ends. */
export interface StepRecord {
  about: Pick<Result, "title" | "playbooks" | "target" | "checkMode" | "listOnly" | "shard" | "startedAt">;
  duration: number;
  /** A shard's hosts, once they have been listed. */
  share?: Share;
  galaxy?: Result["galaxy"];
  runs: Run[];
  /** The run in which Ansible could not load the playbooks, if the step ended there. */
  brokenSource?: Result;
  wide?: Result["wide"];
  scope?: Scope;
  /** The handlers that earlier applies left owed, and those of them that no longer exist. */
  debts?: Debt[];
  gone?: Waived[];
  unrecorded?: string;
  problems?: Result["problems"];
  validation?: Result["validation"];
  /** The step ended before any run, and some play has hosts or could have. */
  mayMatch?: boolean;
  /** With no `followers`, the comparison failed. */
  compared?: { ref: string; changes: Result["rendered"]; followers?: TaskHosts[] };
  plan?: PlanDraft;
  apply?: ApplyProgress;
  /** What ended the step early. */
  fault: Fault | null;
  notes: Note[];
}

export function resultOf({ runs, share, about }: StepRecord, wanted: Purpose): Result | undefined {
  const [first, ...retries] = runs.filter(({ purpose }) => purpose === wanted);
  return first && applyRetries(noteLimitedPlays(first, share, about.shard?.index), first, retries);
}

export const isExact = ({ runs }: StepRecord): boolean => runs.every((run) => run.isExact);

function resultOfRuns(step: StepRecord): Result | undefined {
  const { runs, brokenSource, plan, apply } = step;
  const [first, second] = [resultOf(step, "attempt"), runs.find(({ purpose }) => purpose === "idempotence")];
  const deployed = first && second ? applySecondRun(first, second.result) : first;
  if (apply) return withApproval(deployed, resultOf(step, "plan") ?? brokenSource, apply);
  // A fault of the plugin's may have cost the plan an entry, and then it would promise too much.
  return deployed && plan && isExact(step) ? withPlan(deployed, plan) : (deployed ?? brokenSource);
}

/** The handlers that hosts are owed after the step. Each attempt is given what the one before it left. */
export function debtsOf({ runs, about, debts = [] }: StepRecord): Debt[] {
  if (about.checkMode) return debts;
  const [last, second] = ["attempt", "idempotence"].map((wanted) => runs.findLast(({ purpose }) => purpose === wanted));
  return [...(last?.debts ?? debts), ...(second?.debts ?? [])];
}

function notesOnDebts(step: StepRecord): Note[] {
  const waived = step.runs.flatMap((run) => (run.purpose === "attempt" ? run.waived : []));
  const left = new Set([
    ...debtsOf(step).flatMap((debt) => debt.hosts.map((host) => `${debt.task.name} ${host}`)),
    ...waived.flatMap(({ task, hosts }) => hosts.map((host) => `${task.name} ${host}`)),
  ]);
  const ran = (step.debts ?? [])
    .map(({ task, hosts }) => ({ task, hosts: hosts.filter((host) => !left.has(`${task.name} ${host}`)) }))
    .filter(({ hosts }) => hosts.length > 0);
  return notesOnEarlierDebts(ran, [...(step.gone ?? []), ...waived]);
}

function driftOf({ about, compared }: StepRecord, result: Result): TaskHosts[] | null {
  if (!about.checkMode) return [];
  return compared?.followers ? driftIn({ ...result, ...about }, compared.changes, compared.followers) : null;
}

/** The one place that makes a step's result from its runs. */
export function combine(step: StepRecord): Result {
  const { about, duration, share, runs, fault, notes, scope, compared } = step;
  // With no run and no fault, the limit, the shard or changed_since left no host to run on.
  const result = resultOfRuns(step) ?? emptyResult({ complete: true, matched: share !== undefined });
  return {
    ...result,
    ...about,
    // Hosts that were to run may turn out not to be in their play, and the others still count as matched.
    ...(scope && { ...scope, matched: scope.matched || result.matched }),
    ...joinTimelines([result], { hosts: result.hosts, startedAt: about.startedAt }, "apart"),
    ...(fault && { fault, complete: false }),
    duration,
    unfinishedPlays: unfinishedPlaysOf(result, runs),
    galaxy: step.galaxy ?? [],
    wide: step.wide ?? [],
    shard: about.shard && { ...about.shard, fleet: share?.fleet ?? null },
    passedOn: share ? passedOnBy(runs, result) : [],
    owedHandlers: owedHandlersOf(debtsOf(step)),
    problems: step.problems ?? [],
    validation: step.validation ?? null,
    rendered: compared?.changes ?? [],
    comparison: compared ? { ref: compared.ref, drift: driftOf(step, result) } : null,
    ...(step.mayMatch && runs.length === 0 && { matched: true }),
    unrecorded: step.unrecorded ?? "",
    notes: [...result.notes, ...notes, ...notesOnDebts(step)],
  };
}
