import { applySecondRun } from "../idempotence/second-run.ts";
import { applied, type PlanCheck, withheld } from "../plan/outcome.ts";
import { joinTimelines } from "../result/join.ts";
import { emptyResult, type Fault, type Note, type Result } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import { applyRetries } from "../retry/apply-retries.ts";
import { noteLimitedPlays, passedOnBy, type Share } from "../shard/shard.ts";

/** All that is known of a step. */
export interface StepRecord {
  about: Pick<Result, "title" | "playbooks" | "target" | "checkMode" | "listOnly" | "shard" | "startedAt">;
  duration: number;
  /** A shard's hosts, once they have been listed. */
  share?: Share;
  galaxy?: Result["galaxy"];
  runs: Run[];
  /** Once a fresh plan has been compared with the approved one. */
  check?: PlanCheck;
  /** What ended the step early. */
  fault: Fault | null;
  notes: Note[];
}

/** The result of one purpose's first run and its retries, as if the step had had no other. */
export function attemptsOf({ runs, share, about }: StepRecord, wanted: Purpose): Result | undefined {
  const [first, ...retries] = runs.filter(({ purpose }) => purpose === wanted);
  return first && applyRetries(noteLimitedPlays(first, share, about.shard?.index), first, retries);
}

/** The one place that makes a step's result from its runs. */
export function combine(step: StepRecord): Result {
  const { about, duration, share, runs, fault, notes, check } = step;
  const [fresh, attempted] = [attemptsOf(step, "plan"), attemptsOf(step, "attempt")];
  const second = runs.find(({ purpose }) => purpose === "idempotence");
  const deployed = attempted && second ? applySecondRun(attempted, second.result) : attempted;
  // With no run and no fault, the limit or the shard left no host to run on.
  let result = deployed ?? emptyResult({ complete: true, matched: share !== undefined });
  if (fresh) result = deployed && check ? applied(deployed, fresh, runs, check) : withheld(fresh, check);
  return {
    ...result,
    ...about,
    ...joinTimelines([result], { hosts: result.hosts, startedAt: about.startedAt }, "apart"),
    ...(fault && { fault, complete: false }),
    duration,
    galaxy: step.galaxy ?? [],
    shard: about.shard && { ...about.shard, fleet: share?.fleet ?? null },
    passedOn: share ? passedOnBy(runs, result) : [],
    notes: [...result.notes, ...notes],
  };
}
