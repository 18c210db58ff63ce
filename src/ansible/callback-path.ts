import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { FaultError } from "../result/result.ts";
import { type Addition, INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";

const PLUGIN = "playbook_action.py";

/** The variable replaces the user's callback path, so theirs is worked out and ours is added to it. */
export async function callbackPlugin(setUp: SetUp): Promise<Addition> {
  // A file by this name keeps Python from writing bytecode, which under sudo nobody could remove.
  const folder = dirname(setUp.folder.writeTool("callback/__pycache__", ""));
  symlinkSync(join(setUp.assets, "callback", PLUGIN), join(folder, PLUGIN));
  return { env: { ANSIBLE_CALLBACK_PLUGINS: `${await userCallbackPath(setUp)}:${folder}` } };
}

async function userCallbackPath({ env, config, run }: SetUp): Promise<string> {
  if (env.ANSIBLE_CALLBACK_PLUGINS) return env.ANSIBLE_CALLBACK_PLUGINS;
  // Asking Ansible takes longer than the rest of the start-up, so it is asked only if the path may have moved.
  if (config.get("callback_plugins") === undefined && config.get("home") === undefined) {
    return `${env.ANSIBLE_HOME ?? "~/.ansible"}/plugins/callback:/usr/share/ansible/plugins/callback`;
  }
  const program = requireProgram("ansible-config", env, INSTALL_ANSIBLE);
  const plain = { ANSIBLE_PAGER: "cat", PAGER: "cat", ANSIBLE_FORCE_COLOR: "False", ANSIBLE_VERBOSITY: "0" };
  const { stdout, stderr } = await run(program, ["dump", "--type", "base", "--format", "json"], { env: plain });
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
