import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { resolvePath, statOf } from "../inputs/paths.ts";
import type { Environment } from "./part.ts";

const SETTING = /^([ \t]*([\w.-]+)[ \t]*[=:][ \t]*)(.*?)([ \t]+;.*)?$/gm;
const PATH_KEY =
  /^(?:home|inventory|library|module_utils|local_tmp|gpg_keyring|\w+_(?:paths?|dir|file|plugins|folder|skeleton|cfg))$/;
/** Named like paths, but they are lists of names, templates, or paths on the host. */
const NOT_LOCAL_PATH =
  /^(?:enable_plugins|vars_plugins_enabled|control_path|async_dir|remote_\w+|display_\w+|show_\w+|use_\w+)$/;

/** The settings that the user has made, so that the action's defaults can give way to them. */
export class UserConfig {
  readonly #env: Environment;
  readonly #values = new Map<string, string>();

  constructor(env: Environment, directory: string) {
    this.#env = { ...env };
    for (const [, , key = "", value = ""] of activeConfigText(env, directory).matchAll(SETTING)) {
      this.#values.set(key.toLowerCase(), value);
    }
  }

  /** The value from the first of `variables` that is set, or else of `key` in any section of ansible.cfg. */
  get(key: string, ...variables: string[]): string | undefined {
    return variables.map((name) => this.#env[name]).find((value) => value !== undefined) ?? this.#values.get(key);
  }
}

/** Ansible reads only the first file that it finds, and passes over a folder that anyone may write to. */
function activeConfigText(env: Environment, directory: string): string {
  const named = env.ANSIBLE_CONFIG ? resolvePath(directory, env.ANSIBLE_CONFIG) : undefined;
  const isShared = ((statOf(directory)?.mode ?? 0) & 0o002) !== 0;
  const candidates = [
    ...(named ? [named, join(named, "ansible.cfg")] : []),
    ...(isShared ? [] : [join(directory, "ansible.cfg")]),
    join(env.HOME ?? homedir(), ".ansible.cfg"),
    "/etc/ansible/ansible.cfg",
  ];
  for (const path of candidates.filter((candidate) => statOf(candidate)?.isFile())) {
    try {
      return readFileSync(path, "utf8").replaceAll("\r", "");
    } catch {
      // Ansible passes over an unreadable file too.
    }
  }
  return "";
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
