// What the parts of a step are given. Each asks only for those of these that it uses.
import type { Elsewhere } from "../ansible/elsewhere.ts";
import type { Settings } from "../inputs/settings.ts";
import type { HelloEvent, RunPluginSettings } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import type { Locate } from "../result/location.ts";
import type { Note, Result, Target } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { SetUp } from "../setup/part.ts";

/** What one `ansible-playbook` gets beyond what all of a step's runs share. */
export interface RunRequest {
  purpose: Purpose;
  args: string[];
  /** Hosts within the limit that this run must not touch. */
  leaveOut: string[];
  plugin?: Partial<RunPluginSettings>;
  elsewhere?: Elsewhere;
  /** Called once Ansible has started, for a feature that records more than the recorder does. */
  observe?: (hello: HelloEvent) => RunObserver | undefined;
}

/** What the step deploys, and from where. */
export interface Project {
  readonly settings: Settings;
  readonly target: Target;
  /** The hosts that are other shards' to do. */
  readonly othersHosts: ReadonlySet<string>;
  readonly workspace: string;
  readonly locate: Locate;
  readonly redactor: Redactor;
}

export interface Log {
  say(line: string): void;
  debug(line: () => string): void;
  /** For the reports. */
  note(...notes: Note[]): void;
}

/** Lets lengthy work give way to a timeout or a cancellation. */
export interface Clock {
  readonly signal: AbortSignal;
  sleep(seconds: number): Promise<void>;
  /** It first lets timers and signals be handled. */
  throwIfStopped(): Promise<void>;
}

export interface Ansible {
  /** Runs for the hosts of all shards. The run has no part in the result. */
  runAside(request: RunRequest): Promise<Run>;
  /** The run joins the step's record as soon as it ends. */
  runOnce(request: RunRequest): Promise<Run>;
  /** The result of one purpose's first run and its retries, as if the step had had no other. */
  resultOf(purpose: Purpose): Result | undefined;
  /** The plugin has had no fault in any run so far. */
  isExact(): boolean;
}

/** For other programs than Ansible. */
export type Tools = Pick<SetUp, "run" | "folder" | "assets" | "debug">;

export interface Services {
  project: Project;
  log: Log;
  clock: Clock;
  ansible: Ansible;
  tools: Tools;
}
