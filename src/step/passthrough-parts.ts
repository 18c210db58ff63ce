import { playbookArguments } from "../ansible/arguments.ts";
import { callersDefaults } from "../ansible/environment.ts";
import type { Part } from "../setup/part.ts";
import { ssh } from "../ssh/ssh.ts";

/** These replace the parts that would make Ansible act otherwise than it does for the caller. */
export const PASSTHROUGH_PARTS: Record<string, Part> = {
  defaults: callersDefaults,
  // Unless an input needs the wrapper, host keys and shared connections are left to Ansible.
  ssh(setUp) {
    const { access, fast } = setUp.settings;
    return access.keys.length > 0 || access.knownHosts || fast ? ssh(setUp) : {};
  },
  // The runner adds the options, in the order in which they were typed.
  playbookArguments: (setUp) => playbookArguments({ ...setUp, settings: { ...setUp.settings, options: [] } }),
};
