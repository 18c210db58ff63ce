// The order of a step's work, after its set-up.
import { runAgain } from "../idempotence/run-again.ts";
import { announce, type Choice, chooseByRecord, chooseByRef, chooseEverything } from "../narrow/choose.ts";
import { LastApply } from "../narrow/last-apply.ts";
import { OldSource } from "../narrow/old-source.ts";
import { PlanReceipt } from "../narrow/plan-receipt.ts";
import { type ApprovedPlans, loadApprovedPlans, notesOnGalaxy } from "../plan/approved-plan.ts";
import { compareWithPlan, unreadSource } from "../plan/compare.ts";
import { makePlan, planTarget } from "../plan/make-plan.ts";
import type { ApplyProgress } from "../plan/outcome.ts";
import type { NarrowedRun } from "../record/events.ts";
import { runWithRetries } from "../retry/run-with-retries.ts";
import type { RunRequest, Services } from "../services/services.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { checkProblems } from "./check-problems.ts";
import { combine, debtsOf, resultOf, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";
import { renderChanges, wantsRendering } from "./render-changes.ts";
import { readSource, type SourceOrProblem, sourceToRun, wideTasksIn } from "./todays-source.ts";

/** Writes what it learns in `step`, for `combine` to read. */
export async function runFlow(step: StepRecord, context: StepContext, services: Services): Promise<void> {
  const { changedSince, compareWith, approvedPlan, checkMode, listOnly } = services.project.settings.run;
  const { stateFolder } = context.frontend;
  if (listOnly) return run(step, requestFor(null, step), services);
  const oldSourceAt = remembered((ref: string) => new OldSource(ref, !stateFolder, services));
  if (![changedSince, approvedPlan, checkMode].some(Boolean))
    return runPlainly(step, oldSourceAt(compareWith), context, services);
  // With changed_since there may be nothing to run, and then no plan is needed.
  const foundEarly = changedSince ? undefined : await findPlan(step, services);

  const today = await readSource(context, services);
  // A plan alone goes on, and its check shows the error.
  step.brokenSource = changedSince || approvedPlan ? today.broken : undefined;
  if (step.brokenSource) return;
  step.wide = wideTasksIn(today, services);

  const { choice, record } = await chooseWhatRuns(step, today, oldSourceAt(changedSince), stateFolder, services);
  if (changedSince !== compareWith) await oldSourceAt(changedSince).remove();
  const narrowed = choice?.narrowed ?? null;
  const request = requestFor(narrowed, step);
  try {
    if (!(await preview(step, today, choice, oldSourceAt(compareWith), services))) return;
    if (checkMode) return await plan(step, today, request, services);
    const found = foundEarly ?? (await findPlan(step, services));
    await (found
      ? apply(step, found, today, request, { record, stateFolder }, services)
      : run(step, request, services));
  } finally {
    if (record) await finishRecord(step, record, services);
  }
}

async function runPlainly(step: StepRecord, from: OldSource, context: StepContext, services: Services): Promise<void> {
  const today = wantsRendering(services.project) ? await readSource(context, services) : undefined;
  if (await preview(step, today, undefined, from, services)) await run(step, requestFor(null, step), services);
}

/** Renders the changes and looks for problems, as far as the step asks. Returns whether there is a run to go on to. */
async function preview(
  step: StepRecord,
  today: SourceOrProblem | undefined,
  choice: Choice | undefined,
  from: OldSource,
  services: Services,
): Promise<boolean> {
  const { project } = services;
  const { hasWork = true, narrowed = null } = choice ?? {};
  try {
    const isSame = !today || !wantsRendering(project) || (await renderChanges(step, today, from, services));
    if (!hasWork && !project.settings.run.impactOnly) return false;
    return (await checkProblems(step, { found: today?.found, narrowed, from }, services)) && isSame && hasWork;
  } finally {
    await from.remove();
  }
}

async function finishRecord(step: StepRecord, record: LastApply, { log }: Services): Promise<void> {
  log.note(...record.book.notesOnDoubts(step.debts ?? []));
  step.unrecorded = await record.finish(combine(step), step.runs, debtsOf(step));
}

/** With no `choice`, everything runs. With `last_apply` or `ever` there is a `record`, in which an apply has left its marks. */
async function chooseWhatRuns(
  step: StepRecord,
  { units, request, problem }: SourceOrProblem,
  old: OldSource,
  stateFolder: string | undefined,
  services: Services,
): Promise<{ choice?: Choice; record?: LastApply }> {
  const { changedSince } = services.project.settings.run;
  if (!changedSince) return {};
  if (!units) chooseEverything(problem, services);
  const record = ["last_apply", "ever"].includes(changedSince)
    ? new LastApply(stateFolder, units, services)
    : undefined;
  const choice = record
    ? await chooseByRecord(record, services.project)
    : units && (await chooseByRef(units, request, old, services));
  if (choice) announce(choice, services);
  Object.assign(step, { scope: choice?.scope, debts: record?.book.debts, gone: record?.book.gone });
  return { choice, record };
}

function plan(step: StepRecord, today: SourceOrProblem, request: RunRequest, services: Services): Promise<void> {
  const [{ details, problem }, { project }, source] = [today, services, sourceToRun(today, request, services)];
  step.plan = { project, target: planTarget(project), source, problem, checks: [], stored: [] };
  return makePlan(step.plan, request, details, services);
}

interface FoundPlan {
  approved: ApprovedPlans;
  progress: ApplyProgress;
}

/** Undefined if the step asks for no approval. */
async function findPlan(step: StepRecord, services: Services): Promise<FoundPlan | undefined> {
  if (!services.project.settings.run.approvedPlan) return undefined;
  const approved = await loadApprovedPlans(planTarget(services.project), services);
  step.apply = { heldBack: [], refusals: [], ran: [] };
  return { approved, progress: step.apply };
}

/** Compares with the plan, and runs what it approves. */
async function apply(
  step: StepRecord,
  { approved, progress }: FoundPlan,
  today: SourceOrProblem,
  wanted: RunRequest,
  { record, stateFolder }: { record?: LastApply; stateFolder?: string },
  services: Services,
): Promise<void> {
  const [{ details, problem, units }, source] = [today, sourceToRun(today, wanted, services)];
  if (!source || !units) throw unreadSource(problem);
  const plans = digestOf(approved.current.map(({ stored }) => [stored.salt, stored.madeAt]).sort());
  const receipt = record ? undefined : new PlanReceipt(stateFolder, plans, units, services);
  await receipt?.begin();
  const book = (record ?? receipt)?.book;
  step.debts = book?.debts;
  try {
    const asked = requestFor(wanted.plugin?.narrowed ?? null, step);
    const knowsDebts = (host: string): boolean => !!book?.knows(host);
    const request = await compareWithPlan(approved, { source, details, knowsDebts }, asked, progress, services);
    if (progress.refusals.length > 0)
      services.log.note(...notesOnGalaxy(step.galaxy ?? [], approved.galaxy), ...approved.notesIfRefused);
    if (!request) return;
    step.debts = request.plugin?.debts;
    await run(step, request, services);
  } finally {
    await receipt?.finish(resultOf(step, "attempt")?.hosts.map(({ name }) => name) ?? [], debtsOf(step));
  }
}

/** An approved request brings its audit, which follows the run. */
async function run(step: StepRecord, request: RunRequest, services: Services): Promise<void> {
  await runWithRetries(request, services);
  if (services.project.settings.run.idempotence)
    await runAgain(combine(step), request.plugin?.narrowed ?? null, services);
}

function requestFor(narrowed: NarrowedRun | null, { debts = [] }: StepRecord): RunRequest {
  return { purpose: "attempt", args: [], leaveOut: [], plugin: { narrowed, debts } };
}
