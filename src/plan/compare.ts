// Lets the deployment go on only if every task that it can run is approved.
import type { RunDetails } from "../record/source-event.ts";
import { distinct, indexBy, joinDistinctHosts, taskKey } from "../result/grouping.ts";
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
import { judge } from "../result/verdict.ts";
import { runWithRetries } from "../retry/run-with-retries.ts";
import type { Clock, Project, RunRequest, Services } from "../services/services.ts";
import type { Source } from "../source/source.ts";
import { listOf } from "../text/words.ts";
import { Approval } from "./approval.ts";
import type { ApprovedPlans } from "./approved-plan.ts";
import { auditInto } from "./audit.ts";
import { checkOutcomesOn } from "./check-outcomes.ts";
import type { CheckRecord } from "./check-record.ts";
import { entriesOf, storedPlanOf } from "./make-plan.ts";
import { type ApplyProgress, withHeldBack } from "./outcome.ts";
import { giversIn } from "./partial.ts";
import { hostsOf, recordedIn, selectionOf } from "./planning.ts";
import { wholeDigest } from "./shrink.ts";
import { debtsFrom, notesOnStranded, type Stranded } from "./stranded.ts";

/** Returns the request for the real run, with its audit, or undefined if nothing may be applied. `progress` says why. */
export async function compareWithPlan(
  approved: ApprovedPlans,
  { source, details, knowsDebts }: { source: Source; details: RunDetails; knowsDebts(host: string): boolean },
  request: RunRequest,
  progress: ApplyProgress,
  services: Omit<Services, "tools">,
): Promise<RunRequest | undefined> {
  const { project, log, clock } = services;
  const gate = new Approval(approved.current, source, selectionOf(project.target), approved.shownDiffs);
  const hosts = source.hosts.filter((host) => !project.othersHosts.has(host));
  progress.heldBack = hosts.flatMap((name): Host[] => {
    const state = gate.heldBackAs(name);
    return state ? [{ name, state, counts: countsFrom([]) }] : [];
  });
  const heldBack = new Set(progress.heldBack.map(({ name }) => name));
  log.note(...notesOnVaries(project, approved), ...notesOnHeldBack([...heldBack]));

  const isWhole = approved.current.some(({ stored }) => stored.whole);
  const toCheck = isWhole ? [] : hosts.filter((host) => !heldBack.has(host));
  progress.refusals = await collect(toCheck, clock, (host) => gate.refusedBeforeChecking(host));
  if (progress.refusals.length > 0) return undefined;

  const previews = {
    details,
    continueOnErrors: false,
    ignoresDiffs: !approved.withDiffs,
    asksPackages: false,
    givers: {},
  };
  const continueOnErrors = approved.current.some(({ stored }) => stored.continuesOnErrors);
  const givers = continueOnErrors ? giversIn(source) : {};
  const args = approved.withDiffs ? ["--diff"] : [];
  const checks: CheckRecord[] = [];
  const checking: RunRequest = { ...request, purpose: "plan", args: ["--check", ...args], leaveOut: [...heldBack] };
  log.say("Planning again, to compare with the approved plan.");
  const check = await runWithRetries(
    recordedIn(checks, checking, { ...previews, continueOnErrors, asksPackages: true, givers }, project.redactor),
    services,
  );
  progress.ran = changedForReal(check, checks, project);
  const fresh = withHeldBack(check, progress.heldBack);
  if (!hasPassed(fresh, services)) return undefined;

  const stranded: Stranded[] = [];
  const states = [...hostsOf(fresh, source, project.othersHosts)];
  const passed = states.filter(([, state]) => state === "ok").map(([host]) => host);
  const diffs = indexBy(fresh.diffs, ({ task }) => taskKey(task));
  const isVerySame = isWhole && (await isTheVerySame(gate, fresh, checks, services));
  const absence = {
    provesTaskRemoved: !approved.hasGaps,
    provesRoleRemoved: !approved.hasGaps && !project.settings.run.changedSince,
  };
  progress.refusals = await collect(isVerySame ? [] : passed, clock, (host) => {
    const verdict = gate.verdictOn(host, checkOutcomesOn(host, source, checks), absence, (task) =>
      (diffs.get(taskKey(task)) ?? []).filter((diff) => diff.hosts.includes(host)),
    );
    if (!knowsDebts(host)) stranded.push(...verdict.strandedHandlers);
    return verdict.refusals;
  });
  // The request below shares this scope, and would keep them for the whole run.
  checks.length = 0;
  if (progress.refusals.length > 0) return undefined;

  log.note(...notesOnStranded(stranded));
  log.say("Every task is approved. Applying.");
  progress.unplanned = [];
  const audit = isVerySame ? {} : auditInto(progress.unplanned, gate);
  return {
    ...request,
    args,
    // What a tolerated host would get is not known.
    leaveOut: [...heldBack, ...hostsOtherThan(fresh, hostsThatEnded(fresh, "ok"))],
    plugin: { ...request.plugin, previews, debts: [...(request.plugin?.debts ?? []), ...debtsFrom(stranded, source)] },
    observe: () => audit,
  };
}

export function unreadSource(problem: string): FaultError {
  const text = `Nothing was applied, because the tasks and their files and variables could not be read: ${problem}.`;
  return new FaultError("setup_error", text);
}

function changedForReal(check: Result, checks: CheckRecord[], { othersHosts }: Project): TaskHosts[] {
  // Most checks change nothing, and on many hosts their entries take much time and memory.
  if (!checks.some((each) => each.hasChangedForReal)) return [];
  const ran = entriesOf(check, undefined, checks, othersHosts).filter(({ kind }) => kind === "ran");
  return joinDistinctHosts(ran.map(({ task, hosts }) => ({ task, hosts })));
}

function hasPassed(fresh: Result, { project, ansible }: Pick<Services, "project" | "ansible">): boolean {
  const { gates } = project.settings.report;
  // The other gates are about what the apply does.
  const failOn = gates.failOn.filter((gate) => gate === "unmatched");
  if (judge(fresh, { ...gates, failOn }).status !== "success") return false;
  if (ansible.isExact()) return true;
  throw new FaultError("setup_error", "The fresh plan could not be recorded, so nothing was applied.");
}

async function collect(hosts: string[], clock: Clock, refusalsOn: (host: string) => Refusal[]): Promise<Refusal[]> {
  const refusals: Refusal[] = [];
  for (const host of hosts) {
    for (const refusal of refusalsOn(host)) refusals.push(refusal);
    await clock.throwIfStopped();
  }
  return refusals;
}

/** For a plan of which a comment holds only one digest. */
async function isTheVerySame(
  gate: Approval,
  fresh: Result,
  checks: CheckRecord[],
  services: Pick<Services, "project" | "clock">,
): Promise<boolean> {
  for (const { digested, stored } of gate.plans) {
    if (stored.whole === wholeDigest(await storedPlanOf(digested, stored, fresh, checks, services))) return true;
  }
  return false;
}

function notesOnVaries({ settings }: Project, { current }: ApprovedPlans): Note[] {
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

function notesOnHeldBack(hosts: string[]): Note[] {
  const text = `Nothing is applied to ${listOf(hosts)}, because the approved plan failed or did not finish there. Plan again to deploy there.`;
  return hosts.length > 0 ? [warning(text)] : [];
}
