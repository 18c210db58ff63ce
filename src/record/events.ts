// What the callback plugin sends: one JSON object per line. Times are seconds since the epoch.

import type { LongText } from "../text/cut.ts";

/** ok, changed, unreachable, failed, skipped, rescued, ignored: the order of the PLAY RECAP. */
export type CountRow = [number, number, number, number, number, number, number];

export interface FailureReport {
  kind: "failed" | "unreachable";
  /** Which of Ansible's counters the failure raised. */
  outcome: "fatal" | "rescued" | "ignored";
  /** A block around the task has a `rescue`. */
  rescuable: boolean;
  noLog: boolean;
  message: LongText;
  stderr: LongText;
  rc: number | null;
}

export interface UpcomingPlay {
  name: string;
  /** Null when they cannot be worked out. */
  hosts: string[] | null;
}

export interface PlayEvent {
  event: "play";
  time: number;
  name: string;
  hosts: string[];
  /** For a play with no hosts: those it would have had without the limit. */
  outsideLimit: string[];
}

export interface TaskEvent {
  event: "task";
  id: number;
  name: string;
  role: string;
  path: string;
  pause: "prompting" | "timed" | null;
}

export interface ResultEvent {
  event: "result";
  time: number;
  task: number;
  host: string;
  counts: CountRow;
  skipped?: true;
  failure?: FailureReport;
}

export interface DiffEvent {
  event: "diff";
  task: number;
  host: string;
  path: string;
  text: string;
  omitted: "binary" | "large" | "no_log" | null;
}

export interface StatsEvent {
  event: "stats";
  hosts: [host: string, counts: CountRow][];
  /** `set_stats` values by host, and the run's under `_run`. */
  custom: Record<string, Record<string, unknown>>;
  /** The names that `set_stats` added to, and did not replace. */
  aggregated: string[];
}

export type PromptEvent =
  | { event: "prompt"; kind: "variable"; name: string; hidden: boolean; hasDefault: boolean }
  | { event: "prompt"; kind: "pause"; hidden: boolean; timed: boolean }
  | { event: "prompt"; kind: "debugger" };

export type AnsibleEvent =
  | { event: "hello"; version: string }
  /** Ansible's internals were not found, so outcomes are inferred and dropped hosts may go unseen. */
  | { event: "degraded" }
  | { event: "fault"; message: string }
  | { event: "upcoming"; plays: UpcomingPlay[] }
  | PlayEvent
  | { event: "batch"; hosts: string[] }
  /** Ansible gave up on the hosts of the current batch. */
  | { event: "abandoned" }
  /** The hosts that Ansible holds failed or unreachable, sent between batches. */
  | { event: "held"; failed: string[]; unreachable: string[] }
  /** `meta: clear_host_errors` is about to run. */
  | { event: "clearing" }
  | TaskEvent
  | { event: "begin"; time: number; task: number }
  | { event: "start"; task: number; host: string }
  | ResultEvent
  | { event: "counts"; host: string; counts: CountRow }
  | DiffEvent
  | { event: "warning"; text: LongText }
  | { event: "alive" }
  | PromptEvent
  | StatsEvent;
