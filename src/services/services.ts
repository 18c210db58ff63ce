import type { Elsewhere } from "../ansible/elsewhere.ts";
import type { Settings } from "../inputs/settings.ts";
import type { HelloEvent, RunPluginSettings } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import type { Locate } from "../result/location.ts";
import type { GalaxyContent, Note, Result, Target } from "../result/result.ts";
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

/** Pure: adds what a stage's own runs showed to the result of the stages inside it, which is undefined if none ran. */
export type Amendment = (inner: Result | undefined) => Result | undefined;

/** What a stage may read and use. */
export interface Deployment {
  readonly settings: Settings;
  readonly target: Target;
  readonly galaxy: GalaxyContent[];
  /** Every run that has ended. */
  readonly runs: readonly Run[];
  /** The hosts that are other shards' to do. */
  readonly othersHosts: ReadonlySet<string>;
  /** Those that the step was given. */
  readonly secrets: ReadonlySet<string>;
  readonly redactor: Redactor;
  /** The file that takes what Ansible decrypts. */
  readonly vaultFeed: string | null;
  readonly locate: Locate;
  readonly workspace: string;
  readonly temp: string;
  /** For other programs than Ansible. */
  readonly tools: Pick<SetUp, "run" | "folder" | "assets" | "debug">;
  /** Where records last, on the command line. A workflow has the cache. */
  readonly stateFolder: string | undefined;
  /** Aborts on a timeout or a cancellation. */
  readonly signal: AbortSignal;
  say(line: string): void;
  debug(line: () => string): void;
  note(...notes: Note[]): void;
  sleep(seconds: number): Promise<void>;
  /** Lets a timeout or a cancellation end the step, in long work between runs. */
  throwIfStopped(): Promise<void>;
  /** For all shards' hosts, and with no part in the result. */
  runAside(request: RunRequest): Promise<Run>;
  runOnce(request: RunRequest): Promise<Run>;
  runWithRetries(request: RunRequest): Promise<Result>;
  /** The result of one purpose's first run and its retries, as if the step had had no other. */
  resultOf(purpose: Purpose): Result | undefined;
  /** The step's result if it ended now. */
  resultSoFar(): Result;
  /** Call it before the first run, so that the run is reported whatever ends the step. */
  amend(amendment: Amendment): void;
}

/** A feature that has runs of its own, before or after `next`, or that changes the request that it passes on. */
export type Stage = (
  deployment: Deployment,
  request: RunRequest,
  next: (request: RunRequest) => Promise<void>,
) => Promise<void>;
