import { applySecondRun } from "./idempotence.ts";
import { shifted } from "./join.ts";
import { emptyResult, type Fault, type Note, type Result } from "./result.ts";
import { applyRetry } from "./retry.ts";
import type { Run } from "./run.ts";
import { noteLimitedPlays, type Share } from "./shard.ts";

/** All that is known of a step. */
export interface StepRecord {
  about: Pick<Result, "title" | "playbooks" | "checkMode" | "listOnly" | "shard" | "startedAt">;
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
  const [first, ...later] = runs;
  // With no run and no fault, the limit or the shard left no host to run on.
  const start = first
    ? noteLimitedPlays(first, share, about.shard?.index)
    : emptyResult({ complete: true, matched: share !== undefined });
  const result = later.reduce(
    (before, run) =>
      run.purpose === "attempt" ? applyRetry(before, run.result, run.retried) : applySecondRun(before, run.result),
    start,
  );
  return {
    ...result,
    ...about,
    ...shifted(result, about.startedAt),
    ...(fault && { fault, complete: false }),
    duration,
    shard: about.shard && { ...about.shard, fleet: share?.fleet ?? null },
    notes: [...result.notes, ...notes],
  };
}
