import type { Environment } from "../process/child.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { isTrue, type UserConfig } from "../setup/user-config.ts";
import { withHashSeed } from "./hash-seed.ts";

/** The action's inputs and state, the command line's secrets, and the token that only actions are given. */
const WITHHELD = /^(?:INPUT_|STATE_|ANSIBLE_PLAYBOOK_ACTION_|PLAYBOOK_ACTION_|ACTIONS_RUNTIME_TOKEN$)/;

/** RUNNER_TRACKING_ID stays: the runner finds leftover processes by it. */
export function inheritedEnvironment(env: NodeJS.ProcessEnv): Environment {
  const kept = Object.keys(env).filter((name) => !WITHHELD.test(name));
  return Object.fromEntries(kept.map((name) => [name, env[name] ?? ""]));
}

/** For --passthrough, which can make and apply plans too. A fixed seed gives an order that plain Ansible could give. */
export const callersDefaults = (setUp: SetUp): Addition => withHashSeed(setUp.env, callersVariables(setUp));

export const defaults = (setUp: SetUp): Addition => withHashSeed(setUp.env, ownVariables(setUp));

function turnsColourOff(config: UserConfig): boolean {
  return isTrue(config.get("nocolor", "ANSIBLE_NOCOLOR")) || !!config.get("", "NO_COLOR");
}

/** Sets only what makes up for the pipe that stands between Ansible and the caller. */
function callersVariables({ config, colour, onTerminal, settings }: SetUp): Environment {
  const env: Environment = { PYTHONUNBUFFERED: "1" };
  if (settings.noColor) return { ...env, ANSIBLE_FORCE_COLOR: "False", ANSIBLE_NOCOLOR: "True" };
  return colour && !onTerminal && !turnsColourOff(config) ? { ...env, ANSIBLE_FORCE_COLOR: "True" } : env;
}

function ownVariables({ config, colour, attended }: SetUp): Environment {
  // On a pipe Python would hold the output back.
  const env: Environment = { PYTHONUNBUFFERED: "1" };
  if (colour && !turnsColourOff(config)) {
    env.ANSIBLE_FORCE_COLOR = config.get("force_color", "ANSIBLE_FORCE_COLOR") ?? "True";
  } else {
    Object.assign(env, { ANSIBLE_FORCE_COLOR: "False", ANSIBLE_NOCOLOR: "True" });
  }
  // By default a broken inventory is only a warning, and the run goes green on the hosts that are left.
  if (config.get("any_unparsed_is_failed", "ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED") === undefined) {
    env.ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED = "True";
  }
  if (attended) return env;
  // These questions come before the plugin is loaded, so nothing would see them waiting.
  const asking = {
    ask_pass: "ANSIBLE_ASK_PASS",
    ask_vault_pass: "ANSIBLE_ASK_VAULT_PASS",
    become_ask_pass: "ANSIBLE_BECOME_ASK_PASS",
  };
  for (const [key, variable] of Object.entries(asking)) if (isTrue(config.get(key, variable))) env[variable] = "False";
  return { ...env, GIT_TERMINAL_PROMPT: "0" };
}
