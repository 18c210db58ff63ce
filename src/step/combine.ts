import { joinTimelines } from "../result/join.ts";
import { emptyResult, type Fault, type Note, type Result } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import { applyRetries } from "../retry/apply-retries.ts";
import type { Amendment } from "../services/services.ts";
import { noteLimitedPlays, passedOnBy, type Share } from "../shard/shard.ts";

/** All that is known of a step. */
export interface StepRecord {
  about: Pick<Result, "title" | "playbooks" | "target" | "checkMode" | "listOnly" | "shard" | "startedAt">;
  duration: number;
  /** A shard's hosts, once they have been listed. */
  share?: Share;
  galaxy?: Result["galaxy"];
  runs: Run[];
  /** From the stages, outermost first. */
  amendments: Amendment[];
  /** What ended the step early. */
  fault: Fault | null;
  notes: Note[];
}

export function resultOf({ runs, share, about }: StepRecord, wanted: Purpose): Result | undefined {
  const [first, ...retries] = runs.filter(({ purpose }) => purpose === wanted);
  return first && applyRetries(noteLimitedPlays(first, share, about.shard?.index), first, retries);
}

/** The one place that makes a step's result from its runs. */
export function combine(step: StepRecord): Result {
  const { about, duration, share, runs, fault, notes, amendments } = step;
  const deployed = amendments.reduceRight((inner, amend) => amend(inner), resultOf(step, "attempt"));
  // With no run and no fault, the limit or the shard left no host to run on.
  const result = deployed ?? emptyResult({ complete: true, matched: share !== undefined });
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
