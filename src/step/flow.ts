// The order of a step's work, after its set-up.
import { runAgain } from "../idempotence/run-again.ts";
import { type Choice, choose, chooseEverything } from "../narrow/choose.ts";
import { LastApply } from "../narrow/last-apply.ts";
import { Units } from "../narrow/units.ts";
import { type ApprovedPlans, loadApprovedPlans, notesOnGalaxy } from "../plan/approved-plan.ts";
import { compareWithPlan, unreadSource } from "../plan/compare.ts";
import { makePlan, planTarget } from "../plan/make-plan.ts";
import type { ApplyProgress } from "../plan/outcome.ts";
import type { NarrowedRun } from "../record/events.ts";
import type { RunDetails, SourceEvent, SourceRequest } from "../record/source-event.ts";
import type { Result } from "../result/result.ts";
import { runWithRetries } from "../retry/run-with-retries.ts";
import type { RunRequest, Services } from "../services/services.ts";
import { narrowedSource } from "../source/narrowed-source.ts";
import { readSourceEvent } from "../source/read-source.ts";
import { runDetailsOf, sourceRequestOf } from "../source/run-details.ts";
import { Source } from "../source/source.ts";
import { wideTasksOf } from "../source/wide-tasks.ts";
import { combine, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";

/** Writes what it learns in `step`, for `combine` to read. */
export async function runFlow(step: StepRecord, context: StepContext, services: Services): Promise<void> {
  const { changedSince, approvedPlan, checkMode, listOnly } = services.project.settings.run;
  if (listOnly || !(changedSince || approvedPlan || checkMode)) return run(step, requestFor(null), services);
  // With changed_since there may be nothing to run, and then no plan is needed.
  const foundEarly = changedSince ? undefined : await findPlan(step, services);

  const read = await readSource(context, services);
  // A plan alone goes on, and its check shows the error.
  step.brokenSource = changedSince || approvedPlan ? read.broken : undefined;
  if (step.brokenSource) return;
  const { othersHosts } = services.project;
  step.wide =
    read.source &&
    wideTasksOf(
      read.source,
      read.source.hosts.filter((host) => !othersHosts.has(host)),
    );

  const { choice, record } = await chooseWhatRuns(step, read, context.frontend.stateFolder, services);
  if (choice?.hasWork === false) return;
  const narrowed = choice?.narrowed ?? null;

  if (checkMode) return plan(step, read, narrowed, services);

  const found = foundEarly ?? (await findPlan(step, services));
  const request = found ? await compare(step, found, read, narrowed, services) : requestFor(narrowed);
  if (!request) return;

  await run(step, request, services);

  if (choice) await record?.markFinished(choice.chosen, choice.states, combine(step), step.runs);
}

/** Today's source, which is read once for both guards. Without an `event`, `problem` or `broken` says why. */
interface SourceOrProblem {
  details: RunDetails;
  request: SourceRequest;
  event?: SourceEvent;
  source?: Source;
  problem: string;
  /** Ansible's own error. */
  broken?: Result;
}

async function readSource({ frontend, secrets }: StepContext, services: Services): Promise<SourceOrProblem> {
  const { settings, workspace, locate } = services.project;
  const about = { settings, workspace, temp: frontend.temp, stateFolder: frontend.stateFolder, secrets };
  const details = runDetailsOf(about);
  const request = await sourceRequestOf(about, details, services.tools.run);
  services.log.say("Reading each task's source.");
  const read = await readSourceEvent(services.ansible, request);
  if (read.event) return { details, request, event: read.event, source: new Source(read.event, locate), problem: "" };
  return { details, request, problem: read.problem, broken: read.problem ? undefined : read.run.result };
}

/** With no `choice`, everything runs. There is a `record` if this step is to keep one, and it holds the choice as owed. */
async function chooseWhatRuns(
  step: StepRecord,
  { event, source, request, problem }: SourceOrProblem,
  stateFolder: string | undefined,
  services: Services,
): Promise<{ choice?: Choice; record?: LastApply }> {
  const { changedSince, checkMode, impactOnly } = services.project.settings.run;
  if (!changedSince) return {};
  const { playbooks } = planTarget(services.project);
  const usesRecord = ["last_apply", "ever"].includes(changedSince);
  const lastApply = usesRecord ? new LastApply(stateFolder, playbooks, services) : undefined;
  const record = checkMode || impactOnly ? undefined : lastApply;
  if (!event || !source) {
    chooseEverything(problem, services);
    await record?.forgetAll();
    return {};
  }
  const choice = await choose(new Units(event, source, playbooks), request, lastApply, !stateFolder, services);
  step.scope = choice.scope;
  await record?.markOwed(choice.chosen, choice.states);
  return { choice, record };
}

function plan(
  step: StepRecord,
  read: SourceOrProblem,
  narrowed: NarrowedRun | null,
  services: Services,
): Promise<void> {
  const [{ details, problem }, { project }, source] = [read, services, sourceToRun(read, narrowed, services)];
  step.plan = { project, target: planTarget(project), source, problem, checks: [], stored: [] };
  return makePlan(step.plan, requestFor(narrowed), details, services);
}

interface FoundPlan {
  approved: ApprovedPlans;
  progress: ApplyProgress;
}

/** Undefined if the step asks for no approval. */
async function findPlan(step: StepRecord, services: Services): Promise<FoundPlan | undefined> {
  if (!services.project.settings.run.approvedPlan) return undefined;
  const approved = await loadApprovedPlans(planTarget(services.project), services);
  step.apply = { shownFor: approved.shownFor, heldBack: [], refusals: [], ran: [] };
  return { approved, progress: step.apply };
}

async function compare(
  { galaxy = [] }: StepRecord,
  { approved, progress }: FoundPlan,
  read: SourceOrProblem,
  narrowed: NarrowedRun | null,
  services: Services,
): Promise<RunRequest | undefined> {
  const [{ details, problem }, source] = [read, sourceToRun(read, narrowed, services)];
  if (!source) throw unreadSource(problem);
  const request = await compareWithPlan(approved, { source, details }, requestFor(narrowed), progress, services);
  if (progress.refusals.length > 0) services.log.note(...notesOnGalaxy(galaxy, approved.galaxy));
  return request;
}

/** An approved request brings its audit, which follows the run. */
async function run(step: StepRecord, request: RunRequest, services: Services): Promise<void> {
  await runWithRetries(request, services);
  if (services.project.settings.run.idempotence)
    await runAgain(combine(step), request.plugin?.narrowed ?? null, services);
}

function requestFor(narrowed: NarrowedRun | null): RunRequest {
  return { purpose: "attempt", args: [], leaveOut: [], plugin: { narrowed } };
}

function sourceToRun(
  { event, source }: SourceOrProblem,
  narrowed: NarrowedRun | null,
  { project }: Services,
): Source | undefined {
  return event && source && narrowed ? narrowedSource(event, source, narrowed, project.locate) : source;
}
