import { distinct, distinctHosts, joinDistinctHosts } from "../result/grouping.ts";
import {
  FaultError,
  type Host,
  type Note,
  type Refusal,
  type Result,
  type TaskHosts,
  warning,
} from "../result/result.ts";
import { countsFrom, hostsOtherThan, hostsThatEnded } from "../result/tally.ts";
import type { Deployment, RunRequest, Stage } from "../services/services.ts";
import { readSource } from "../source/read-source.ts";
import { runDetailsOf } from "../source/run-details.ts";
import { listOf } from "../text/words.ts";
import { Approval } from "./approval.ts";
import { type ApprovedPlans, loadApprovedPlans, versionsThatMoved } from "./approved-plan.ts";
import { Audit, departureFrom } from "./audit.ts";
import type { CheckRecord } from "./check-record.ts";
import { ApplyProgress, runFreshCheck } from "./fresh-check.ts";
import { entriesOf, planTarget, storedPlanOf } from "./make-plan.ts";
import { outlooksOn } from "./outlook.ts";
import { checking, hostsOf, selectionOf } from "./planning.ts";
import { wholeDigest } from "./shrink.ts";

/** Lets the deployment go on only if every task that it can run is approved, and then audits it. */
export const approval: Stage = async (deployment, request, next) => {
  if (!deployment.settings.run.approvedPlan) return next(request);
  const approved = await loadApprovedPlans(planTarget(deployment), deployment);
  deployment.note(...approved.notes);
  const progress = new ApplyProgress(approved);
  deployment.amend((inner) => progress.amend(inner, deployment.resultOf("plan")));
  await applyBySource(deployment, approved, progress, request, next);
  const moved = progress.refusals.length > 0 ? versionsThatMoved(deployment.galaxy, approved.galaxy) : [];
  if (moved.length > 0)
    deployment.note(
      warning(`Galaxy content has changed since the approved plan: ${listOf(moved, 10)}. Pin it in the requirements.`),
    );
};

async function applyBySource(
  deployment: Deployment,
  approved: ApprovedPlans,
  progress: ApplyProgress,
  request: RunRequest,
  next: (request: RunRequest) => Promise<void>,
): Promise<void> {
  const details = runDetailsOf(deployment);
  const read = await readSource(deployment, details, request.plugin?.narrowed);
  if (!read.source) {
    if (read.problem)
      throw new FaultError(
        "setup_error",
        `Nothing was applied, because the tasks and their files and variables could not be read: ${read.problem}.`,
      );
    progress.brokenSource = read.run.result;
    return;
  }
  const { source } = read;
  deployment.note(...notesOnVaries(deployment, approved));
  const gate = new Approval(approved.current, source, selectionOf(deployment.target));
  const hosts = source.hosts.filter((host) => !deployment.othersHosts.has(host));
  progress.heldBack = hosts.flatMap((name): Host[] => {
    const state = gate.heldBackAs(name);
    return state ? [{ name, state, counts: countsFrom([]) }] : [];
  });
  const heldBack = new Set(progress.heldBack.map(({ name }) => name));
  if (heldBack.size > 0)
    deployment.note(
      warning(
        `Nothing is applied to ${listOf([...heldBack])}, because the approved plan failed or did not finish there. Plan again to deploy there.`,
      ),
    );
  const isWhole = approved.current.some(({ stored }) => stored.whole);
  const early = await collect(isWhole ? [] : hosts.filter((host) => !heldBack.has(host)), deployment, (host) =>
    gate.refusedBeforeChecking(host),
  );
  if (progress.refuse(early)) return;

  const previews = { details, continueOnErrors: false, ignoresDiffs: !approved.withDiffs };
  const continueOnErrors = approved.current.some(({ stored }) => stored.continuesOnErrors);
  const { checks, plugin, observe } = checking(deployment, { ...previews, continueOnErrors });
  const leaveOut = [...request.leaveOut, ...heldBack];
  const checked = { ...request, leaveOut, plugin: { ...request.plugin, ...plugin }, observe };
  const fresh = await runFreshCheck(deployment, checked, progress, (check) =>
    entriesOf(check, undefined, checks, deployment),
  );
  if (!fresh) return;

  const stranded: TaskHosts[] = [];
  const passed = [...hostsOf(fresh, source, deployment)].filter(([, state]) => state === "ok").map(([host]) => host);
  const isVerySame = isWhole && (await isTheVerySame(gate, fresh, checks, deployment));
  const refusals = await collect(isVerySame ? [] : passed, deployment, (host) => {
    const verdict = gate.verdictOn(host, outlooksOn(host, source, checks));
    stranded.push(...verdict.strandedHandlers);
    return verdict.refusals;
  });
  checks.length = 0;
  if (progress.refuse(refusals)) return;

  deployment.note(...joinDistinctHosts(stranded).map(strandedNote));
  deployment.say("Every task is approved. Applying.");
  const audit = progress.audit(new Audit(isVerySame ? () => undefined : departureFrom(gate)));
  await next({
    ...request,
    args: [...request.args, ...(approved.withDiffs ? ["--diff"] : [])],
    // What a tolerated host would get is not known.
    leaveOut: [...leaveOut, ...hostsOtherThan(fresh, hostsThatEnded(fresh, "ok"))],
    plugin: { ...request.plugin, previews },
    observe: () => audit,
  });
}

async function collect(
  hosts: string[],
  { throwIfStopped }: Deployment,
  refusalsOn: (host: string) => Refusal[],
): Promise<Refusal[]> {
  const refusals: Refusal[] = [];
  for (const host of hosts) {
    for (const refusal of refusalsOn(host)) refusals.push(refusal);
    await throwIfStopped();
  }
  return refusals;
}

/** For a plan of which a comment holds only one digest. */
async function isTheVerySame(
  gate: Approval,
  fresh: Result,
  checks: CheckRecord[],
  deployment: Deployment,
): Promise<boolean> {
  for (const { held, stored } of gate.plans) {
    if (stored.whole === wholeDigest(await storedPlanOf(held, stored, fresh, checks, deployment))) return true;
  }
  return false;
}

function notesOnVaries({ settings }: Deployment, { current }: ApprovedPlans): Note[] {
  const planned = distinct(current.flatMap(({ varies }) => varies));
  const more = settings.run.planVaries.filter((entry) => !planned.includes(entry));
  return more.length > 0
    ? [
        warning(
          `These plan_varies entries are ignored, because the approved plan does not have them: ${listOf(more)}. Set them on the plan step, and plan again.`,
        ),
      ]
    : [];
}

function strandedNote(handler: TaskHosts): Note {
  return warning(
    `The plan has the handler "${handler.task.name}" on ${listOf(distinctHosts([handler]), 20)}, but the change that notifies it was made earlier, so it does not run now. If an apply failed before that handler, run it yourself.`,
  );
}
