import type { Debt, Waived } from "./debt.ts";
import type { HostMarks } from "./host-marks.ts";
import type { Result, TaskRef } from "./result.ts";

export type Purpose = "source" | "plan" | "attempt" | "idempotence";

/** One task of a run, with every time that it came up on each host. */
export interface TaskTrail {
  readonly ref: TaskRef;
  /** The position of its play. */
  readonly play: number;
  /** The same for this task in every run of the step, even if its name renders otherwise. */
  readonly site: string;
  readonly action: string;
  readonly handler: boolean;
  /** It runs on one host for all. */
  readonly once: boolean;
  /** A `fail` task, which has done its job when it is skipped. */
  readonly guard: boolean;
  /** Marks by host number. The second round is for the hosts on which it came up twice, and so on. */
  readonly rounds: readonly Omit<HostMarks, "set">[];
  /** The positions of the loop items that were skipped, by `itemKey`. */
  readonly skippedItems: ReadonlyMap<string, number[]>;
}

export const itemKey = (hostNumber: number, round: number): string => `${hostNumber} ${round}`;

/** A failure, at one coming-up of a task on a host. */
export interface FailedTask {
  readonly task: TaskTrail;
  readonly round: number;
  /** The positions of a loop's failed items. */
  readonly items: number[];
  /** For a failure inside a `rescue`, the one that led there. */
  readonly cause: FailedTask | undefined;
}

export interface PlayTrail {
  readonly name: string;
  readonly began: boolean;
  readonly hosts: ReadonlySet<string>;
  /** It never began, and may have more hosts than `hosts`. */
  readonly open: boolean;
  /** If it began with no hosts: those that it would have had with no limit. */
  readonly outsideLimit: string[];
  /** Hosts that add_host or a template gave it, and that this run left to another. */
  readonly passedOn: string[];
}

/** Where a host that did not end ok stopped. */
export interface HostStop {
  /** The position of the first play that it did not get through. */
  readonly play: number;
  /** The failures that nothing handled. */
  readonly failedTasks: FailedTask[];
}

/** The record of one `ansible-playbook`. Nothing changes it once it is made. */
export interface Run {
  readonly purpose: Purpose;
  /** The plugin had no fault, so its events are the whole story. */
  readonly isExact: boolean;
  /** What the step's result would be if this were its only run. */
  readonly result: Readonly<Result>;
  readonly hostNumbers: ReadonlyMap<string, number>;
  readonly tasks: readonly TaskTrail[];
  /** By position, with those that never began. */
  readonly plays: readonly PlayTrail[];
  readonly stops: ReadonlyMap<string, HostStop>;
  /** The handlers that are owed after it, with those that it was given and did not run. */
  readonly debts: Debt[];
  readonly waived: Waived[];
}
