// Whether each task that an apply can run on a host is approved. All that cannot be shown to be is refused.
import type { Refusal } from "../result/result.ts";
import type { ApprovedPlan, ApprovedRole, ApprovedTask, Planned } from "./approved-host.ts";
import { firstOutside, isExactly, isWithin, type StoredChange } from "./changes.ts";
import { type CheckOutcome, type CheckOutcomes, kindOf } from "./check-outcomes.ts";
import { changesOf } from "./store.ts";
import type { Stranded } from "./stranded.ts";

/** By a key that is the same whichever plan was asked. */
export type Refusals = Map<string, Refusal>;

function refusal(host: string, fields: Pick<Refusal, "task" | "cause"> & Partial<Refusal>): Refusal {
  const entry = { kind: "unchecked", match: "content", once: false, shown: "", isNew: false, approved: "" } as const;
  return { ...entry, hosts: [host], digests: [], differs: [], ...fields };
}

function refusalOf(plan: ApprovedPlan, task: ApprovedTask, host: string, outcome?: CheckOutcome): Refusal {
  const { held, isSame, isNew, planned } = task;
  const previews = outcome?.previews.length ? outcome.previews : held.readings;
  return refusal(host, {
    task: outcome?.ref ?? held.task.ref,
    kind: kindOf(outcome?.previews ?? []) ?? "unchecked",
    once: held.task.once,
    shown: [...new Set(previews.map(({ shown }) => shown))].join("\n"),
    isNew,
    cause: isSame ? "host" : "source",
    differs: isSame || (isNew && !held.unknown) ? [] : plan.differences(held, host),
    approved: planned?.shown ?? "",
  });
}

/** Tasks that are not as approved, and that even the fresh check would carry out for real. */
export function refusedBeforeChecking(plan: ApprovedPlan, host: string): Refusals {
  const acts = ({ held }: ApprovedTask): boolean =>
    held.steps.some(({ task, reading }) => (task.runsInCheck && !task.changesNoHost) || reading.runsCommand);
  const tasks = plan.rolesOn(host).flatMap((role) => role.tasks.filter((task) => !task.isSame && acts(task)));
  return new Map(tasks.map((task) => [task.held.task.site, refusalOf(plan, task, host)]));
}

export interface GateOptions {
  /** The apply selects tasks by other tags than the plan did, so one that is missing may only be left out. */
  selectsOtherTasks: boolean;
  /** For a task that runs once, on a delegate: what the plan had on whichever host stood for all. */
  plannedElsewhere(task: ApprovedTask): Planned | undefined;
}

export class HostGate {
  readonly #plan: ApprovedPlan;
  readonly #host: string;
  readonly #outcomes: CheckOutcomes;
  readonly #options: GateOptions;
  readonly roles: ApprovedRole[];
  readonly #tasks: ApprovedTask[];
  /** The first planned change that has been made since, as by an apply that failed. */
  readonly #firstDone: number;
  /** The last planned file that has been written since. No earlier task is still to come. */
  readonly #lastWritten: number;

  constructor(plan: ApprovedPlan, host: string, outcomes: CheckOutcomes, options: GateOptions) {
    this.#plan = plan;
    this.#host = host;
    this.#outcomes = outcomes;
    this.#options = options;
    this.roles = plan.rolesOn(host);
    this.#tasks = this.roles.flatMap(({ tasks }) => tasks).sort((a, b) => a.held.index - b.held.index);
    const done = this.#done();
    this.#firstDone = done[0]?.held.index ?? Infinity;
    this.#lastWritten = done.findLast(({ planned }) => planned?.changes.some(({ after }) => after))?.held.index ?? -1;
  }

  refusals(): Refusals {
    const found: Refusals = new Map();
    const refuse = (task: ApprovedTask, more: Partial<Refusal> = {}): void => {
      found.set(task.held.task.site, { ...refusalOf(this.#plan, task, this.#host, this.#outcomeOf(task)), ...more });
    };
    for (const [, task] of this.outOfOrder()) refuse(task, { cause: "order", differs: [] });
    for (const task of this.#tasks)
      if (!(task.isSame ? this.#showsNoMore(task) : this.#showsInFull(task))) refuse(task);
    return new Map([...found, ...(this.#options.selectsOtherTasks ? [] : this.#removed()), ...this.#notInTheSource()]);
  }

  #removed(): [string, Refusal][] {
    // A plan that keeps only each role's digest cannot tell a task that is gone from one that has changed.
    const cause = this.#plan.stored.roles.some(({ tasks }) => tasks.length > 0) ? "removed" : "source";
    return this.roles.flatMap((role) =>
      role.removed.map(({ name, kind, shown }): [string, Refusal] => {
        const task = { play: role.name, name, file: null, line: null };
        return [`removed ${name}`, refusal(this.#host, { task, kind, cause, approved: shown })];
      }),
    );
  }

  /** What check mode came to, though reading the source did not. */
  #notInTheSource(): [string, Refusal][] {
    const sites = new Set(this.#tasks.map(({ held }) => held.task.site));
    return [...this.#outcomes].flatMap(([site, { ref, previews }]): [string, Refusal][] => {
      const [kind, shown] = [kindOf(previews), previews.map((each) => each.shown).join("\n")];
      if (!kind || sites.has(site)) return [];
      return [[site, refusal(this.#host, { task: ref, kind, shown, isNew: true, cause: "source" })]];
    });
  }

  /** Planned handlers that may not be notified any more, since a change that would have notified them is made. */
  strandedHandlers(): Stranded[] {
    const done = this.#done().flatMap(({ held }) => held.steps.map(({ task }) => task));
    return this.#tasks.flatMap(({ planned, isSame, held: { task: handler } }) => {
      const notifier = planned && done.findLast(({ number }) => handler.notifiers.includes(number));
      return notifier ? { host: this.#host, handler, notifier, isSame } : [];
    });
  }

  #done(): ApprovedTask[] {
    return this.#tasks.filter((task) => task.planned?.kind === "change" && !this.#kindOf(task));
  }

  #outcomeOf({ held }: ApprovedTask): CheckOutcome | undefined {
    return this.#outcomes.get(held.task.site);
  }

  #kindOf(task: ApprovedTask): ReturnType<typeof kindOf> {
    return kindOf(this.#outcomeOf(task)?.previews ?? []);
  }

  #changesOf(task: ApprovedTask): StoredChange[] {
    const { held, stored } = this.#plan;
    return changesOf(this.#outcomeOf(task)?.previews ?? [], task.held, this.#host, held, stored.sealsChanges);
  }

  /** The first test, for a task whose source is as approved. */
  #showsNoMore(task: ApprovedTask): boolean {
    const [kind, { varies, index, task: written }] = [this.#kindOf(task), task.held];
    const planned = task.planned ?? this.#options.plannedElsewhere(task);
    if (!kind || kind === "quiet" || written.varies) return true;
    if (!planned) return varies || this.#followsWhatVaries(task);
    if (planned.kind === "unchecked" || planned.kind === "quiet") return true;
    if (kind === "unchecked") return false;
    // Once an apply has gone past this task, what differs in its file is a hand's work and not a package's.
    const circumstances = { varies, hasBegun: this.#firstDone < index && this.#lastWritten < index, isRealRun: false };
    return !firstOutside(planned.changes, this.#changesOf(task), (a, b) => isWithin(a, b, circumstances));
  }

  #followsWhatVaries({ held }: ApprovedTask): boolean {
    return this.#tasks.some(
      (other) => other.held.varies && other.held.steps.some(({ task }) => held.task.notifiers.includes(task.number)),
    );
  }

  /** The second test, for a task whose source is other, or new. */
  #showsInFull(task: ApprovedTask): boolean {
    const { task: written, steps } = task.held;
    const [outcome, kind] = [this.#outcomeOf(task), this.#kindOf(task)];
    // What it sets or includes is part of the source of the tasks that get it. A failure could only start a rescue.
    const isHarmless =
      written.changesNoHost && steps.every((step) => step.task.guarding.length === 0) && !task.held.unknown;
    const isNeverNotified =
      written.handler && !(written.notifiers.length > 0 ? this.#tasks : [task]).some((each) => this.#kindOf(each));
    if (isHarmless || isNeverNotified) return true;
    if (!outcome?.isInFull || task.held.unknown) return false;
    if (!kind) return true;
    const [planned, found] = [task.planned?.kind === "change" ? task.planned.changes : [], this.#changesOf(task)];
    return planned.length === found.length && !firstOutside(planned, found, isExactly);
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
