import { resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { RunDetails, SourceRead } from "../record/source-event.ts";
import { distinctHosts, taskKey } from "../result/grouping.ts";
import { type Note, type Plan, type PlanEntry, type Result, warning } from "../result/result.ts";
import type { StoredPlan } from "../result/stored-plan.ts";
import { unrescuedFailures } from "../result/tally.ts";
import { runWithRetries } from "../retry/run-with-retries.ts";
import type { Project, RunRequest, Services } from "../services/services.ts";
import { Sealer } from "../source/sealer.ts";
import type { Source } from "../source/source.ts";
import { listOf } from "../text/words.ts";
import { checkOutcomesOn } from "./check-outcomes.ts";
import type { CheckRecord } from "./check-record.ts";
import { DigestedSource, unusedVaries } from "./digested-source.ts";
import { giversIn, notesOnPartial } from "./partial.ts";
import { hostsOf, newSalt, recordedIn, selectionOf } from "./planning.ts";
import { type PlanFacts, PlanWriter } from "./store.ts";

/** What a plan is for, in words that are the same on every runner. */
export function planTarget({ settings, target, locate }: Project): Pick<Plan, "playbooks" | "inventory"> {
  const { run, directory } = settings;
  const playbooks = run.playbooks.map((name) => (statOf(resolve(directory, name)) ? locate(name) : name));
  return { playbooks, inventory: target.inventory };
}

/** A plan as far as it has come, so that a check that is cut short is reported too. */
export interface PlanDraft {
  project: Project;
  target: Pick<Plan, "playbooks" | "inventory">;
  /** Undefined if it could not be read, for the reason in `problem`. */
  source: Source | undefined;
  problem: string;
  checks: CheckRecord[];
  stored: StoredPlan[];
}

/** Runs the check of a step in check mode, and adds to the draft what an apply will be held to. */
export async function makePlan(
  { source, problem, checks, stored }: PlanDraft,
  request: RunRequest,
  details: RunDetails,
  services: Omit<Services, "tools">,
): Promise<void> {
  const { project, log } = services;
  const { checkErrors, planVaries } = project.settings.run;
  const previews = {
    details,
    continueOnErrors: checkErrors === "continue",
    ignoresDiffs: false,
    asksPackages: false,
    givers: giversIn(source),
  };
  const check = await runWithRetries(recordedIn(checks, request, previews, project.redactor), services);
  if (!check.complete) return;
  if (!source) {
    const cause = problem || "Ansible failed while loading them";
    return log.note(
      warning(
        `This plan cannot be used as an approved_plan, because the tasks and their files and variables could not be read: ${cause}.`,
      ),
    );
  }
  log.note(...notesOn(source, planVaries));
  const facts = factsOf(project, source);
  const digested = new DigestedSource(source, new Sealer(facts.salt), planVaries);
  const plan = await storedPlanOf(digested, facts, check, checks, services);
  log.note(...notesOnPartial(plan));
  stored.push(plan);
}

export function withPlan(check: Result, { project, target, source, checks, stored }: PlanDraft): Result {
  const last = checks.at(-1);
  if (!last) return check;
  const { planVaries } = project.settings.run;
  const entries = entriesOf(check, source, checks, project.othersHosts);
  return {
    ...check,
    plans: [{ ...target, withDiffs: last.withDiffs, varies: planVaries, entries, stored }],
    notes: [...check.notes, ...checkErrorsHint(check, checks)],
  };
}

/** What a task writes can hold it. An address, a port or a setting is no secret. */
function isFromOutside({ kind, name, origin }: SourceRead): boolean {
  return origin === "inventory"
    ? !/^(?:hostvars\[\]\.)?(?:ansible_|inventory_|group_names)/.test(name)
    : origin !== "file" && kind !== "setting";
}

function factsOf({ settings, target, redactor }: Project, source: Source): PlanFacts {
  return {
    salt: newSalt(),
    sealsChanges: source.reads.some(isFromOutside) || redactor.knowsVaultValues,
    selection: selectionOf(target),
    continuesOnErrors: settings.run.checkErrors === "continue",
    madeAt: new Date().toISOString(),
    madeBy: process.env.GITHUB_TRIGGERING_ACTOR ?? process.env.GITHUB_ACTOR ?? "",
  };
}

export async function storedPlanOf(
  digested: DigestedSource,
  facts: PlanFacts,
  check: Result,
  checks: CheckRecord[],
  { project, clock }: Pick<Services, "project" | "clock">,
): Promise<StoredPlan> {
  const writer = new PlanWriter(digested, facts, project.redactor);
  for (const [host, state] of hostsOf(check, digested.source, project.othersHosts)) {
    if (state === "ok") writer.add(host, checkOutcomesOn(host, digested.source, checks));
    else writer.holdBack(host, state);
    await clock.throwIfStopped();
  }
  return writer.finish();
}

export function entriesOf(
  check: Result,
  source: Source | undefined,
  checks: CheckRecord[],
  othersHosts: ReadonlySet<string>,
): PlanEntry[] {
  const entries = new Map<string, PlanEntry>();
  for (const [host, state] of hostsOf(check, source, othersHosts)) {
    // On a host that did not get through, whatever comes later was missed for that reason.
    const outcomes = [...checkOutcomesOn(host, state === "ok" ? source : undefined, checks).values()];
    for (const { ref, once, kind, match, shown } of outcomes.flatMap((each) =>
      each.previews.map((one) => ({ ...each, ...one, ref: one.ref ?? each.ref })),
    )) {
      if (kind === "idle") continue;
      const key = `${taskKey(ref)} ${kind} ${match} ${shown}`;
      const entry = entries.get(key) ?? { task: ref, hosts: [], kind, match, once, shown, digests: [] };
      if (entry.hosts.at(-1) !== host) entry.hosts.push(host);
      entries.set(key, entry);
    }
  }
  return [...entries.values()];
}

function checkErrorsHint(check: Result, checks: CheckRecord[]): Note[] {
  const hosts = distinctHosts(unrescuedFailures(check)).filter((host) =>
    checks.findLast((each) => each.has(host))?.couldGoOn.has(host),
  );
  const text = `A task failed on ${listOf(hosts)} after an earlier task whose change check mode only previewed. If the task needs that change, as on a new host, plan with check_errors: continue.`;
  return hosts.length > 0 ? [{ level: "notice", text }] : [];
}

function notesOn(source: Source, varies: string[]): Note[] {
  const tasks = new Set(source.hosts.map((host) => source.tasksOn(host)));
  const unknown = [...tasks].flat().flatMap(({ task, readings }) => {
    const cause = readings.find((each) => each.unknown)?.unknown;
    return cause ? [`An apply will refuse "${task.ref.name}", because ${cause}.`] : [];
  });
  const unused = unusedVaries(source, varies).map(
    (entry) => `plan_varies has "${entry}", which no task matches or reads. Correct the name, or remove it.`,
  );
  return [...new Set([...unknown, ...unused])].map(warning);
}
