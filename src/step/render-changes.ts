// The part of the flow that renders what has changed since `compare_with`.
import { GitFailed } from "../github/git.ts";
import { NoBaseline } from "../narrow/old-commit.ts";
import type { OldSource } from "../narrow/old-source.ts";
import { compareRenderings } from "../rendered/compare-renderings.ts";
import { playRef } from "../result/grouping.ts";
import { renderedChange } from "../result/rendered.ts";
import type { Project, Services } from "../services/services.ts";
import type { StepRecord } from "./combine.ts";
import type { SourceOrProblem } from "./todays-source.ts";

const isGate = ({ settings }: Project): boolean => settings.report.gates.failOn.includes("rendered_changes");

export function wantsRendering(project: Project): boolean {
  const { compareWith, validate, impactOnly, checkMode } = project.settings.run;
  return !!compareWith && (validate || impactOnly || checkMode || isGate(project));
}

/** Returns whether the step may go on. What cannot be compared counts as one change. */
export async function renderChanges(
  step: StepRecord,
  { units, request, problem }: SourceOrProblem,
  old: OldSource,
  services: Services,
): Promise<boolean> {
  try {
    if (!units) throw new NoBaseline(problem || "Ansible could not load the playbooks, as the log shows");
    const { changes, followers } = await compareRenderings(old, units, request, isGate(services.project), services);
    step.compared = { ref: old.ref, changes, followers };
  } catch (error) {
    if (!(error instanceof NoBaseline || error instanceof GitFailed)) throw error;
    const summary = `Nothing could be compared, because ${error.message}`;
    step.compared = { ref: old.ref, changes: [renderedChange(playRef(""), { kind: "unrendered", summary })] };
  }
  const isStopped = isGate(services.project) && step.compared.changes.length > 0;
  step.mayMatch ||= isStopped;
  return !isStopped;
}
