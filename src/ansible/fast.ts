import { availableParallelism, totalmem } from "node:os";
import type { Environment } from "../process/child.ts";
import type { Addition, SetUp } from "../setup/part.ts";

const MEMORY_PER_FORK = 128 * 1024 * 1024;
/** A fork mostly waits for its host. */
const FORKS_PER_CORE = 16;
const MAX_FORKS = 100;
const DEFAULT_FORKS = 5;

interface Tuning {
  key: string;
  /** The first is the one to set. */
  variables: [string, ...string[]];
  value: string;
}

/** An upper bound: Ansible starts no more forks than a play has hosts. */
export function forksFor(cores: number, memory: number): number {
  return Math.max(DEFAULT_FORKS, Math.min(cores * FORKS_PER_CORE, Math.floor(memory / MEMORY_PER_FORK), MAX_FORKS));
}

/** Sets what the user has not. Their options and inventory variables outrank these variables anyway. */
export function fast({ settings, config, say }: SetUp): Addition {
  if (!settings.fast) return {};
  const env: Environment = {};
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const tunings: Tuning[] = [
    { key: "pipelining", variables: ["ANSIBLE_PIPELINING", "ANSIBLE_SSH_PIPELINING"], value: "True" },
    { key: "forks", variables: ["ANSIBLE_FORKS"], value: String(forksFor(availableParallelism(), memory)) },
    // The default of a minute runs out while other hosts have their turn. The step closes them at its end.
    { key: "ssh_args", variables: ["ANSIBLE_SSH_ARGS"], value: "-C -o ControlMaster=auto -o ControlPersist=30m" },
    { key: "internal_poll_interval", variables: ["PLAYBOOK_ACTION_POLL_INTERVAL"], value: "0.01" },
  ];
  const hasForksOption = settings.options.some(({ name }) => name === "--forks");
  const isOwn = ({ key, variables }: Tuning): boolean =>
    config.get(key, ...variables) !== undefined || (key === "forks" && hasForksOption);
  for (const tuning of tunings) {
    if (!isOwn(tuning)) env[tuning.variables[0]] = tuning.value;
    say(`fast: ${tuning.key} ${isOwn(tuning) ? "is left as you set it" : `= ${tuning.value}`}`);
  }
  return { env };
}
