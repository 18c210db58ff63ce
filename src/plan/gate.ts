// Whether each task that an apply can run on a host is approved. All that cannot be shown to be is refused.
import type { Diff, Refusal, TaskRef } from "../result/result.ts";
import type { ApprovedPlan, ApprovedRole, ApprovedTask, Planned } from "./approved-host.ts";
import { type FoundChange, isExactly, isWithin, outside, type StoredChange } from "./changes.ts";
import { type CheckOutcome, type CheckOutcomes, kindOf } from "./check-outcomes.ts";
import { editedLines, isEdited } from "./hand-edits.ts";
import { partsOf } from "./parts.ts";
import { changesOf } from "./store.ts";
import type { Stranded } from "./stranded.ts";

/** By a key that is the same whichever plan was asked. */
export type Refusals = Map<string, Refusal[]>;

export const asMoved = (refused: Refusal): Refusal => ({ ...refused, cause: "order", differs: [] });

function refusal(host: string, fields: Pick<Refusal, "task" | "cause"> & Partial<Refusal>): Refusal {
  const entry = { kind: "unchecked", match: "content", once: false, shown: "", isNew: false, approved: "" } as const;
  return { ...entry, hosts: [host], digests: [], differs: [], edited: [], ...fields };
}

const commandsOf = (all: { shown: string }[]): string => [...new Set(all.map(({ shown }) => shown))].join("\n");

/** One for each name that the task has on the host. */
function refusalsOf(plan: ApprovedPlan, task: ApprovedTask, host: string, outcome?: CheckOutcome): Refusal[] {
  const { digested, isSame, isNew } = task;
  const { previews = [], ref = digested.task.ref } = outcome ?? {};
  const parts = previews.length > 0 ? partsOf(previews, ref) : [{ ref, previews }];
  const names = parts.map((part) => part.ref.name);
  return parts.map((part) =>
    refusal(host, {
      task: part.ref,
      kind: kindOf(part.previews) ?? "unchecked",
      once: digested.task.once,
      shown: commandsOf(previews.length > 0 ? part.previews : digested.readings),
      isNew,
      cause: isSame ? "host" : "source",
      differs: isSame || (isNew && !digested.unknown) ? [] : plan.differences(digested, host),
      approved: plan.shownFor(task, host, part.ref, names),
    }),
  );
}

/** Tasks that are not as approved, and that even the fresh check would carry out for real. */
export function refusedBeforeChecking(plan: ApprovedPlan, host: string): Refusals {
  const acts = ({ digested }: ApprovedTask): boolean =>
    digested.steps.some(({ task, reading }) => (task.runsInCheck && !task.changesNoHost) || reading.runsCommand);
  const tasks = plan.rolesOn(host).flatMap((role) => role.tasks.filter((task) => !task.isSame && acts(task)));
  return new Map(tasks.map((task) => [task.digested.task.site, refusalsOf(plan, task, host)]));
}

export interface GateOptions {
  /** The apply selects tasks by other tags than the plan did, so one that is missing may only be left out. */
  selectsOtherTasks: boolean;
  /** For a task that runs once, on a delegate: what the plan had on whichever host stood for all. */
  plannedElsewhere(task: ApprovedTask): Planned | undefined;
  /** What the fresh plan shows of a task on this host. */
  diffsOf?: ((task: TaskRef) => Diff[]) | undefined;
}

export class HostGate {
  readonly #plan: ApprovedPlan;
  readonly #host: string;
  readonly #outcomes: CheckOutcomes;
  readonly #options: GateOptions;
  readonly roles: ApprovedRole[];
  readonly #tasks: ApprovedTask[];
  /** Some of the planned work is done, as by an apply that failed. */
  readonly #hasBegun: boolean;

  constructor(plan: ApprovedPlan, host: string, outcomes: CheckOutcomes, options: GateOptions) {
    this.#plan = plan;
    this.#host = host;
    this.#outcomes = outcomes;
    this.#options = options;
    this.roles = plan.rolesOn(host);
    this.#tasks = this.roles.flatMap(({ tasks }) => tasks).sort((a, b) => a.digested.index - b.digested.index);
    this.#hasBegun = this.#tasks.some((task) => task.planned && task.planned.kind !== this.#kindOf(task));
  }

  refusals(): Refusals {
    const found: Refusals = new Map();
    for (const [, task] of this.outOfOrder()) found.set(task.digested.task.site, this.#refusalsOf(task).map(asMoved));
    for (const task of this.#tasks) {
      if (task.isSame && !this.#staysWithinPlan(task)) found.set(task.digested.task.site, this.#refusalsForMore(task));
      if (!task.isSame && !this.#isFullyPreviewedAsPlanned(task))
        found.set(task.digested.task.site, this.#refusalsOf(task));
    }
    return new Map([...found, ...(this.#options.selectsOtherTasks ? [] : this.#removed()), ...this.#notInTheSource()]);
  }

  #refusalsOf(task: ApprovedTask): Refusal[] {
    return refusalsOf(this.#plan, task, this.#host, this.#outcomeOf(task));
  }

  #removed(): [string, Refusal[]][] {
    // A plan that keeps only each role's digest cannot tell a task that is gone from one that has changed.
    const cause = this.#plan.stored.roles.some(({ tasks }) => tasks.length > 0) ? "removed" : "source";
    return this.roles.flatMap((role) =>
      role.removed.map(({ name, kind, shown }): [string, Refusal[]] => {
        const task = { play: role.name, name, file: null, line: null };
        return [`removed ${name}`, [refusal(this.#host, { task, kind, cause, approved: shown })]];
      }),
    );
  }

  /** What check mode came to, though reading the source did not. */
  #notInTheSource(): [string, Refusal[]][] {
    const sites = new Set(this.#tasks.map(({ digested }) => digested.task.site));
    return [...this.#outcomes].flatMap(([site, { ref, previews }]): [string, Refusal[]][] => {
      const kind = kindOf(previews);
      if (!kind || sites.has(site)) return [];
      const refused = partsOf(previews, ref).map((part) =>
        refusal(this.#host, { task: part.ref, kind, shown: commandsOf(part.previews), isNew: true, cause: "source" }),
      );
      return [[site, refused]];
    });
  }

  /** Planned handlers that may not be notified any more, since a change that would have notified them is made. */
  strandedHandlers(): Stranded[] {
    const done = this.#done().flatMap(({ digested }) => digested.steps.map(({ task }) => task));
    return this.#tasks.flatMap(({ planned, isSame, digested: { task: handler } }) => {
      const notifier = planned && done.findLast(({ number }) => handler.notifiers.includes(number));
      return notifier ? { host: this.#host, handler, notifier, isSame } : [];
    });
  }

  #done(): ApprovedTask[] {
    return this.#tasks.filter((task) => task.planned?.kind === "change" && !this.#kindOf(task));
  }

  #outcomeOf({ digested }: ApprovedTask): CheckOutcome | undefined {
    return this.#outcomes.get(digested.task.site);
  }

  #kindOf(task: ApprovedTask): ReturnType<typeof kindOf> {
    return kindOf(this.#outcomeOf(task)?.previews ?? []);
  }

  #changesOf(task: ApprovedTask): FoundChange[] {
    const { digested, stored } = this.#plan;
    return changesOf(this.#outcomeOf(task)?.previews ?? [], task.digested, this.#host, digested, stored.sealsChanges);
  }

  /** For a task whose source is as approved. */
  #staysWithinPlan(task: ApprovedTask): boolean {
    const [kind, { varies, task: written }, planned] = [this.#kindOf(task), task.digested, this.#plannedFor(task)];
    if (!kind || written.varies) return true;
    if (!planned && (varies || this.#followsWhatVaries(task))) return true;
    // Its source is approved, but not that it overwrites what nobody saw.
    if (this.#isApprovedBySource(task)) return !this.#outside(task).some(({ isLoss }) => isLoss);
    // It is listed only because what it reads may be other in a real run, which was so in the plan too.
    if (planned && this.#outcomeOf(task)?.wasQuiet) return true;
    return kind !== "unchecked" && (kind === "quiet" || !!planned) && this.#outside(task).length === 0;
  }

  #isApprovedBySource(task: ApprovedTask): boolean {
    const kind = this.#plannedFor(task)?.kind;
    return (
      kind === "unchecked" || kind === "quiet" || (this.#hasBegun && this.#plan.isPartialAt(this.#host, task.digested))
    );
  }

  #plannedFor(task: ApprovedTask): Planned | undefined {
    return task.planned ?? this.#options.plannedElsewhere(task);
  }

  #outside(task: ApprovedTask): FoundChange[] {
    const circumstances = { varies: task.digested.varies, isRealRun: false };
    const planned = this.#plannedFor(task)?.changes ?? [];
    return outside(planned, this.#changesOf(task), (a, b) => isWithin(a, b, circumstances));
  }

  /** For a task whose source is as approved: only under the names where it would do more. */
  #refusalsForMore(task: ApprovedTask): Refusal[] {
    const [all, more] = [this.#refusalsOf(task), this.#outside(task)];
    const planned = this.#plannedFor(task);
    const isUnseenNow = ({ kind }: Refusal): boolean => kind === "unchecked" && !this.#isApprovedBySource(task);
    const refused = all.flatMap((each) => {
      const own = more.filter(({ ref }) => ref?.name === each.task.name);
      return own.length > 0 || isUnseenNow(each) ? this.#withEdits(each, task, planned?.changes ?? [], own) : [];
    });
    return refused.length > 0 ? refused : all;
  }

  #withEdits(refused: Refusal, task: ApprovedTask, planned: StoredChange[], more: FoundChange[]): Refusal {
    const edits = more.filter((change) => isEdited(planned, change));
    if (edits.length === 0) return refused;
    // With no preview to go by, the task's own lines cannot be told from the edit's.
    if (planned.length === 0 && this.#isApprovedBySource(task)) return { ...refused, cause: "edit" };
    const now = this.#options.diffsOf?.(refused.task) ?? [];
    return {
      ...refused,
      cause: "edit",
      edited: edits.flatMap((change) => editedLines(planned, change, now, refused.approved)),
    };
  }

  #followsWhatVaries({ digested }: ApprovedTask): boolean {
    return this.#tasks.some(
      (other) =>
        other.digested.varies && other.digested.steps.some(({ task }) => digested.task.notifiers.includes(task.number)),
    );
  }

  /** For a task that is new, or whose source has changed. */
  #isFullyPreviewedAsPlanned(task: ApprovedTask): boolean {
    const { task: written, steps } = task.digested;
    const [outcome, kind] = [this.#outcomeOf(task), this.#kindOf(task)];
    // What it sets or includes is part of the source of the tasks that get it. A failure could only start a rescue.
    const isHarmless =
      written.changesNoHost && steps.every((step) => step.task.guarding.length === 0) && !task.digested.unknown;
    const isNeverNotified =
      written.handler && !(written.notifiers.length > 0 ? this.#tasks : [task]).some((each) => this.#kindOf(each));
    if (isHarmless || isNeverNotified) return true;
    if (!outcome?.isInFull || task.digested.unknown || this.#plan.isPartialAt(this.#host, task.digested)) return false;
    if (!kind) return true;
    const [planned, found] = [task.planned?.kind === "change" ? task.planned.changes : [], this.#changesOf(task)];
    return planned.length === found.length && outside(planned, found, isExactly).length === 0;
  }

  /** Among the tasks that still have something to do, the neighbours that were planned the other way round. */
  outOfOrder(): [ApprovedTask, ApprovedTask][] {
    const pending = this.#tasks.filter((task) => task.planned && this.#kindOf(task));
    return pending.flatMap((task, at): [ApprovedTask, ApprovedTask][] => {
      const before = pending[at - 1];
      return before && (task.planned?.index ?? 0) < (before.planned?.index ?? 0) ? [[before, task]] : [];
    });
  }
}
