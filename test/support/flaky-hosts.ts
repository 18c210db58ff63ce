import { localHosts } from "./action.ts";
import { read } from "./folders.ts";

export const visit = {
  name: "Visit",
  raw: "echo {{ inventory_hostname }} >> visits",
  delegate_to: "localhost",
  changed_when: false,
};
export const visits = (run) => read(run.workspace, "visits").trim().split("\n").sort().join(" ");
export const reach = { raw: "true", changed_when: false };

/** Local hosts, and one whose ssh fails the first `times` times. */
export const withFlaky = (times, ...hosts) => ({
  files: {
    "hosts.ini": `flaky ansible_ssh_executable=./ssh\n${localHosts(...hosts)}`,
    ssh: `#!/bin/sh\necho >> tries\n[ $(wc -l < tries) -gt ${times} ] || exit 255\n`,
  },
});
