// Pure. Only today's Galaxy content is installed. This lists the cases in which it is also what the old commit had.
import { isExact } from "../inputs/galaxy-entries.ts";
import type { GalaxyEntry } from "../inputs/settings.ts";

/** An entry of a requirements file. */
export interface Listed extends GalaxyEntry {
  /** All of it, since a key such as `scm` or `source` also decides what is installed. */
  written: string;
}

export interface Installed {
  name: string;
  version: string;
  dependencies: GalaxyEntry[];
}

/** The names in `installed` that stand for the old ones. All three lists are of one kind: roles, or collections. */
export function unchangedNames(before: Listed[], now: Listed[], installed: Installed[]): Set<string> {
  const named = (entries: Listed[], name: string): Listed[] => entries.filter((entry) => entry.name === name);
  const written = (entries: Listed[]): string => entries.map((entry) => entry.written).join("\n");
  const pinned = installed.filter(({ name, version }) => {
    const entries = named(now, name);
    const isSame = written(entries) === written(named(before, name));
    return entries.length > 0 && isSame && entries.every((entry) => pins(entry, version));
  });

  // A dependency that no file lists is fixed by an exact version in what is itself fixed. The set grows as it is walked.
  const fixed = new Set(pinned);
  const isListed = (name: string): boolean => [...before, ...now].some((entry) => entry.name === name);
  let areAllFixed = written(before) === written(now) && now.every(({ name }) => pinned.some((it) => it.name === name));
  for (const { dependencies } of fixed) {
    for (const entry of dependencies.filter(({ name }) => !isListed(name))) {
      const found = installed.find(({ name }) => name === entry.name);
      if (found && pins(entry, found.version)) fixed.add(found);
      else areAllFixed = false;
    }
  }
  // Galaxy gives a role the version that is asked for first, perhaps by another role's old version. It meets every
  // collection's demand, but a collection from Git or a URL has no name here, and could be any of them.
  const dependenciesHold = now[0]?.kind === "role" ? areAllFixed : !isListed("");
  return new Set([...(dependenciesHold ? fixed : pinned)].map(({ name }) => name));
}

function pins({ kind, version, source }: GalaxyEntry, installed: string): boolean {
  const asked = kind === "collection" ? version.replace(/^=+ */, "") : version;
  if (!isExact(version) || asked !== installed) return false;
  if (source === "") return true;
  // An archive's version is only a label, unless it is a part of its address.
  if (/\.(?:tar(?:\.\w+)?|tgz)(?:\?.*)?$/.test(source)) return /^https?:/.test(source) && source.includes(asked);
  // In a repository, 2.4 is as likely to be a branch as a tag.
  return /^git[+@:]|\.git$|^https:\/\/github\.com\//.test(source) && /^(?:[0-9a-f]{40}$|v?\d+\.\d+\.\d+)/.test(asked);
}
