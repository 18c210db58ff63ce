// What a real run could do on a host: what check mode showed, and all that the source says it may have missed.
import type { CheckDependence } from "../record/source-event.ts";
import type { PlanEntry, TaskRef } from "../result/result.ts";
import type { HostTask, Source, Task } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { type Checked, type CheckRecord, ENDED, type Preview } from "./check-record.ts";

export interface CheckOutcome {
  /** For the previews that have none of their own. */
  ref: TaskRef;
  once: boolean;
  /** With one for what check mode missed. None means that it would change nothing. */
  previews: Preview[];
  /** Check mode showed all that it would do. */
  isInFull: boolean;
  /** Check mode ran it, and it reported no change. */
  wasQuiet?: boolean;
  /** It failed, and check_errors let the host go on. */
  wasTolerated?: boolean;
}

/** By site. */
export type CheckOutcomes = Map<string, CheckOutcome>;

const NO_TASKS: HostTask[] = [];
const BY_WEIGHT = ["unchecked", "change", "ran", "quiet"] as const;

/** A refresh of a package index is left out, since it is never a mismatch. */
export function kindOf(previews: Preview[]): PlanEntry["kind"] | undefined {
  return BY_WEIGHT.find((kind) => previews.some((each) => each.kind === kind && !each.onlyRefreshes));
}

/** `checks` are a run and its retries. */
export function checkOutcomesOn(host: string, source: Source | undefined, checks: CheckRecord[]): CheckOutcomes {
  const record = checks.findLast((check) => check.has(host)) ?? checks[0];
  const outcomes: CheckOutcomes = new Map();
  if (!record) return outcomes;
  const own = source?.tasksOn(host) ?? NO_TASKS;
  const walk = new CheckWalk(record, source?.tasks ?? [], own);
  for (const each of own) outcomes.set(each.task.site, walk.next(each, record.of(each.task.site, host)));
  // What ran though the source does not have it, such as gathering facts.
  for (const site of record.sites.filter((each) => !outcomes.has(each))) {
    const { trail, previews, ended } = record.of(site, host);
    if (trail && previews.length > 0)
      outcomes.set(site, { ref: trail.ref, once: trail.once, previews: standing(previews, ended), isInFull: false });
  }
  return outcomes;
}

const isQuiet = ({ ended, previews }: Checked): boolean => ended === ENDED.ok && previews.length === 0;

/** A failure that stands is reported as one, and not as something unseen. */
function standing(previews: Preview[], ended: number): Preview[] {
  return previews.filter(
    ({ kind }) => kind === "change" || kind === "ran" || (kind !== "idle" && !(ended & ENDED.fatal)),
  );
}

function withUnseen(previews: Preview[], { task, readings }: HostTask): Preview[] {
  const isListed = previews.some(({ kind }) => kind === "unchecked" || kind === "quiet");
  if (isListed || task.changesNoHost || task.action === "meta") return previews;
  const kind = task.changedWhen === "never" ? "quiet" : "unchecked";
  const commands = [...new Set(readings.map(({ shown }) => shown))];
  return [...previews, ...commands.map((shown): Preview => ({ kind, match: "content", shown }))];
}

/** Follows one host through what check mode showed of its tasks, and keeps track of what can no longer be trusted. */
class CheckWalk {
  readonly #record: CheckRecord;
  readonly #tasks: Task[];
  readonly #ownSites: Set<string>;
  /** By site. */
  readonly #kinds = new Map<string, PlanEntry["kind"] | undefined>();
  /** For each task that came up here or was missed, whether its result may be another in a real run. */
  readonly #unreliable = new Map<string, boolean>();
  /** The tasks whose failure was tolerated, by number. */
  readonly #tolerated = new Set<number>();
  /** The includes that a real run could take further than check mode did. */
  readonly #openIncludes = new Set<string>();
  /** Blocks that a failure left early, and blocks in which something unseen could fail. */
  readonly #leftEarly = new Set<string>();
  readonly #mayFail = new Set<string>();
  readonly #endedPlays = new Set<number>();
  #hasPending = false;

  constructor(record: CheckRecord, tasks: Task[], own: HostTask[]) {
    this.#record = record;
    this.#tasks = tasks;
    this.#ownSites = sitesOf(own);
  }

  next(hostTask: HostTask, checked: Checked): CheckOutcome {
    const [{ task, readings }, { ended }] = [hostTask, checked];
    const outcome = { ref: checked.ref ?? task.ref, once: task.once };
    const ranElsewhere = task.once && ended === 0 && this.#record.cameUp(task.site);
    if (ranElsewhere) return { ...outcome, previews: [], isInFull: true };
    const unsure = {
      condition: readings.some((each) => this.#isLikelyOther(each.condition)),
      content: readings.some((each) => this.#isLikelyOther(each.content)),
    };
    const isMissed = this.#isMissed(hostTask, checked, unsure);
    const shown = standing(checked.previews, ended);
    const previews = isMissed ? withUnseen(shown, hostTask) : shown;
    const observes = task.changesNoHost || task.runsInCheck;
    const isUnseen = isMissed || checked.previews.some((each) => each.kind !== "ran");
    if (ended !== 0 || isMissed) this.#unreliable.set(task.site, isUnseen || (observes && this.#hasPending));
    if (isMissed || (ended !== 0 && (unsure.condition || unsure.content))) this.#openIncludes.add(task.site);
    const kind = kindOf(previews);
    this.#note(hostTask, kind, unsure.condition);
    this.#noteBlocks(hostTask, ended, kind, isMissed);
    const wasTolerated = this.#noteTolerated(task, checked);
    return {
      ...outcome,
      previews,
      wasTolerated,
      wasQuiet: isQuiet(checked),
      isInFull: ended === ENDED.ok && this.#isInFull(hostTask, previews),
    };
  }

  #isInFull({ task, readings }: HostTask, previews: Preview[]): boolean {
    const speaksForModule = task.changedWhen !== null || task.hasFailedWhen;
    const isWhole = previews.every((each) => each.onlyRefreshes || (each.kind === "change" && each.change?.isWhole));
    const couldBeOther = readings.some(
      (each) => this.#couldBeOther(each.condition) || this.#couldBeOther(each.content),
    );
    return isWhole && !speaksForModule && !couldBeOther;
  }

  #isMissed(
    { task, steps, readings }: HostTask,
    { ended, previews }: Checked,
    unsure: Record<"condition" | "content", boolean>,
  ): boolean {
    if (ended === 0) return steps.some((step) => this.#wasPassedOver(step.task));
    if (ended & ENDED.skipped && unsure.condition) return true;
    if (ended & ENDED.ok && readings.some(({ content }) => content.checkMode || this.#readsAFailure(content)))
      return true;
    const isSpokenFor = task.changedWhen !== null && !task.runsInCheck;
    return ended === ENDED.ok && previews.length === 0 && (unsure.content || isSpokenFor);
  }

  #noteTolerated({ number }: Task, { previews }: Checked): boolean {
    if (previews.some((each) => each.isTolerated)) this.#tolerated.add(number);
    return this.#tolerated.has(number);
  }

  #readsAFailure({ results }: CheckDependence): boolean {
    return this.#tolerated.size > 0 && results.flat().some((number) => this.#tolerated.has(number));
  }

  #note({ task }: HostTask, kind: PlanEntry["kind"] | undefined, isUnsure: boolean): void {
    this.#kinds.set(task.site, kind);
    this.#hasPending ||= kind === "change" || kind === "unchecked";
    if (task.ends && isUnsure) this.#endedPlays.add(task.play);
  }

  #noteBlocks({ steps }: HostTask, ended: number, kind: PlanEntry["kind"] | undefined, isMissed: boolean): void {
    for (const block of steps.flatMap((step) => step.task.guarding)) {
      if (ended & ENDED.rescued) this.#leftEarly.add(block);
      // Even a task that changes nothing, such as an assert, can send a real run to a rescue.
      if (isMissed || kind === "unchecked") this.#mayFail.add(block);
    }
  }

  #siteOf(number: number): string {
    return this.#tasks[number]?.site ?? "";
  }

  /** For approval: by any task that could give one of its results. */
  #couldBeOther({ checkMode, results }: CheckDependence): boolean {
    const sites = results.flat().map((number) => this.#siteOf(number));
    return checkMode || sites.some((site) => this.#unreliable.get(site) ?? this.#record.wasUnseen(site));
  }

  /** For the plan's list: by the last task that gave each result here, or else by another host's. */
  #isLikelyOther({ checkMode, results }: CheckDependence): boolean {
    const isOther = (givers: number[]): boolean => {
      const sites = givers.map((number) => this.#siteOf(number));
      const last = sites.findLast((site) => this.#unreliable.has(site));
      const isForOthers = (site: string, at: number): boolean =>
        !this.#ownSites.has(site) || !!this.#tasks[givers[at] ?? -1]?.skipping.needsAllHosts;
      return last
        ? !!this.#unreliable.get(last)
        : sites.filter(isForOthers).some((site) => this.#record.wasUnseen(site));
    };
    return checkMode || results.some(isOther);
  }

  /** Whether check mode may be the reason that it never came up. */
  #wasPassedOver(task: Task): boolean {
    const includes = this.#includesOf(task);
    const isOpen = includes.some(({ site }) => this.#openIncludes.has(site));
    const hasEnded = this.#endedPlays.has(task.play);
    const notifiers = task.notifiers.map((number) => this.#kinds.get(this.#siteOf(number)));
    const mayBeNotified = notifiers.includes("unchecked") || (hasEnded && notifiers.includes("change"));
    if (task.handler) return includes.some(({ handler }) => handler) ? isOpen : mayBeNotified;
    const rescues = [task, ...this.#importsOf(task)].flatMap(({ rescuing }) => rescuing);
    if (rescues.length > 0) return rescues.every((block) => this.#mayFail.has(block));
    return isOpen || hasEnded || task.guarding.some((block) => this.#leftEarly.has(block));
  }

  /** The imports and role entries around it, up to the nearest dynamic includes. */
  #importsOf(task: Task): Task[] {
    const found = new Set([task]);
    for (const { includers } of found)
      for (const each of includers.map((number) => this.#tasks[number])) if (each?.isStatic) found.add(each);
    return [...found].slice(1);
  }

  #includesOf(task: Task): Task[] {
    const numbers = [task, ...this.#importsOf(task)].flatMap(({ includers }) => includers);
    return numbers.flatMap((number) => this.#tasks[number] ?? []).filter(({ isStatic }) => !isStatic);
  }
}

const sitesOf = remembered((tasks: HostTask[]) => new Set(tasks.map(({ task }) => task.site)));
