import { FaultError } from "../result/result.ts";
import { INSTALL_ANSIBLE, requireProgram, type SetUp } from "./part.ts";

const SEARCH_PATHS = {
  ANSIBLE_CALLBACK_PLUGINS: {
    name: "DEFAULT_CALLBACK_PLUGIN_PATH",
    keys: ["callback_plugins"],
    below: "plugins/callback",
  },
  ANSIBLE_STRATEGY_PLUGINS: {
    name: "DEFAULT_STRATEGY_PLUGIN_PATH",
    keys: ["strategy_plugins"],
    below: "plugins/strategy",
  },
  ANSIBLE_ROLES_PATH: { name: "DEFAULT_ROLES_PATH", keys: ["roles_path"], below: "roles" },
  ANSIBLE_COLLECTIONS_PATH: {
    name: "COLLECTIONS_PATHS",
    keys: ["collections_path", "collections_paths"],
    below: "collections",
  },
};

/** Each of these variables replaces the user's path, so theirs has to be worked out before one can be added to. */
export async function userSearchPath(
  { env, config, run }: SetUp,
  variable: keyof typeof SEARCH_PATHS,
): Promise<string> {
  const own = env[variable] || env[`${variable}S`];
  if (own) return own;
  const { name, keys, below } = SEARCH_PATHS[variable];
  // Asking Ansible takes longer than the rest of the start-up, so it is asked only if the path may have moved.
  if ([...keys, "home"].every((key) => config.get(key) === undefined)) {
    const folders = [
      env.ANSIBLE_HOME ?? "~/.ansible",
      "/usr/share/ansible",
      ...(below === "roles" ? ["/etc/ansible"] : []),
    ];
    return folders.map((folder) => `${folder}/${below}`).join(":");
  }
  const program = requireProgram("ansible-config", env, INSTALL_ANSIBLE);
  const plain = { ANSIBLE_PAGER: "cat", PAGER: "cat", ANSIBLE_FORCE_COLOR: "False", ANSIBLE_VERBOSITY: "0" };
  const { stdout, stderr } = await run(program, ["dump", "--type", "base", "--format", "json"], { env: plain });
  try {
    const settings: { name?: string; value: string[] }[] = JSON.parse(stdout.slice(stdout.search(/^\[\s*[{\n]/m)));
    const path = settings.find((setting) => setting.name === name);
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
