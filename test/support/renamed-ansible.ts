import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ansiblePython } from "./action.ts";
import { filesUnder, folderWith, read, root } from "./folders.ts";

const python = ansiblePython();
const ask = (...args) => execFileSync(python, ["-B", ...args], { encoding: "utf8" }).trim();
const installed = ask("-c", "import ansible; print(ansible.__path__[0])");
const sources = filesUnder(installed)
  .filter((path) => path.endsWith(".py"))
  .map((path) => [path.slice(installed.length), read(path)]);

/** These have no underscore, but are no part of Ansible's API for plugins either. */
const UNDOCUMENTED = `IncludedFile PlaybookExecutor WorkerProcess ansible_pos clean_copy clear_caches
  decrypt_and_get_vault_id discover_interpreter load_from_file parse_source parse_sources results_thread_main
  send_callback set_custom_stats split_host_pattern update_custom_stats`;
const wordOf = (name) => new RegExp(`\\b${name}\\b`, "g");

/** Each that the plugin's internals/ uses and this Ansible has. */
export const PRIVATE_NAMES = `${ask(join(root, "test/plugin/private_names.py"))} ${UNDOCUMENTED}`
  .split(/\s+/)
  .filter((name) => sources.some(([, text]) => wordOf(name).test(text)));

/** A PATH whose ansible-playbook is a copy of the installed one, with the name changed throughout. */
export function pathWithRenamed(name) {
  const folder = folderWith({
    "bin/ansible-playbook": `#!${python}
import os, sys
sys.path.insert(0, os.path.dirname(sys.path[0]))
from ansible.cli.playbook import main
main()
`,
  });
  execFileSync("cp", ["-RLp", installed, join(folder, "ansible")]);
  const renamed = (text) => text.replace(wordOf(name), `${name}_moved`);
  // A module can have the name too.
  for (const [path, text] of sources.filter(([path, text]) => wordOf(name).test(`${path} ${text}`)))
    writeFileSync(join(folder, "ansible", renamed(path)), renamed(text));
  return `${join(folder, "bin")}:${process.env.PATH}`;
}
