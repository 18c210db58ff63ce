// Chooses the roles, and the hosts, that `changed_since` cannot show to be as they were.
import type { NarrowedRun } from "../record/events.ts";
import type { SourceRequest } from "../record/source-event.ts";
import { affectedLine, joinAffected, roleLabel, scopeSentence } from "../result/affected.ts";
import { FaultError, type Result, warning } from "../result/result.ts";
import type { Project, Services } from "../services/services.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { oneLine } from "../text/words.ts";
import { gitBaseline, unsealed } from "./git-baseline.ts";
import type { Chosen, LastApply } from "./last-apply.ts";
import { checkOut, NoBaseline } from "./old-commit.ts";
import { Selection } from "./selection.ts";
import { narrowedRunOf } from "./shares.ts";
import { type Baseline, type Cause, States } from "./states.ts";
import type { Unit, Units } from "./units.ts";

const MAX_LINES = 50;
const EVERYTHING: Cause = { changed: [], unknown: [], because: "everything runs" };

/** The fields of the result that say what was chosen. */
export type Scope = Pick<Result, "narrowing" | "affected" | "matched">;

export interface Choice {
  scope: Scope;
  /** Ansible has something to run, or no host to run it on, which is for Ansible to report. */
  hasWork: boolean;
  /** Null if everything runs. */
  narrowed: NarrowedRun | null;
  chosen: Chosen;
  states: States;
}

/** Compares today's source with the record, if there is a `lastApply`, or else with a Git ref. */
export async function choose(
  units: Units,
  request: SourceRequest,
  lastApply: LastApply | undefined,
  isWorkflow: boolean,
  services: Services,
): Promise<Choice> {
  const { project, log } = services;
  const { changedSince, impactOnly } = project.settings.run;
  const findBaseline = async (): Promise<Baseline | undefined> => {
    if (lastApply) return changedSince === "ever" ? undefined : lastApply.baseline();
    const old = await checkOut(changedSince, isWorkflow, services);
    return gitBaseline(old, units, request, services);
  };
  const baseline = await findBaseline().catch((error) => {
    if (!(error instanceof NoBaseline)) throw error;
    log.note(warning(`Everything ${impactOnly ? "counts as affected" : "runs"}, because ${error.message}.`));
    return undefined;
  });
  const choice = choiceOf(new States(units, lastApply?.seal ?? unsealed), baseline, project);
  const lines = baseline ? choice.scope.affected.slice(0, MAX_LINES).map(affectedLine) : [];
  for (const line of [scopeSentence(choice.scope), ...lines]) log.say(oneLine(line));
  return choice;
}

/** For a source that could not be read. */
export function chooseEverything(problem: string, { project, log }: Pick<Services, "project" | "log">): void {
  const cause = `the tasks and their files and variables could not be read: ${problem}`;
  if (project.settings.run.impactOnly)
    throw new FaultError("setup_error", `What is affected is not known, because ${cause}.`);
  log.note(warning(`Everything runs, because ${cause}.`));
}

/** Pure. Without a baseline, everything runs. */
function choiceOf(states: States, baseline: Baseline | undefined, { settings, othersHosts }: Project): Choice {
  const [{ units }, { changedSince, impactOnly, shard }] = [states, settings.run];
  const selection = new Selection(units, (host, unit) =>
    baseline ? states.causeOf(host, unit, baseline) : EVERYTHING,
  );
  const runningOn = (host: string) => selection.hosts.get(host)?.running ?? new Map<Unit, Cause>();
  const hosts = units.source.hosts.filter((host) => !othersHosts.has(host));
  const all = new Set(hosts.flatMap((host) => units.on(host).units));
  const roles = [...new Set([...all].map((unit) => roleLabel(units.namesOf(unit))))].sort();
  const affected = joinAffected(
    hosts.flatMap((host) =>
      [...runningOn(host)].map(([unit, cause]) => ({ ...units.namesOf(unit), hosts: [host], ...cause })),
    ),
  );
  const matched = units.source.hosts.length > 0 || !!shard;
  const hasWork = !impactOnly && (affected.length > 0 || !baseline || !matched);
  const named = hosts.filter((host) => host !== ADDED_HOSTS);
  return {
    scope: { narrowing: { since: changedSince, impactOnly, roles, hosts: hosts.toSorted() }, affected, matched },
    hasWork,
    narrowed: hasWork && baseline ? narrowedRunOf(selection, units) : null,
    chosen: new Map(named.map((host) => [host, [...runningOn(host).keys()]])),
    states,
  };
}
