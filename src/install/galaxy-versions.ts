import { dirname, join } from "node:path";
import { satisfies, valid, validRange } from "@renovatebot/pep440";
import { isExact } from "../inputs/galaxy-entries.ts";
import { resolvePath, statOf } from "../inputs/paths.ts";
import type { GalaxyEntry } from "../inputs/settings.ts";
import { FaultError, type Note, warning } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { dependenciesOf, type Found, findIn, type Kind } from "./galaxy-disk.ts";

/** Undefined if there is no telling. */
export function fits({ kind, version: asked }: GalaxyEntry, version: string): boolean | undefined {
  if (asked === "" || asked === "*") return true;
  if (version === "") return undefined;
  // YAML makes a number of an unquoted 1.0.
  if (kind === "role") return version === asked || version === `${asked}.0`;
  const answers = asked.split(",").map((clause) => {
    const [, operator = "", bound = ""] = /^\s*([<>!=]*)\s*(.*?)\s*$/.exec(clause) ?? [];
    if (bound === "*") return true;
    const range = (operator.replace(/^=$/, "") || "==") + bound;
    if (valid(version) && validRange(range)) return satisfies(version, range, { prereleases: true });
    return range.startsWith("==") ? version === bound : undefined;
  });
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

/** A tarball or a folder on this machine, whose content can change under one version. */
export function isLocal({ source }: GalaxyEntry, directory: string): boolean {
  const path = source.replace(/^(?:git\+)?(?:file:\/\/)?/, "").replace(/[#,].*/, "");
  return path !== "" && statOf(resolvePath(directory, path)) !== undefined;
}

/** Whether each dependency among `installed` has one version, from the file or from what depends on it. */
export async function dependenciesAreFixed(entries: GalaxyEntry[], installed: Found[]): Promise<boolean> {
  const has = (list: { kind: Kind; name: string }[], { kind, name }: GalaxyEntry): boolean =>
    list.some((each) => each.kind === kind && each.name === name);
  return (await Promise.all(installed.map(dependenciesOf)))
    .flat()
    .every((each) => isExact(each.version) || has(entries, each) || (each.name !== "" && !has(installed, each)));
}

/** Ansible looks beside each playbook before it looks along `folders`. */
export async function checkLoaded(
  { settings, directory }: SetUp,
  entries: GalaxyEntry[],
  folders: string[],
): Promise<Note[]> {
  const playbooks = settings.playbooks.map((each) => resolvePath(directory, each)).filter(statOf);
  const notes = new Map<string, Note>();
  for (const entry of entries) {
    const { kind, name, version } = entry;
    const beside = playbooks.map((each) => join(dirname(each), `${kind}s`));
    // A role is looked for beside its own playbook, and a collection beside them all.
    const fronts = kind === "role" && beside.length > 0 ? beside.map((each) => [each]) : [beside];
    for (const front of fronts) {
      const found = await findIn(kind, name, [...front, ...folders]);
      const answer = found && fits(entry, found.version);
      if (!found || answer) continue;
      const asked = `The requirements ask for the ${kind} ${name} ${version}, but Ansible`;
      if (answer === false) {
        const message = `${asked} would load ${found.version} from ${found.path}. Remove that copy, or ask for its version.`;
        throw new FaultError("setup_error", message);
      }
      notes.set(found.path, warning(`${asked} loads ${found.path}, whose version could not be checked.`));
    }
  }
  return [...notes.values()];
}
