// What a real run could do on a host: what check mode showed, and all that the source says it may have missed.
import type { Doubt } from "../record/source-event.ts";
import type { PlanEntry, TaskRef } from "../result/result.ts";
import type { HostTask, Source, Task } from "../source/source.ts";
import { type Checked, type CheckRecord, ENDED, type Preview } from "./check-record.ts";

export interface Outlook {
  ref: TaskRef;
  once: boolean;
  /** With one for what check mode missed. None means that it would change nothing. */
  previews: Preview[];
  /** Check mode showed all that it would do. */
  isInFull: boolean;
}

/** By site. */
export type Outlooks = Map<string, Outlook>;

const BY_WEIGHT = ["unchecked", "change", "ran", "quiet"] as const;

/** A refresh of a package index is left out, since it is never a mismatch. */
export function kindOf(previews: Preview[]): PlanEntry["kind"] | undefined {
  return BY_WEIGHT.find((kind) => previews.some((each) => each.kind === kind && !each.onlyRefreshes));
}

/** `checks` are a run and its retries. */
export function outlooksOn(host: string, source: Source | undefined, checks: CheckRecord[]): Outlooks {
  const record = checks.findLast((check) => check.has(host)) ?? checks[0];
  const outlooks: Outlooks = new Map();
  if (!record) return outlooks;
  const walk = new Walk(record, source?.tasks ?? []);
  for (const each of source?.tasksOn(host) ?? [])
    outlooks.set(each.task.site, walk.next(each, record.of(each.task.site, host)));
  // What ran though the source does not have it, such as gathering facts.
  for (const site of record.sites.filter((each) => !outlooks.has(each))) {
    const { trail, previews, ended } = record.of(site, host);
    // The source has no task that another of its conditions switches off.
    if (trail && previews.some(({ isGuarded }) => !(isGuarded && source)))
      outlooks.set(site, { ref: trail.ref, once: trail.once, previews: standing(previews, ended), isInFull: false });
  }
  return outlooks;
}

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

/** Follows one host through its tasks, and keeps track of what can no longer be trusted. */
class Walk {
  readonly #record: CheckRecord;
  readonly #tasks: Task[];
  readonly #kinds = new Map<number, PlanEntry["kind"] | undefined>();
  /** For each task that came up here, whether its result may be another in a real run. */
  readonly #unreliable = new Map<number, boolean>();
  /** Blocks that a failure left early, and blocks in which something unseen could fail. */
  readonly #leftEarly = new Set<string>();
  readonly #mayFail = new Set<string>();
  readonly #endedPlays = new Set<number>();
  #hasPending = false;

  constructor(record: CheckRecord, tasks: Task[]) {
    this.#record = record;
    this.#tasks = tasks;
  }

  next(hostTask: HostTask, checked: Checked): Outlook {
    const [{ task, readings }, { ended }] = [hostTask, checked];
    const outlook = { ref: checked.trail?.ref ?? task.ref, once: task.once };
    const ranElsewhere = task.once && ended === 0 && this.#record.cameUp(task.site);
    if (ranElsewhere) return { ...outlook, previews: [], isInFull: true };
    const doubts = {
      condition: readings.some((each) => this.#isInDoubt(each.condition)),
      content: readings.some((each) => this.#isInDoubt(each.content)),
    };
    const isMissed = this.#isMissed(hostTask, checked, doubts);
    const shown = standing(checked.previews, ended);
    const previews = isMissed ? withUnseen(shown, hostTask) : shown;
    const observes = task.changesNoHost || task.runsInCheck;
    const isUnseen = isMissed || checked.previews.some((each) => each.kind !== "ran");
    this.#unreliable.set(task.number, isUnseen || (observes && this.#hasPending));
    this.#note(task, ended, kindOf(previews), doubts.condition);
    const speaksForModule = task.changedWhen !== null || task.hasFailedWhen;
    const isWhole = previews.every((each) => each.onlyRefreshes || (each.kind === "change" && each.change?.isWhole));
    const isInFull = ended === ENDED.ok && isWhole && !speaksForModule && !doubts.condition && !doubts.content;
    return { ...outlook, previews, isInFull };
  }

  #isMissed(
    { task, readings }: HostTask,
    { ended, previews }: Checked,
    doubts: Record<"condition" | "content", boolean>,
  ): boolean {
    if (ended === 0) return doubts.condition || this.#wasPassedOver(task);
    if (ended & ENDED.skipped && doubts.condition) return true;
    if (ended & ENDED.ok && readings.some((each) => each.content.checkMode)) return true;
    const isSpokenFor = task.changedWhen !== null && !task.runsInCheck;
    return ended === ENDED.ok && previews.length === 0 && (doubts.content || isSpokenFor);
  }

  #note(task: Task, ended: number, kind: PlanEntry["kind"] | undefined, isInDoubt: boolean): void {
    this.#kinds.set(task.number, kind);
    this.#hasPending ||= kind === "change" || kind === "unchecked";
    if (task.ends && isInDoubt) this.#endedPlays.add(task.play);
    for (const block of task.guarding) {
      if (ended & ENDED.rescued) this.#leftEarly.add(block);
      if (kind === "unchecked") this.#mayFail.add(block);
    }
  }

  #isInDoubt({ checkMode, results }: Doubt): boolean {
    const elsewhere = (number: number): boolean => this.#record.wasUnseen(this.#tasks[number]?.site ?? "");
    return checkMode || results.some((number) => this.#unreliable.get(number) ?? elsewhere(number));
  }

  /** Whether check mode may be the reason that it never came up. */
  #wasPassedOver(task: Task): boolean {
    const hasEnded = this.#endedPlays.has(task.play);
    const notifiers = task.notifiers.map((number) => this.#kinds.get(number));
    if (notifiers.length > 0) return notifiers.includes("unchecked") || (hasEnded && notifiers.includes("change"));
    if (task.rescuing.length > 0) return task.rescuing.every((block) => this.#mayFail.has(block));
    return hasEnded || task.guarding.some((block) => this.#leftEarly.has(block));
  }
}
