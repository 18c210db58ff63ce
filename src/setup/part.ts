import type { RunSettings } from "../inputs/settings.ts";
import type { Command } from "../process/child.ts";
import type { RunHelper } from "../process/helper.ts";
import { which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import type { PrivateFolder } from "../secrets/private-folder.ts";

export type Environment = Record<string, string>;

/** What each part of the set-up works with. The parts add to `env` and `cleanups`. */
export interface Workbench {
  settings: RunSettings;
  directory: string;
  folder: PrivateFolder;
  env: Environment;
  runHelper: RunHelper;
  say(line: string): void;
  /** Run last to first when the step ends. */
  cleanups: (() => void)[];
}

export const INSTALL_ANSIBLE =
  "Install ansible-core 2.14 or later in an earlier step, for example with `pipx install ansible-core`.";
export const INSTALL_OPENSSH = "Install the OpenSSH client (openssh-client) in an earlier step.";

export function requireProgram(name: string, env: Environment, fix: string): string {
  const path = which(name, env.PATH);
  if (!path) throw new FaultError("setup_error", `${name} was not found on PATH. ${fix}`);
  return path;
}

export function commandOf(
  { directory, env }: Workbench,
  file: string,
  args: string[],
  extra: Environment = {},
): Command {
  return { file, args, cwd: directory, env: { ...env, ...extra } };
}
