// The part of the flow that looks for problems.
import type { OldSource } from "../narrow/old-source.ts";
import { findOldProblems, findProblems } from "../problems/find-problems.ts";
import { problemsOf } from "../problems/problems-of.ts";
import type { NarrowedRun } from "../record/events.ts";
import type { ProblemsEvent } from "../record/problems-event.ts";
import { isFailing } from "../result/problem.ts";
import type { Services } from "../services/services.ts";
import type { StepRecord } from "./combine.ts";

/** `found` came with the source, as for a plan. Returns whether the step may go on. */
export async function checkProblems(
  step: StepRecord,
  { found, narrowed, from }: { found?: ProblemsEvent; narrowed: NarrowedRun | null; from: OldSource },
  services: Services,
): Promise<boolean> {
  const { settings, locate, othersHosts } = services.project;
  const { validate, compareWith } = settings.run;
  const isGate = validate || settings.report.gates.failOn.includes("problems");
  const now = found ?? (isGate ? await findProblems(services) : undefined);
  if (!now) return true;
  const old = compareWith && now.problems.length > 0 ? await findOldProblems(from, services) : undefined;
  const { hosts, checked, partly } = now;
  const unknown = now.unknown.flatMap(({ cause, names }) => (cause === "problem" ? [] : { cause, names }));
  step.mayMatch ||= hosts.length > 0 || now.hasOpenPlay;
  step.problems = problemsOf(now, old, { locate, narrowed, othersHosts });
  step.validation = {
    isAlone: validate,
    isGate,
    comparedWith: old ? compareWith : "",
    hosts,
    checked,
    partly,
    unknown,
  };
  return !validate && !(isGate && step.problems.some(isFailing));
}
