// Python orders a set by a seed that is new in each process, so `x | union(y)` would differ between a plan and its apply.
import type { Command, Environment } from "../process/child.ts";
import { shebangOf } from "../process/which.ts";
import type { Addition } from "../setup/part.ts";

const NEVER_HIDDEN = ["PYTHONHASHSEED", "PYTHONUNBUFFERED"];
const HIDDEN_PREFIX = "PLAYBOOK_ACTION_HIDDEN_";
/** Gives the hidden variables back, for the programs that Ansible starts. -c puts the checkout on the path, as "". */
const BOOTSTRAP = `import sys
sys.path[:] = filter(None, sys.path)
import os, runpy
for name in [name for name in os.environ if name.startswith("${HIDDEN_PREFIX}")]:
    os.environ[name[${HIDDEN_PREFIX.length}:]] = os.environ.pop(name)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")`;

/** To Python, an empty seed is none. */
export function withHashSeed(inherited: Environment, env: Environment): Addition {
  return { env: inherited.PYTHONHASHSEED ? env : { ...env, PYTHONHASHSEED: "0" }, launch: withoutIgnoringEnvironment };
}

/** pipx starts Python with -E, which ignores the seed. So that flag is dropped, and the other PYTHON variables are hidden. */
function withoutIgnoringEnvironment(command: Command): Command {
  const { python, flags = "" } = shebangOf(command.file) ?? {};
  if (!python || !/[EI]/.test(flags)) return command;
  const kept = flags.replaceAll("E", "").replaceAll("I", "s");
  const variables = Object.entries(command.env).map(([name, value]) => [
    name.startsWith("PYTHON") && !NEVER_HIDDEN.includes(name) ? HIDDEN_PREFIX + name : name,
    value,
  ]);
  return {
    ...command,
    file: python,
    args: [`${kept}c`, BOOTSTRAP, command.file, ...command.args],
    env: Object.fromEntries(variables),
  };
}
