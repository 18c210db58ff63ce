import { resolve } from "node:path";
import type { Addition, SetUp } from "../setup/part.ts";
import { SETTING } from "../setup/user-config.ts";

const PATH_KEY =
  /^(?:home|inventory|library|module_utils|local_tmp|gpg_keyring|\w+_(?:paths?|dir|file|plugins|folder|skeleton|cfg))$/;
/** Named like paths, but they are lists of names, templates, or paths on the host. */
const NOT_LOCAL_PATH =
  /^(?:enable_plugins|vars_plugins_enabled|control_path|async_dir|remote_\w+|display_\w+|show_\w+|use_\w+)$/;

export function configuration({ settings, directory, folder }: SetUp): Addition {
  if (!settings.configuration) return {};
  const content = `${withAbsolutePaths(settings.configuration, directory)}\n`;
  return { env: { ANSIBLE_CONFIG: folder.write({ name: "ansible.cfg", content }) } };
}

/** Ansible resolves relative paths against the file's own folder, which for `configuration` is a private one. */
export function withAbsolutePaths(configuration: string, directory: string): string {
  const absolute = (path: string): string => (/^(?:[/~$]|\{\{|$)/.test(path) ? path : resolve(directory, path));
  return configuration.replace(SETTING, (line, head: string, typedKey: string, value: string) => {
    const key = typedKey.toLowerCase();
    if (!PATH_KEY.test(key) || NOT_LOCAL_PATH.test(key) || /^(?:true|false|yes|no)$/i.test(value)) return line;
    const separator = key === "inventory" ? "," : ":";
    const paths = value.replace(/^(["'])(.*)\1$/, "$2").split(separator);
    return head + paths.map((path) => absolute(path.trim())).join(separator);
  });
}
