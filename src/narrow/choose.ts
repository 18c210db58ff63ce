import { planTarget } from "../plan/make-plan.ts";
import type { NarrowedRun } from "../record/events.ts";
import type { RunDetails } from "../record/source-event.ts";
import { affectedLine, joinAffected, roleLabel, scopeSentence } from "../result/affected.ts";
import { emptyResult, FaultError, type Result, warning } from "../result/result.ts";
import type { Deployment, Stage } from "../services/services.ts";
import { readSourceEvent, type Unread } from "../source/read-source.ts";
import { foldersOf } from "../source/run-details.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { oneLine } from "../text/words.ts";
import { detailsIn, gitBaseline, unsealed } from "./git-baseline.ts";
import { LastApply } from "./last-apply.ts";
import { checkOut, NoBaseline } from "./old-commit.ts";
import { Selection } from "./selection.ts";
import { narrowedRunOf } from "./shares.ts";
import { type Baseline, type Cause, States } from "./states.ts";
import { Units } from "./units.ts";

const MAX_LINES = 50;
const EVERYTHING: Cause = { changed: [], unknown: [], because: "everything runs" };

/** Runs only the roles, on only the hosts, that `changed_since` cannot show to be as they were. */
export const narrowing: Stage = async (deployment, request, next) => {
  const { changedSince, impactOnly, checkMode, listOnly } = deployment.settings.run;
  if (!changedSince || listOnly) return next(request);
  const { playbooks } = planTarget(deployment);
  const lastApply = ["last_apply", "ever"].includes(changedSince) ? new LastApply(deployment, playbooks) : undefined;
  const recording = checkMode || impactOnly ? undefined : lastApply;
  const compared = await compare(deployment, playbooks, lastApply);
  if ("run" in compared) {
    if (!compared.problem) return deployment.amend(() => compared.run.result);
    const problem = `the tasks and their files and variables could not be read: ${compared.problem}`;
    if (impactOnly) throw new FaultError("setup_error", `What is affected is not known, because ${problem}.`);
    deployment.note(warning(`Everything runs, because ${problem}.`));
    await recording?.forgetAll();
    return next(request);
  }
  await runAffected(deployment, compared, recording, (narrowed) =>
    next({ ...request, plugin: { ...request.plugin, narrowed } }),
  );
};

interface Compared {
  states: States;
  /** Without one, everything runs. */
  baseline: Baseline | undefined;
}

async function compare(
  deployment: Deployment,
  playbooks: string[],
  lastApply: LastApply | undefined,
): Promise<Compared | Unread> {
  const { changedSince, answers } = deployment.settings.run;
  const old = lastApply ? undefined : await orWarning(checkOut(changedSince, deployment), deployment);
  // Unlike for approval, another commit id or another secret is a change.
  const details: RunDetails = {
    folders: foldersOf(deployment),
    commits: [],
    secrets: [],
    answers: Object.fromEntries(answers),
  };
  deployment.say("Reading each task's source, to see what has changed.");
  const read = await readSourceEvent(deployment, old ? detailsIn(old.checkout, details) : details);
  if (!read.event) return read;
  const units = new Units(read.event, playbooks, deployment.locate);
  const finding = old
    ? gitBaseline(old, units, playbooks, details, deployment)
    : changedSince === "last_apply" && lastApply?.baseline();
  return {
    states: new States(units, lastApply?.seal ?? unsealed),
    baseline: finding ? await orWarning(finding, deployment) : undefined,
  };
}

async function runAffected(
  deployment: Deployment,
  { states, baseline }: Compared,
  recording: LastApply | undefined,
  run: (narrowed: NarrowedRun | null) => Promise<void>,
): Promise<void> {
  const [{ units }, { impactOnly, shard }] = [states, deployment.settings.run];
  const selection = new Selection(units, (host, unit) =>
    baseline ? states.causeOf(host, unit, baseline) : EVERYTHING,
  );
  const hosts = units.source.hosts.filter((host) => !deployment.othersHosts.has(host));
  const scope = scopeOf(selection, units, hosts, deployment);
  const matched = units.source.hosts.length > 0 || !!shard;
  let complete = false;
  // Hosts that were to run may turn out not to be in their play, and the others still count as matched.
  deployment.amend((inner) => ({
    ...(inner ?? emptyResult({ complete })),
    ...scope,
    matched: matched || !!inner?.matched,
  }));
  const lines = baseline ? scope.affected.slice(0, MAX_LINES).map(affectedLine) : [];
  for (const line of [scopeSentence(scope), ...lines]) deployment.say(oneLine(line));

  const named = hosts.filter((host) => host !== ADDED_HOSTS);
  const chosen = new Map(named.map((host) => [host, [...(selection.running.get(host)?.keys() ?? [])]]));
  await recording?.markOwed(chosen, states);
  if (!impactOnly && (scope.affected.length > 0 || !baseline || !matched)) {
    await run(baseline ? narrowedRunOf(selection, units) : null);
    await recording?.markFinished(chosen, states);
  }
  complete = true;
}

async function orWarning<T>(work: Promise<T>, { note, settings }: Deployment): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof NoBaseline)) throw error;
    note(warning(`Everything ${settings.run.impactOnly ? "counts as affected" : "runs"}, because ${error.message}.`));
    return undefined;
  }
}

function scopeOf(
  { running }: Selection,
  units: Units,
  hosts: string[],
  { settings }: Deployment,
): Pick<Result, "narrowing" | "affected"> {
  const all = new Set(hosts.flatMap((host) => units.on(host).units));
  const roles = [...new Set([...all].map((unit) => roleLabel(units.namesOf(unit))))].sort();
  const affected = hosts.flatMap((host) =>
    [...(running.get(host) ?? [])].map(([unit, cause]) => ({ ...units.namesOf(unit), hosts: [host], ...cause })),
  );
  const { changedSince, impactOnly } = settings.run;
  return {
    narrowing: { since: changedSince, impactOnly, roles, hosts: hosts.toSorted() },
    affected: joinAffected(affected),
  };
}
