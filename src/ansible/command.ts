import type { Command } from "../process/child.ts";
import { type Addition, type Environment, INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";
import { limitArguments } from "./arguments.ts";

/** `ansible-playbook` with the step's arguments, then the limit, then `rest`. */
export type CommandMaker = (limit: string[] | null, rest: string[], env: Environment) => Command;

/** A part that adds nothing, so that a missing Ansible is reported before any slower work. */
export function requireAnsible({ env }: SetUp): Addition {
  requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  return {};
}

export function commandMaker({ env, directory, folder }: SetUp, additions: Addition[]): CommandMaker {
  const file = requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  const shared = additions.flatMap(({ args = [] }) => args);
  return (limit, rest, own) => {
    const args = [...shared, ...limitArguments(limit, folder), ...rest];
    const plain: Command = { file, args, cwd: directory, env: { ...env, ...own } };
    return additions.reduce((command, { launch }) => launch?.(command) ?? command, plain);
  };
}
