// The one value that every report is made from. docs/result-file.md describes it for its readers.

import type { StoredPlan } from "./stored-plan.ts";

export const COUNT_NAMES = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"] as const;
export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

/** Worst first. */
export const HOST_STATES = ["failed", "unreachable", "incomplete", "ok"] as const;
export type HostState = (typeof HOST_STATES)[number];

export const OUTCOMES = ["fatal", "rescued", "ignored", "cleared", "retried"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** In the verdict's order. */
export const FAULT_REASONS = [
  "invalid_input",
  "setup_error",
  "plan_missing",
  "cancelled",
  "timeout",
  "unanswered_prompt",
  "ansible_error",
] as const;

export interface Host {
  name: string;
  state: HostState;
  counts: Counts;
}

export interface Location {
  /** Relative to the workspace, or absolute if outside it. */
  file: string | null;
  line: number | null;
}

export interface TaskRef extends Location {
  play: string;
  name: string;
}

/** Seconds, with `start` counted from the start of the run. */
export interface Span {
  start: number;
  duration: number;
}

export interface Batch extends Span {
  /** Positions in the result's `hosts`. */
  hosts: number[];
}

export interface Play extends Span {
  name: string;
  /** Among the plays of all the playbooks, from 0. Null in a file from before this was recorded. */
  position: number | null;
  hostCount: number;
  /** One, unless the play has `serial`. */
  batches: Batch[];
}

/** One place in the run's order, at which some hosts came to a task. */
export interface Turn {
  /** Of two turns that have the same host, the one with the lower number came first there. */
  at: number;
  /** From 1. */
  attempt: number;
  marks: string;
}

export interface Task extends TaskRef, Span {
  handler: boolean;
  /** What it did on each of the result's `hosts`, in the form of marks.ts. */
  marks: string;
  /** Every time that it came up. Empty in a file from before this was recorded. */
  turns: Turn[];
}

export interface TaskHosts {
  task: TaskRef;
  hosts: string[];
}

export interface Failure extends TaskHosts {
  kind: "failed" | "unreachable";
  outcome: Outcome;
  noLog: boolean;
  message: string;
  stderr: string;
  /** Only if there was a stderr too. */
  stdout: string;
  rc: number | null;
  /** The hosts' own address, if one of the texts holds it. */
  address: string;
  /** It was rescued, and its rescue ended in a fatal failure. */
  isCause: boolean;
}

/** How a play came to a file that is not in the repository, such as one of a Galaxy role. */
export interface Origin {
  play: string;
  file: string;
  /** The lines that pulled it in, innermost first. A saved result keeps only the first that is in the repository. */
  via: Location[];
}

export interface Diff extends TaskHosts {
  path: string;
  text: string;
  /** Of a large diff, `text` may have the beginning. */
  omitted: "binary" | "large" | "no_log" | null;
  /** Lines, in the whole diff. */
  added: number;
  removed: number;
  /** Such as `mode 0644 → 0600`, for a diff of nothing else. */
  attributes: string;
}

/** One thing that a task would do, on the hosts where it would do just that. */
export interface PlanEntry extends TaskHosts {
  /** `unchecked` and `quiet` could not be previewed, and a quiet one claims to change nothing. `ran` really ran. */
  kind: "change" | "unchecked" | "quiet" | "ran";
  /** Whether its content counts in a comparison, or why only its identity does. */
  match: "content" | "no_log" | "tag";
  /** It runs on one host for all, so which host that is does not count. */
  once: boolean;
  /** Its command, or what it acts on. */
  shown: string;
  /** Only in a plan that has no `stored`. Nothing compares them any more. */
  digests: string[];
}

/** What `requirements` installed, or found installed. */
export interface GalaxyContent {
  kind: "role" | "collection";
  name: string;
  /** Empty if it has none. */
  version: string;
}

/** What a run in check mode found. */
export interface Plan {
  /** Both as paths from the workspace. */
  playbooks: string[];
  inventory: string[];
  /** The diffs are part of what is compared. */
  withDiffs: boolean;
  /** The `plan_varies` input. */
  varies: string[];
  entries: PlanEntry[];
  /** What an apply is held to, one for each step that made the plan. Null in the first release's plans. */
  stored: StoredPlan[] | null;
}

/**
 * Why a task is not approved. `host` is for a task whose source is as approved, and that would now do more.
 * `edit` is that too, where a file is no longer what the plan found.
 */
export const REFUSAL_CAUSES = ["source", "host", "edit", "removed", "order"] as const;

export interface Refusal extends PlanEntry {
  /** The approved plan does not have the task on these hosts. */
  isNew: boolean;
  cause: (typeof REFUSAL_CAUSES)[number];
  /** The files and variables that are not as in the plan. */
  differs: string[];
  /** The lines that an edit on the host added and removed, each with its sign, if a diff shows them. */
  edited: string[];
  /** The command or diff that was approved, if the plan holds it. */
  approved: string;
}

export interface Unplanned extends TaskHosts {
  /** A clause that says how it departed from the plan. */
  difference: string;
  approved: string;
}

/** What came of `approved_plan`. */
export interface Approval {
  applied: boolean;
  outside: Refusal[];
  /** What the apply did, though the plan did not show it. */
  unplanned: Unplanned[];
}

/** A role that `changed_since` runs, on the hosts where it runs for the same reasons. */
export interface Affected {
  playbook: string;
  play: string;
  /** Empty for the play's own tasks. */
  role: string;
  hosts: string[];
  /** The files and variables that differ, and what could not be compared. */
  changed: string[];
  unknown: string[];
  /** Any other reason, as a clause. */
  because: string;
  /** The earlier commit whose apply first chose it and did not finish it; else empty. */
  since: string;
}

/** What `affected` was chosen from. */
export interface Narrowing {
  since: string;
  impactOnly: boolean;
  /** A play's own tasks count as one. */
  roles: string[];
  hosts: string[];
}

export const WIDE_SCOPES = ["checkout", "variables", "role"] as const;

/** A task that counts as reading the whole checkout or all variables, or whose role cannot be skipped. */
export interface WideTask extends TaskHosts {
  scope: (typeof WIDE_SCOPES)[number];
  /** A clause, such as "it runs a command on the runner". */
  why: string;
}

/** Work that hosts are still owed. For a play, `task` holds only its name. */
export interface Missed extends TaskHosts {
  kind: "task" | "handler" | "play";
}

/** A handler that was notified, and has not passed. */
export interface OwedHandler extends TaskHosts {
  /** False if the task that notifies it was cut off, and may have changed nothing. */
  isSure: boolean;
}

export const PROBLEM_KINDS = ["name", "jinja", "file", "handler", "arguments", "check"] as const;
export const UNKNOWN_CAUSES = ["vault", "galaxy", "fact", "result", "lookup", "limit"] as const;

/** A reason why a task fails on its hosts whenever it is reached there. With no hosts, the playbook does not load. */
export interface Problem extends Location, TaskHosts {
  kind: (typeof PROBLEM_KINDS)[number];
  message: string;
  /** The name that was likely meant; else empty. */
  suggestion: string;
  /** The variables that led there, outermost first. */
  via: string[];
  /** The task is reached, and nothing ignores or rescues its failure. */
  certain: boolean;
  /** Null without `compare_with`. */
  new: boolean | null;
}

/** How the playbooks were checked for problems. */
export interface Validation {
  /** The step was to do nothing else. */
  isAlone: boolean;
  /** A problem can fail the step. */
  isGate: boolean;
  comparedWith: string;
  hosts: string[];
  /** Each task counts once for each host. `partly` had something that was not known. */
  checked: number;
  partly: number;
  unknown: { cause: (typeof UNKNOWN_CAUSES)[number]; names: string[] }[];
}

/** `added` and `removed` are of a loop's items, `on` and `off` of a condition, and `joins` and `leaves` of a play's hosts.
 * `joins` is also each task that such a host gets. */
export const RENDERED_KINDS = [
  "changed",
  "new",
  "gone",
  "added",
  "removed",
  "on",
  "off",
  "moved",
  "joins",
  "leaves",
  "unrendered",
] as const;

/** A task, or an item of its loop, that is not as at `compare_with`. With no file, `task` names a play or nothing. */
export interface RenderedChange extends TaskHosts {
  kind: (typeof RENDERED_KINDS)[number];
  module: string;
  /** The file on the host. */
  path: string | null;
  /** Of that file's text if it differs, and else of the options. */
  diff: string;
  /** The change of the options in words, or why nothing is shown. */
  summary: string;
  /** The variables and files that differ. */
  causes: string[];
  /** False if it may differ in more than is shown. */
  complete: boolean;
  handlers: string[];
  /** What is no longer managed, such as `the user carol`. */
  remains: string[];
}

export interface Comparison {
  ref: string;
  /** What a plan would change for another reason. Null if that is not known. */
  drift: TaskHosts[] | null;
}

/** A word that selects nothing, and so is likely a typo. */
export interface Unmatched extends Location {
  kind: "tags" | "skip_tags" | "limit" | "hosts";
  word: string;
}

/** Hosts that a shard found in a play, and left to other shards that may not know of them. */
export interface PassedOn {
  play: string;
  position: number;
  hosts: string[];
}

/** A Git checkout that holds some of the result's files. */
export interface Checkout {
  /** From the workspace; empty for the workspace itself. */
  path: string;
  commit: string | null;
  /** Its files at that commit, with no last slash; null if they are not on this GitHub server. */
  url: string | null;
  /** It is of the workflow's own repository. */
  own: boolean;
}

/** What a step was aimed at, beside its playbooks. */
export interface Target {
  /** Paths from the workspace, host lists, or a word in brackets for a source that has no lasting name. */
  inventory: string[];
  limit: string[] | null;
  tags: string[];
  skipTags: string[];
}

/** What went wrong with the run as a whole, and not with one host. */
export interface Fault extends Location {
  reason: (typeof FAULT_REASONS)[number];
  /** The action's own sentence. */
  message: string;
  /** Text from Ansible or another program. */
  detail: string;
}

export interface Note {
  level: "warning" | "notice";
  text: string;
}

export interface CustomStats {
  run: Record<string, unknown>;
  hosts: Record<string, Record<string, unknown>>;
  /** The names that `set_stats` added to, which a merge adds too. */
  aggregated: string[];
  /** For a run-wide sum with a part that every shard repeats, such as a `run_once` value: the rest of it, or null. */
  ownShare: Record<string, unknown>;
  /** The names whose values hold something from a vault, each with what a report may call it. No report shows these values. */
  hidden: Record<string, string>;
}

export interface Attempt {
  hostCount: number;
  exitCode: number | null;
  duration: number;
  recovered: string[];
  /** Hosts that ended it failed, unreachable or cut short. */
  remaining: string[];
}

export interface Shard {
  index: number;
  total: number;
  /** A hash of the hosts that all shards share out; null if the run ended before they were listed. */
  fleet: string | null;
}

export interface Result {
  title: string;
  playbooks: string[];
  /** Null if it is not known, or differs among merged runs. */
  target: Target | null;
  checkouts: Checkout[];
  origins: Origin[];
  ansibleVersion: string | null;
  galaxy: GalaxyContent[];
  checkMode: boolean;
  /** `--syntax-check` and the like, which run no task. */
  listOnly: boolean;
  startedAt: string;
  duration: number;
  exitCode: number | null;
  complete: boolean;
  fault: Fault | null;
  /** Some play matched a host, in this shard or another. */
  matched: boolean;
  hosts: Host[];
  plays: Play[];
  /** Plays that never began and whose hosts are not all known. */
  skippedPlays: string[];
  /** The plays that hosts which ended `incomplete` did not get through. `task` holds only a play's name. */
  unfinishedPlays: TaskHosts[];
  tasks: Task[];
  failures: Failure[];
  changes: TaskHosts[];
  diffs: Diff[];
  /** One for a run in check mode, and after a merge one for each target. */
  plans: Plan[];
  approval: Approval | null;
  narrowing: Narrowing | null;
  affected: Affected[];
  wide: WideTask[];
  inFlight: TaskHosts[];
  /** What the second run of `idempotence` changed. */
  changedAgain: TaskHosts[];
  /** Hosts that passed the first run of `idempotence`, and not the second. */
  brokeOnSecondRun: string[];
  missed: Missed[];
  problems: Problem[];
  validation: Validation | null;
  rendered: RenderedChange[];
  comparison: Comparison | null;
  owedHandlers: OwedHandler[];
  /** Why the record of `changed_since` may now be wrong, and how to mend it; else empty. */
  unrecorded: string;
  unmatched: Unmatched[];
  customStats: CustomStats;
  ansibleWarnings: string[];
  notes: Note[];
  attempts: Attempt[];
  shard: Shard | null;
  passedOn: PassedOn[];
  missingShards: string[];
}

/** Whether a value read from JSON is an object. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function emptyResult(fields: Partial<Result> = {}): Result {
  return {
    title: "",
    playbooks: [],
    target: null,
    checkouts: [],
    origins: [],
    ansibleVersion: null,
    galaxy: [],
    checkMode: false,
    listOnly: false,
    startedAt: new Date().toISOString(),
    duration: 0,
    exitCode: null,
    complete: false,
    fault: null,
    matched: false,
    hosts: [],
    plays: [],
    skippedPlays: [],
    unfinishedPlays: [],
    tasks: [],
    failures: [],
    changes: [],
    diffs: [],
    plans: [],
    approval: null,
    narrowing: null,
    affected: [],
    wide: [],
    inFlight: [],
    changedAgain: [],
    brokeOnSecondRun: [],
    missed: [],
    problems: [],
    validation: null,
    rendered: [],
    comparison: null,
    owedHandlers: [],
    unrecorded: "",
    unmatched: [],
    customStats: { run: {}, hosts: {}, aggregated: [], ownShare: {}, hidden: {} },
    ansibleWarnings: [],
    notes: [],
    attempts: [],
    shard: null,
    passedOn: [],
    missingShards: [],
    ...fields,
  };
}

export function fault(reason: Fault["reason"], message: string, detail = ""): Fault {
  return { reason, message, detail, file: null, line: null };
}

/** Ends a run before Ansible starts. */
export class FaultError extends Error {
  readonly fault: Fault;

  constructor(reason: Fault["reason"], message: string, detail = "") {
    super(message);
    this.fault = fault(reason, message, detail);
  }
}

export function warning(text: string): Note {
  return { level: "warning", text };
}
