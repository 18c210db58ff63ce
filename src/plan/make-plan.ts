import { resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { distinctHosts, taskKey } from "../result/grouping.ts";
import { type Note, type Plan, type PlanEntry, type Result, warning } from "../result/result.ts";
import type { StoredPlan } from "../result/stored-plan.ts";
import { unrescuedFailures } from "../result/tally.ts";
import type { Deployment, Stage } from "../services/services.ts";
import { readSource } from "../source/read-source.ts";
import { runDetailsOf } from "../source/run-details.ts";
import { Sealer } from "../source/sealer.ts";
import { maybeSecret, type Source } from "../source/source.ts";
import { listOf } from "../text/words.ts";
import type { CheckRecord } from "./check-record.ts";
import { HeldSource, unusedVaries } from "./held-source.ts";
import { outlooksOn } from "./outlook.ts";
import { checking, hostsOf, newSalt, selectionOf } from "./planning.ts";
import { type PlanFacts, PlanWriter } from "./store.ts";

/** What a plan is for, in words that are the same on every runner. */
export function planTarget({ settings, target, locate }: Deployment): Pick<Plan, "playbooks" | "inventory"> {
  const { run, directory } = settings;
  const playbooks = run.playbooks.map((name) => (statOf(resolve(directory, name)) ? locate(name) : name));
  return { playbooks, inventory: target.inventory };
}

/** Makes the plan of a step in check mode. */
export const planning: Stage = async (deployment, request, next) => {
  const { checkMode, listOnly, checkErrors, planVaries } = deployment.settings.run;
  if (!checkMode || listOnly) return next(request);
  const details = runDetailsOf(deployment);
  const read = await readSource(deployment, details, request.plugin?.narrowed);
  const { source } = read;
  const continueOnErrors = checkErrors === "continue";
  const { checks, plugin, observe } = checking(deployment, {
    details,
    continueOnErrors,
    ignoresDiffs: false,
  });
  let withDiffs = false;
  const stored: StoredPlan[] = [];
  deployment.amend((inner) => {
    // A fault of the plugin's may have cost the plan an entry, and then it would promise too much.
    if (!inner || checks.length === 0 || !deployment.runs.every(({ isExact }) => isExact)) return inner;
    const entries = entriesOf(inner, source, checks, deployment);
    const plan = { ...planTarget(deployment), withDiffs, varies: planVaries, entries, stored };
    return {
      ...inner,
      plans: [plan],
      notes: [...inner.notes, ...(continueOnErrors ? [] : checkErrorsHint(inner, entries))],
    };
  });
  await next({
    ...request,
    plugin: { ...request.plugin, ...plugin },
    observe(hello) {
      withDiffs = hello.diff;
      return observe?.(hello);
    },
  });
  const check = deployment.resultOf("attempt");
  if (!check?.complete) return;
  if (!source) {
    const cause = read.problem || "Ansible failed while loading them";
    return deployment.note(
      warning(
        `This plan cannot be used as an approved_plan, because the tasks and their files and variables could not be read: ${cause}.`,
      ),
    );
  }
  deployment.note(...notesOn(source, planVaries));
  const facts = factsOf(deployment, source);
  stored.push(
    await storedPlanOf(new HeldSource(source, new Sealer(facts.salt), planVaries), facts, check, checks, deployment),
  );
};

function factsOf({ settings, target, redactor }: Deployment, source: Source): PlanFacts {
  return {
    salt: newSalt(),
    sealsChanges: source.reads.some(maybeSecret) || redactor.knowsVaultValues,
    selection: selectionOf(target),
    continuesOnErrors: settings.run.checkErrors === "continue",
    madeAt: new Date().toISOString(),
    madeBy: process.env.GITHUB_TRIGGERING_ACTOR ?? process.env.GITHUB_ACTOR ?? "",
  };
}

export async function storedPlanOf(
  held: HeldSource,
  facts: PlanFacts,
  check: Result,
  checks: CheckRecord[],
  deployment: Deployment,
): Promise<StoredPlan> {
  const writer = new PlanWriter(held, facts, deployment.redactor);
  for (const [host, state] of hostsOf(check, held.source, deployment)) {
    if (state === "ok") writer.add(host, outlooksOn(host, held.source, checks));
    else writer.holdBack(host, state);
    await deployment.throwIfStopped();
  }
  return writer.finish();
}

export function entriesOf(
  check: Result,
  source: Source | undefined,
  checks: CheckRecord[],
  deployment: Deployment,
): PlanEntry[] {
  const entries = new Map<string, PlanEntry>();
  for (const [host, state] of hostsOf(check, source, deployment)) {
    // On a host that did not get through, whatever comes later was missed for that reason.
    const outlooks = [...outlooksOn(host, state === "ok" ? source : undefined, checks).values()];
    for (const { ref, once, kind, match, shown } of outlooks.flatMap((each) =>
      each.previews.map((one) => ({ ...each, ...one })),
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

/** No change on a host defines a variable, so check_errors: continue does not go on past this. */
const UNDEFINED_VARIABLE = /'\w+' is undefined/;

function checkErrorsHint(check: Result, entries: PlanEntry[]): Note[] {
  const pending = new Set(distinctHosts(entries.filter(({ kind }) => kind === "change" || kind === "unchecked")));
  const failures = unrescuedFailures(check).filter(({ message }) => !UNDEFINED_VARIABLE.test(message));
  const hosts = distinctHosts(failures).filter((host) => pending.has(host));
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
