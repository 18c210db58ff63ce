import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { FaultError } from "../result/result.ts";
import { commandOf, INSTALL_ANSIBLE, requireProgram, type Workbench } from "../setup/part.ts";
import type { UserConfig } from "../setup/user-config.ts";

const PLUGIN = "playbook_action.py";

/** The variable replaces the user's callback path, so theirs is worked out and ours is added to it. */
export async function addCallbackPlugin(bench: Workbench, config: UserConfig, pluginFolder: string): Promise<void> {
  // A file by this name keeps Python from writing bytecode, which under sudo nobody could remove.
  const folder = dirname(bench.folder.writeTool("callback/__pycache__", ""));
  symlinkSync(join(pluginFolder, PLUGIN), join(folder, PLUGIN));
  bench.env.ANSIBLE_CALLBACK_PLUGINS = `${await userCallbackPath(bench, config)}:${folder}`;
}

async function userCallbackPath(bench: Workbench, config: UserConfig): Promise<string> {
  if (bench.env.ANSIBLE_CALLBACK_PLUGINS) return bench.env.ANSIBLE_CALLBACK_PLUGINS;
  // Asking Ansible takes longer than the rest of the start-up, so it is asked only if the path may have moved.
  if (config.get("callback_plugins") === undefined && config.get("home") === undefined) {
    return `${bench.env.ANSIBLE_HOME ?? "~/.ansible"}/plugins/callback:/usr/share/ansible/plugins/callback`;
  }
  const program = requireProgram("ansible-config", bench.env, INSTALL_ANSIBLE);
  const plain = { ANSIBLE_PAGER: "cat", PAGER: "cat", ANSIBLE_FORCE_COLOR: "False", ANSIBLE_VERBOSITY: "0" };
  const { stdout, stderr } = await bench.runHelper(commandOf(bench, program, ["dump", "--format", "json"], plain));
  try {
    const settings: { name?: string; value: string[] }[] = JSON.parse(stdout.slice(stdout.search(/^\[\s*[{\n]/m)));
    const path = settings.find(({ name }) => name === "DEFAULT_CALLBACK_PLUGIN_PATH");
    if (path) return path.value.join(":");
  } catch {
    // Its own error, below, says more.
  }
  throw new FaultError(
    "setup_error",
    "ansible-config could not read the configuration. Check ansible.cfg.",
    stderr.trim(),
  );
}
