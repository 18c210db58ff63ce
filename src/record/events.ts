// What the callback plugin reads and sends: one JSON object per line. Times are seconds since the epoch.
// `npm run types` writes the plugin's events/types.py from these.

import type { Debt } from "../result/debt.ts";
import type { CustomStats, PlanEntry, Unmatched } from "../result/result.ts";
import type { LongText } from "../text/cut.ts";
import type { ProblemsEvent, ProblemsRequest } from "./problems-event.ts";
import type { RenderedEvent, RenderingEvent, RenderRequest } from "./rendering-event.ts";
import type { RunDetails, SourceEvent, SourceRequest } from "./source-event.ts";

/** The groups of Ansible's private names and patches that the plugin probes. Each is usable as a whole, or not at all. */
export type Internal =
  | "tracking"
  | "vault"
  | "unvault"
  | "stores"
  | "diffs"
  | "no_log"
  | "prompts"
  | "ssh"
  | "inline_inventory"
  | "local_python"
  | "source"
  | "overwrites"
  | "skipping"
  | "handlers";

export interface InlineFile {
  /** Where Ansible was told to find it, unless that is `real` itself. */
  link: string | null;
  real: string;
  directory: string;
}

export interface SetUpPluginSettings {
  /** Variables to set once Ansible has started, if they are not set. */
  env: Record<string, string>;
  inlineFiles: InlineFile[];
  /** The script that stands on PATH as ssh. Empty if there is no ssh to wrap. */
  sshWrapper: string;
  /** Every ssh must then go through the wrapper, also one that is named by its full path. */
  pinsHostKeys: boolean;
  /** The file that takes what Ansible decrypts; null if nothing is to be watched. */
  vaultFeed: string | null;
  /** Ansible Vault, SOPS and the well-known lookups are watched. */
  watchesStores: boolean;
  secretLookups: string[];
  /** Ansible runs from the action's own environment, whose packages modules on this machine must see too. */
  ownPython: boolean;
}

export interface NarrowedPlay {
  /** The keys of the tasks that the source has. */
  tasks: string[];
  /** What each host gets, by positions in `tasks`. A host that gets any also gets the tasks that are not listed. */
  shares: { hosts: string[]; kept: number[]; gathers: boolean }[];
}

export interface NarrowedRun {
  plays: NarrowedPlay[];
  /** They stay in their plays and batches, but nothing runs there, and no event names them. */
  idle: string[];
}

/** What a feature asks of the plugin for one run. */
export interface RunPluginSettings {
  /** The plugin then sends the source, and ends the run before its first play. */
  readSource: SourceRequest | null;
  /** The plugin then sends the problems. Without `readSource` it passes over the first playbook, and ends the run. */
  problems: ProblemsRequest | null;
  /** The plugin then passes over the first playbook, sends what these tasks would send, and ends the run. */
  render: RenderRequest | null;
  previews: {
    details: RunDetails;
    continueOnErrors: boolean;
    /** The plan to compare with has none. */
    ignoresDiffs: boolean;
    /** The host is asked whether a file that would be overwritten is as its package shipped it. */
    asksPackages: boolean;
    /** For `check_errors`: for a task's key, the keys of those whose results it could read. */
    givers: Record<string, string[]>;
  } | null;
  narrowed: NarrowedRun | null;
  /** The handlers that earlier runs left owed. Their positions here are their ids. */
  debts: Debt[];
}

/** What the plugin reads, from a file beside its pipe, before it sends anything. */
export interface PluginSettings extends SetUpPluginSettings, RunPluginSettings {
  playbooks: string[];
  /** The user's own patterns, before a shard narrowed them. */
  limit: string[];
  /** Hosts that this run must not touch. */
  leaveOut: string[];
  sharded: boolean;
  /** If one of these is not usable, the plugin ends the run before its first play. */
  required: Internal[];
}

/** ok, changed, unreachable, failed, skipped, rescued, ignored: the order of the PLAY RECAP. */
export type CountRow = [number, number, number, number, number, number, number];

export interface FailureReport {
  kind: "failed" | "unreachable";
  /** Which of Ansible's counters the failure raised. */
  outcome: "fatal" | "rescued" | "ignored";
  /** The blocks whose `rescue` would catch it, innermost first. */
  guarding: string[];
  /** The blocks whose `rescue` the task is part of. */
  rescuing: string[];
  /** The positions of a loop's failed items. */
  items: number[];
  noLog: boolean;
  message: LongText;
  stderr: LongText;
  stdout?: LongText;
  /** The host's `ansible_host`. */
  address?: string;
  rc: number | null;
}

export interface UpcomingPlay {
  name: string;
  hosts: string[];
  /** It may have more hosts than can be seen now. */
  open: boolean;
}

export interface PlayEvent {
  event: "play";
  time: number;
  name: string;
  /** The name before it was rendered. */
  written: string;
  hosts: string[];
  /** For a play with no hosts: those it would have had without the limit. */
  outsideLimit: string[];
  /** Hosts that add_host or a template gave the play, but that a retry or a shard leaves to another run. */
  passedOn: string[];
}

export interface TaskEvent {
  event: "task";
  id: number;
  name: string;
  role: string;
  path: string;
  /** The name before it was rendered. */
  written: string;
  action: string;
  handler: boolean;
  /** It runs on one host for all. */
  once: boolean;
  pause: "prompting" | "timed" | null;
}

export interface ResultEvent {
  event: "result";
  time: number;
  task: number;
  host: string;
  counts: CountRow;
  skipped?: true;
  /** It changed something before it failed, which Ansible does not count. */
  changed?: true;
  skippedItems?: number[];
  /** It failed in check mode, and `check_errors: continue` would have let its host go on. */
  couldGoOn?: true;
  failure?: FailureReport;
}

export interface DiffEvent {
  event: "diff";
  task: number;
  host: string;
  path: string;
  text: string;
  omitted: "binary" | "large" | "no_log" | null;
  attributes: string;
  /** What a module gave in place of a diff, such as a device's commands. It is shown, and never compared. */
  isStandIn: boolean;
}

/** What a task changes, in quick digests that are the same in check mode and in a real run. */
export interface Change {
  /** As rendered, less one that is the whole new file. */
  arguments: string;
  /** The changed lines of its files, or the words of a module's own account. */
  lines: string[];
  /** The changed lines of a diff of mappings, such as a file's mode. Each starts with its sign. */
  attributes: string[];
  removed: number;
  /** Of the whole files; empty if it has none. */
  before: string;
  after: string;
  creates: boolean;
  /** Its diff shows all that it does. */
  isWhole: boolean;
  isItem: boolean;
}

/** What a change in check mode would take from the host's files. */
export interface Overwritten {
  /** A quick digest of what no diff shows of that; else empty. */
  unseen: string;
  /** Something would go that is not known to be a package's. */
  isLoss: boolean;
  /** The modes, owners and links that would go. Absent if there is no file yet, or the task sets none of them. */
  replaced?: string[];
}

/** For a result or a loop's item, after that one's diffs. A real run sends one only for a change. */
export interface PreviewEvent {
  event: "preview";
  task: number;
  host: string;
  /** `idle` is a task that check mode skipped, and that could change nothing anyway. */
  kind: PlanEntry["kind"] | "idle";
  match?: PlanEntry["match"];
  shown?: string;
  /** All that it does is to refresh a package index. */
  onlyRefreshes?: true;
  /** It would install a package. */
  installs?: true;
  /** It failed, and check_errors let its host go on. */
  isTolerated?: true;
  change?: Change;
  overwritten?: Overwritten;
}

/** A handler with what notified it, sent before the first host is owed it. */
export interface DebtEvent extends Pick<Debt, "handler" | "notifier" | "isSure"> {
  event: "debt";
  id: number;
  name: string;
  path: string;
}

export interface OwedEvent {
  event: "owed";
  debt: number;
  host: string;
  /** The last two are for an earlier run's handler that no longer exists, or that may have done nothing. */
  state: "owed" | "settled" | "gone" | "doubtful";
}

export interface StatsEvent {
  event: "stats";
  hosts: [host: string, counts: CountRow][];
  custom: CustomStats;
}

export type PromptEvent =
  | { event: "prompt"; kind: "variable"; name: string; hidden: boolean; hasDefault: boolean }
  | { event: "prompt"; kind: "pause"; hidden: boolean; timed: boolean }
  | { event: "prompt"; kind: "debugger" };

export interface HelloEvent {
  event: "hello";
  version: string;
  check: boolean;
  diff: boolean;
}

export type AnsibleEvent =
  | HelloEvent
  | SourceEvent
  | ProblemsEvent
  | RenderingEvent
  | RenderedEvent
  /** The plugin could not look for problems, or render. */
  | { event: "unchecked"; why: string }
  /** What this run would have used and cannot. Without `tracking`, only plays and the final stats follow. */
  | { event: "probe"; missing: Internal[] }
  | { event: "fault"; message: string }
  /** The thread that takes the workers' results has died of an error of this type. */
  | { event: "stalled"; error: string }
  | { event: "upcoming"; plays: UpcomingPlay[] }
  | PlayEvent
  | { event: "batch"; time: number; hosts: string[] }
  /** Ansible gave up on the hosts of the current batch. */
  | { event: "abandoned" }
  /** The hosts that Ansible holds failed or unreachable, sent between batches. */
  | { event: "held"; failed: string[]; unreachable: string[] }
  /** A meta task is about to run. It has a result only if it is skipped. */
  | { event: "meta"; task: number; action: string }
  /** A host that has failed starts a task in the `rescue` of these blocks. Null is for a task that stands for all. */
  | { event: "rescuing"; host: string | null; blocks: string[] }
  | { event: "notified"; task: number; host: string }
  /** `start` is a --start-at-task that no task answered to. */
  | { event: "unmatched"; words: { kind: Unmatched["kind"]; word: string; path: string }[]; start: string | null }
  | TaskEvent
  /** The `file:line` of each include, role entry and play around a file's first task, innermost first. */
  | { event: "origin"; file: string; via: string[] }
  | { event: "begin"; time: number; task: number }
  | { event: "start"; task: number; host: string }
  | ResultEvent
  | { event: "counts"; host: string; counts: CountRow }
  | DiffEvent
  | PreviewEvent
  | DebtEvent
  | OwedEvent
  | { event: "warning"; text: LongText }
  | { event: "alive" }
  | PromptEvent
  | StatsEvent;

// Names by which the plugin imports parts of the types above.
export type CustomStatsReport = CustomStats;
export type { Debt, HandlerKey, Notifier } from "../result/debt.ts";
export type OwedState = OwedEvent["state"];
export type Omitted = NonNullable<DiffEvent["omitted"]>;
export type Outcome = FailureReport["outcome"];
export type PreviewKind = PreviewEvent["kind"];
export type PreviewSettings = NonNullable<RunPluginSettings["previews"]>;
export type UnmatchedWord = Extract<AnsibleEvent, { event: "unmatched" }>["words"][number];
