import { applySecondRun } from "./idempotence.ts";
import { joinTimelines } from "./join.ts";
import { emptyResult, type Fault, type Note, type Result } from "./result.ts";
import { applyRetries } from "./retry.ts";
import type { Run } from "./run.ts";
import { noteLimitedPlays, passedOnBy, type Share } from "./shard.ts";

/** All that is known of a step. */
export interface StepRecord {
  about: Pick<Result, "title" | "playbooks" | "target" | "checkMode" | "listOnly" | "shard" | "startedAt">;
  duration: number;
  /** A shard's hosts, once they have been listed. */
  share?: Share;
  runs: Run[];
  /** What ended the step early. */
  fault: Fault | null;
  notes: Note[];
}

/** The one place that makes a step's result from its runs. */
export function combine({ about, duration, share, runs, fault, notes }: StepRecord): Result {
  const [first, ...retries] = runs.filter(({ purpose }) => purpose === "attempt");
  const second = runs.find(({ purpose }) => purpose === "idempotence");
  // With no run and no fault, the limit or the shard left no host to run on.
  const attempted = first
    ? applyRetries(noteLimitedPlays(first, share, about.shard?.index), first, retries)
    : emptyResult({ complete: true, matched: share !== undefined });
  const result = second ? applySecondRun(attempted, second.result) : attempted;
  return {
    ...result,
    ...about,
    ...joinTimelines([result], { hosts: result.hosts, startedAt: about.startedAt }, "apart"),
    ...(fault && { fault, complete: false }),
    duration,
    shard: about.shard && { ...about.shard, fleet: share?.fleet ?? null },
    passedOn: share ? passedOnBy(runs, result) : [],
    notes: [...result.notes, ...notes],
  };
}
