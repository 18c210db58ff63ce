// Chooses the roles, and the hosts, that `changed_since` cannot show to be as they were.
import type { NarrowedRun } from "../record/events.ts";
import type { SourceRequest } from "../record/source-event.ts";
import { affectedLine, joinAffected, roleLabel, scopeSentence } from "../result/affected.ts";
import type { Debt } from "../result/debt.ts";
import { FaultError, type Result, warning } from "../result/result.ts";
import type { Project, Services } from "../services/services.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { oneLine } from "../text/words.ts";
import { gitBaseline, unsealed } from "./git-baseline.ts";
import type { BaselineOrWhyNot, LastApply } from "./last-apply.ts";
import { narrowedRunOf } from "./narrowed-run.ts";
import { NoBaseline } from "./old-commit.ts";
import type { OldSource } from "./old-source.ts";
import { owingUnits } from "./owing-units.ts";
import type { Chosen } from "./record-marks.ts";
import { Selection } from "./selection.ts";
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
  /** Why there was nothing to compare with; else empty. */
  whyNoBaseline: string;
}

export async function chooseByRef(
  units: Units,
  request: SourceRequest,
  old: OldSource,
  services: Services,
): Promise<Choice> {
  const found = await gitBaseline(old, units, request, services).catch((error) =>
    error instanceof NoBaseline ? { whyNoBaseline: error.message } : Promise.reject(error),
  );
  return choiceOf(new States(units, unsealed), found, [], services.project);
}

/** Undefined if the source could not be read. */
export function chooseByRecord(record: LastApply, project: Project): Promise<Choice | undefined> {
  const isFull = project.settings.run.changedSince === "ever";
  return record.begin((found, debts, states) =>
    choiceOf(states, isFull ? { whyNoBaseline: "" } : found, debts, project),
  );
}

export function announce({ scope, whyNoBaseline }: Choice, { project, log }: Pick<Services, "project" | "log">): void {
  const { impactOnly, changedSince } = project.settings.run;
  if (whyNoBaseline)
    log.note(warning(`Everything ${impactOnly ? "counts as affected" : "runs"}, because ${whyNoBaseline}.`));
  const lines = whyNoBaseline || changedSince === "ever" ? [] : scope.affected.slice(0, MAX_LINES).map(affectedLine);
  for (const line of [scopeSentence(scope), ...lines]) log.say(oneLine(line));
}

/** For a source that could not be read. */
export function chooseEverything(problem: string, { project, log }: Pick<Services, "project" | "log">): void {
  const cause = `the tasks and their files and variables could not be read: ${problem}`;
  if (project.settings.run.impactOnly)
    throw new FaultError("setup_error", `What is affected is not known, because ${cause}.`);
  log.note(warning(`Everything runs, because ${cause}.`));
}

function selectionOf(states: States, baseline: Baseline | undefined, debts: Debt[]): Selection {
  const owing = owingUnits(debts, states.units);
  const causeOf = (host: string, unit: Unit): Cause | undefined => {
    if (!baseline) return EVERYTHING;
    const handler = owing.units.get(host)?.find(([each]) => each === unit)?.[1];
    const owed = handler && { changed: [], unknown: [], because: `the handler "${handler}" is still owed` };
    return states.causeOf(host, unit, baseline) ?? (owed || undefined);
  };
  return new Selection(states.units, causeOf, owing.steps);
}

/** Pure. Without a baseline, everything runs. */
function choiceOf(states: States, found: BaselineOrWhyNot, debts: Debt[], { settings, othersHosts }: Project): Choice {
  const [{ units }, { changedSince, impactOnly, shard }] = [states, settings.run];
  const [baseline, whyNoBaseline] = "whyNoBaseline" in found ? [undefined, found.whyNoBaseline] : [found, ""];
  const selection = selectionOf(states, baseline, debts);
  const runningOn = (host: string) => selection.hosts.get(host)?.running ?? new Map<Unit, Cause>();
  const hosts = units.source.hosts.filter((host) => !othersHosts.has(host));
  const all = new Set(hosts.flatMap((host) => units.on(host).units));
  const roles = [...new Set([...all].map((unit) => roleLabel(units.namesOf(unit))))].sort();
  const affected = joinAffected(
    hosts.flatMap((host) =>
      [...runningOn(host)].map(([unit, cause]) => ({
        ...units.namesOf(unit),
        hosts: [host],
        ...cause,
        since: baseline?.since?.(host, unit) ?? "",
      })),
    ),
  );
  const matched = units.source.hosts.length > 0 || !!shard;
  const hasWork = !impactOnly && (affected.length > 0 || !baseline || !matched);
  const named = hosts.filter((host) => host !== ADDED_HOSTS);
  return {
    scope: { narrowing: { since: changedSince, impactOnly, roles, hosts: hosts.toSorted() }, affected, matched },
    hasWork,
    narrowed: (hasWork || impactOnly) && baseline ? narrowedRunOf(selection, units) : null,
    chosen: new Map(named.map((host) => [host, [...runningOn(host).keys()]])),
    whyNoBaseline,
  };
}
