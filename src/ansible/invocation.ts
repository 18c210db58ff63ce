import type { Command } from "../process/child.ts";
import { FaultError, type Note } from "../result/result.ts";
import { commandOf, type Environment, INSTALL_ANSIBLE, requireProgram, type Workbench } from "../setup/part.ts";
import { UserConfig, withAbsolutePaths } from "../setup/user-config.ts";
import { setUpSsh } from "../ssh/ssh.ts";
import { limitArguments, playbookArguments } from "./arguments.ts";
import { addCallbackPlugin } from "./callback-path.ts";
import { ansibleEnvironment } from "./environment.ts";
import { applyFastSettings } from "./fast.ts";

export interface InvocationOptions {
  colour: boolean;
  attended: boolean;
  onTerminal: boolean;
  pluginFolder: string;
}

export interface Invocation {
  /** `ansible-playbook` with the step's arguments, then the limit, then `rest`. */
  command(limit: string[] | null, rest: string[], env: Environment): Command;
  notes(): Note[];
}

/** Writes the private files, and builds the environment and the arguments that every run of the step shares. */
export async function prepareInvocation(bench: Workbench, options: InvocationOptions): Promise<Invocation> {
  const { settings, folder, directory, env } = bench;
  const program = requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  if (settings.configuration) {
    const content = `${withAbsolutePaths(settings.configuration, directory)}\n`;
    env.ANSIBLE_CONFIG = folder.write({ name: "ansible.cfg", content });
  }
  const config = new UserConfig(env, directory);
  Object.assign(env, ansibleEnvironment(config, options));
  if (settings.fast) applyFastSettings(bench, config);
  await addCallbackPlugin(bench, config, options.pluginFolder);
  const sudo = settings.sudo ? await checkSudo(bench) : undefined;
  const notes = await setUpSsh(bench, config, options.onTerminal && !options.attended);
  const shared = playbookArguments(bench);
  return {
    notes,
    command(limit, rest, extra) {
      const args = [...shared, ...limitArguments(limit, folder), ...rest];
      // sudo replaces PATH even with -E.
      return sudo
        ? commandOf(bench, sudo, ["-n", "-E", "env", `PATH=${env.PATH}`, program, ...args], extra)
        : commandOf(bench, program, args, extra);
    },
  };
}

async function checkSudo(bench: Workbench): Promise<string> {
  const sudo = requireProgram("sudo", bench.env, "Install it, or remove sudo: true if the job already runs as root.");
  const { code, stderr } = await bench.runHelper(commandOf(bench, sudo, ["-n", "-E", "env", "true"]));
  if (code === 0) return sudo;
  const message =
    "sudo: true needs a user who may run `sudo -E` without a password. For root on the hosts, use become instead.";
  throw new FaultError("setup_error", message, stderr.trim());
}
