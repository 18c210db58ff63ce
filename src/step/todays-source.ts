import { Units } from "../narrow/units.ts";
import { planTarget } from "../plan/make-plan.ts";
import type { ProblemsEvent } from "../record/problems-event.ts";
import type { RunDetails, SourceRequest } from "../record/source-event.ts";
import { type Result, warning } from "../result/result.ts";
import type { RunRequest, Services } from "../services/services.ts";
import { narrowedSource } from "../source/narrowed-source.ts";
import { readSourceEvent } from "../source/read-source.ts";
import { runDetailsOf, sourceRequestOf } from "../source/run-details.ts";
import { Source } from "../source/source.ts";
import { wideTasksOf } from "../source/wide-tasks.ts";
import type { StepContext } from "./context.ts";

/** Today's source, which is read once for both guards. Without `units`, `problem` or `broken` says why. */
export interface SourceOrProblem {
  details: RunDetails;
  request: SourceRequest;
  units?: Units;
  problem: string;
  /** A plan's problems, which are looked for in the same start of Ansible. */
  found?: ProblemsEvent;
  /** Ansible's own error. */
  broken?: Result;
}

export async function readSource({ frontend, secrets }: StepContext, services: Services): Promise<SourceOrProblem> {
  const { settings, workspace, locate } = services.project;
  const about = { settings, workspace, temp: frontend.temp, stateFolder: frontend.stateFolder, secrets };
  const details = runDetailsOf(about);
  const request = await sourceRequestOf(about, details, services.tools.run);
  services.log.say("Reading each task's source.");
  let found: ProblemsEvent | undefined;
  const keep = (sent: ProblemsEvent | string): void => {
    if (typeof sent === "string") services.log.note(warning(`The plan could not be checked for problems (${sent}).`));
    else found = sent;
  };
  const read = await readSourceEvent(services.ansible, request, undefined, settings.run.checkMode ? keep : undefined);
  if (!read.event)
    return { details, request, problem: read.problem, broken: read.problem ? undefined : read.run.result };
  const units = new Units(read.event, new Source(read.event, locate), planTarget(services.project).playbooks);
  return { details, request, units, found, problem: "" };
}

export function wideTasksIn({ units }: SourceOrProblem, { project }: Services): Result["wide"] {
  return units
    ? wideTasksOf(
        units.source,
        units.source.hosts.filter((host) => !project.othersHosts.has(host)),
      )
    : [];
}

export function sourceToRun(
  { units }: SourceOrProblem,
  { plugin }: RunRequest,
  { project }: Services,
): Source | undefined {
  return units && plugin?.narrowed
    ? narrowedSource(units.event, units.source, plugin.narrowed, project.locate)
    : units?.source;
}
