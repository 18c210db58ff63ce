import type { Command } from "../process/child.ts";
import type { SetUpOrders } from "../record/events.ts";
import { type Addition, type Environment, INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";
import { limitArguments } from "./arguments.ts";

/** What every run of the step shares. */
export interface Invocation {
  /** `ansible-playbook` with the step's arguments, then the limit, then `rest`. */
  command(limit: string[] | null, rest: string[], env: Environment): Command;
  orders: SetUpOrders;
}

/** A part that adds nothing, so that a missing Ansible is reported before any slower work. */
export function requireAnsible({ env }: SetUp): Addition {
  requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  return {};
}

export function invocationOf({ env, directory, folder }: SetUp, additions: Addition[]): Invocation {
  const file = requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  const shared = additions.flatMap(({ args = [] }) => args);
  const orders = additions.flatMap((addition) => addition.orders ?? []);
  return {
    command(limit, rest, own) {
      const args = [...shared, ...limitArguments(limit, folder), ...rest];
      const plain: Command = { file, args, cwd: directory, env: { ...env, ...own } };
      return additions.reduce((command, { launch }) => launch?.(command) ?? command, plain);
    },
    orders: {
      ...Object.assign({ sshWrapper: "", pinsHostKeys: false, vaultFeed: null, ownPython: false }, ...orders),
      env: Object.assign({}, ...orders.map((each) => each.env)),
      standIns: orders.flatMap(({ standIns = [] }) => standIns),
    },
  };
}
