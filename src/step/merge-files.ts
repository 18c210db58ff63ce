import { readResultFiles } from "../inputs/result-files.ts";
import type { Settings } from "../inputs/settings.ts";
import { mergeParts } from "../merge/merge.ts";
import { lostStatsNotes } from "../result/custom-stats.ts";
import { emptyResult, type Result, warning } from "../result/result.ts";
import type { StepContext } from "./context.ts";

export async function mergeFiles({ merge, directory, warnings }: Settings, context: StepContext): Promise<Result> {
  const result = await readResultFiles(merge, directory, { input: "merge", reason: "invalid_input" })
    .then(mergeParts)
    .catch((error) => emptyResult({ fault: context.faultOf(error) }));
  const { fault } = context.stopper;
  const notes = [...warnings.map(warning), ...result.notes, ...lostStatsNotes(result.customStats)];
  return { ...result, ...(fault && { fault, complete: false }), notes };
}
