import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import { realPathOf, statOf } from "../../inputs/paths.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { Deployment } from "../../stage/stage.ts";
import type { PlanSetting } from "./recorder.ts";

/** The step's private folders, the links to them, and Ansible's temporary files. */
const THROWAWAY = /(?:\/[\w./-]*\/|\.)play-[0-9a-f]{12}|ansible-(?:local|tmp)-[\w.-]+(?:\/tmp\w+)?/g;

export function planSettingFor({ settings, target, locate, workspace, temp, redactor }: Deployment): PlanSetting {
  const { run, directory } = settings;
  const digests = new Map<string, string>();
  let folders: [path: RegExp, name: string][] | undefined;
  return {
    playbooks: run.playbooks.map((playbook) => (statOf(resolve(directory, playbook)) ? locate(playbook) : playbook)),
    inventory: target.inventory,
    withDiffs: undefined,
    portable(text) {
      folders ??= namedFolders({
        "(workspace)": workspace,
        "(temp)": temp,
        "(ansible home)": join(process.env.HOME ?? "/", ".ansible"),
      });
      return folders.reduce((rest, [path, name]) => rest.replace(path, name), text.replace(THROWAWAY, "(throwaway)"));
    },
    digestOfPath(path) {
      const digest = digests.get(path) ?? digestOfPath(path, redactor);
      digests.set(path, digest);
      return digest;
    },
  };
}

/** Innermost first. `/` and `/tmp` are the hosts' own as well, and stay. */
function namedFolders(folders: Record<string, string>): [RegExp, string][] {
  return Object.entries(folders)
    .flatMap(([name, path]) => [resolve(path), realPathOf(path)].map((each) => [each, name] as const))
    .filter(([path]) => path !== "/" && path !== "/tmp")
    .sort(([a], [b]) => b.length - a.length)
    .map(([path, name]) => [new RegExp(`${path.replace(/[^\w/]/g, "\\$&")}(?![\\w.-])`, "g"), name]);
}

/** Under sudo, Ansible can read what this process cannot. */
function openIfAllowed(file: string): number | undefined {
  try {
    return openSync(file, "r");
  } catch {
    return undefined;
  }
}

function digestOfPath(path: string, redactor: Redactor): string {
  const hash = createHash("sha256");
  const names = statOf(path)?.isDirectory() ? readdirSync(path, { recursive: true, encoding: "utf8" }) : [""];
  const chunk = Buffer.allocUnsafe(2 ** 16);
  // A checkout's own files differ from one clone to the next.
  for (const name of names.filter((each) => !/(?:^|\/)(?:\.git|__pycache__)(?:\/|$)/.test(each)).sort()) {
    const file = join(path, name);
    const fd = statOf(file)?.isFile() ? openIfAllowed(file) : undefined;
    hash.update(`\0${name}\0`);
    if (fd === undefined) continue;
    const redacting = redactor.stream();
    for (let length = readSync(fd, chunk); length > 0; length = readSync(fd, chunk))
      hash.update(redacting.push(chunk.subarray(0, length)));
    hash.update(redacting.flush());
    closeSync(fd);
  }
  return hash.digest("hex");
}
