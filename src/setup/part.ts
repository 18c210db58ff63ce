import type { RunSettings } from "../inputs/settings.ts";
import type { Command, Environment } from "../process/child.ts";
import type { HelperResult } from "../process/helper.ts";
import { which } from "../process/which.ts";
import type { SetUpPluginSettings } from "../record/events.ts";
import { FaultError, type GalaxyContent, type Note } from "../result/result.ts";
import type { PrivateFolder } from "../secrets/private-folder.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { UserConfig } from "./user-config.ts";

/** What a part of the set-up may read and use. It changes none of it. */
export interface SetUp {
  readonly settings: RunSettings;
  readonly directory: string;
  readonly folder: PrivateFolder;
  readonly redactor: Redactor;
  /** The step's environment, with what the earlier parts added. */
  readonly env: Readonly<Environment>;
  /** The user's own settings, from before any part added to them. */
  readonly config: UserConfig;
  /** The folder of the built files. */
  readonly assets: string;
  readonly colour: boolean;
  readonly onTerminal: boolean;
  /** A person is at the keyboard. */
  readonly attended: boolean;
  readonly workspace: string;
  readonly temp: string;
  say(line: string): void;
  /** All that `work` shows goes into one fold of the log. */
  folded<T>(title: string, work: () => Promise<T>): Promise<T>;
  debug(line: () => string): void;
  addSecret(secret: string): void;
  /** A stop ends the wait, and the step. */
  sleep(seconds: number): Promise<void>;
  /** Runs a short command in `directory`, with `env` and the options' own variables. */
  run(file: string, args: string[], options?: RunOptions): Promise<HelperResult>;
}

export interface RunOptions {
  env?: Environment;
  /** Puts the output in the log, and returns its end as `stdout`. */
  shown?: boolean;
  /** It may still run in the few seconds that a stopped step has. */
  outlastsStop?: boolean;
}

/** What a part adds to every run of the step. */
export interface Addition {
  env?: Environment;
  args?: string[];
  galaxy?: GalaxyContent[];
  /** For the plugin. */
  plugin?: Partial<SetUpPluginSettings>;
  /** Has the last word on each `ansible-playbook` command, just before it starts. */
  launch?(command: Command): Command;
  /** Runs when the step ends, last part first. */
  cleanUp?(): void;
  /** Asked for when the runs are over. */
  notes?(): Note[];
}

export type Part = (setUp: SetUp) => Addition | Promise<Addition>;

export const INSTALL_ANSIBLE =
  'Set ansible_version, such as "2.20", or install ansible-core 2.14 or later in an earlier step, for example with `pipx install ansible-core`.';
export const INSTALL_OPENSSH = "Install the OpenSSH client (openssh-client) in an earlier step.";

export function requireProgram(name: string, env: Environment, fix: string): string {
  const path = which(name, env.PATH);
  if (!path) throw new FaultError("setup_error", `${name} was not found on PATH. ${fix}`);
  return path;
}
