import type { Command, Environment } from "../process/child.ts";
import type { SetUpPluginSettings } from "../record/events.ts";
import { type Addition, INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";
import { limitArguments } from "./arguments.ts";

/** The command and the plugin's settings that every run of the step shares. */
export interface Invocation {
  /** `ansible-playbook` with the step's arguments, then the limit, then `rest`. */
  command(limit: string[] | null, rest: string[], env: Environment, move?: (plain: Command) => Command): Command;
  plugin: SetUpPluginSettings;
}

/** A part that adds nothing, so that a missing Ansible is reported before any slower work. */
export function requireAnsible({ env }: SetUp): Addition {
  requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  return {};
}

export function invocationOf({ env, directory, folder }: SetUp, additions: Addition[]): Invocation {
  const file = requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  const shared = additions.flatMap(({ args = [] }) => args);
  const plugin = additions.flatMap((addition) => addition.plugin ?? []);
  return {
    command(limit, rest, own, move = (plain) => plain) {
      const args = [...shared, ...limitArguments(limit, folder), ...rest];
      const plain: Command = { file, args, cwd: directory, env: { ...env, ...own } };
      return additions.reduce((command, { launch }) => launch?.(command) ?? command, move(plain));
    },
    plugin: {
      ...Object.assign(
        {
          sshWrapper: "",
          pinsHostKeys: false,
          vaultFeed: null,
          watchesStores: false,
          secretLookups: [],
          ownPython: false,
        },
        ...plugin,
      ),
      env: Object.assign({}, ...plugin.map((each) => each.env)),
      inlineFiles: plugin.flatMap(({ inlineFiles = [] }) => inlineFiles),
    },
  };
}
