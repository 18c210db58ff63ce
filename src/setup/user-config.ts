import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { resolvePath, statOf } from "../inputs/paths.ts";
import type { Environment } from "../process/child.ts";

const SETTING = /^([ \t]*([\w.-]+)[ \t]*[=:][ \t]*)(.*?)([ \t]+;.*)?$/gm;

/** The settings that the user has made, so that the action's defaults can give way to them. */
export class UserConfig {
  readonly #env: Environment;
  readonly #values = new Map<string, string>();

  /** `configuration` is the input, which stands in for any file. */
  constructor(env: Environment, directory: string, configuration: string) {
    this.#env = env;
    for (const [, , key = "", value = ""] of (configuration || activeConfigText(env, directory)).matchAll(SETTING)) {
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

export function isTrue(setting: string | undefined): boolean {
  return /^["']?(?:true|yes|on|1|y|t)["']?$/i.test(setting ?? "");
}
