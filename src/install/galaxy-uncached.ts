// Without the cache, content lands on the user's own path, where later steps look for it, unless that would replace something.
import { cpSync, rmSync } from "node:fs";
import { isExact } from "../inputs/galaxy-entries.ts";
import type { GalaxyEntry, Requirements } from "../inputs/settings.ts";
import type { GalaxyContent } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { allIn, type Found, findIn, type Kind, placeOf } from "./galaxy-disk.ts";
import { listedCollections, ownFolder, runGalaxy } from "./galaxy-run.ts";
import { fits, isLocal } from "./galaxy-versions.ts";

export interface Installed {
  galaxy: GalaxyContent[];
  /** The step's own folder has to come first on the search path. */
  isOwn: boolean;
}

export async function installUncached(
  setUp: SetUp,
  requirements: Requirements,
  kind: Kind,
  folders: string[],
): Promise<Installed> {
  const entries = requirements.entries.filter((entry) => entry.kind === kind);
  const there = await Promise.all(entries.map(({ name }) => findIn(kind, name, folders)));
  const present = there.flatMap((each) => each ?? []);
  const suitable = entries.filter((entry, at) => willDo(entry, there[at], setUp.directory));
  if (suitable.length === entries.length) {
    setUp.say(`The ${kind}s are already installed.`);
    return { galaxy: present, isOwn: false };
  }
  const [first = ""] = folders;
  if (kind === "collection" && suitable.length === present.length) {
    const absent = entries.filter((_, at) => !there[at]);
    const galaxy = await withoutOverwriting(setUp, requirements, absent, first);
    const untouched = present.filter(({ name }) => !galaxy?.some((each) => each.name === name));
    if (galaxy) return { galaxy: [...galaxy, ...untouched], isOwn: false };
  }
  const galaxy = await runGalaxy(setUp, requirements, kind);
  const isShared = await share(setUp, galaxy, folders);
  if (isShared) rmSync(ownFolder(setUp, kind), { recursive: true, force: true });
  else setUp.say(`This step uses its own copy of the ${kind}s, and leaves those that were installed as they are.`);
  return { galaxy, isOwn: !isShared };
}

/** Collections that came with Ansible need no download. Undefined if Galaxy would have to write among the user's own. */
async function withoutOverwriting(
  setUp: SetUp,
  requirements: Requirements,
  absent: GalaxyEntry[],
  first: string,
): Promise<GalaxyContent[] | undefined> {
  const names = absent.map(({ name }) => name);
  if ((await allIn("collection", first)).length === 0) {
    const installed = await runGalaxy(setUp, requirements, "collection", first);
    const rest = names.filter((name) => name && !installed.some((each) => each.name === name));
    return [...installed, ...(await listedCollections(setUp, rest))];
  }
  if (names.includes("")) return undefined;
  const listed = await listedCollections(setUp, names);
  return absent.every((entry, at) => listed[at]?.version && fits(entry, listed[at].version)) ? listed : undefined;
}

function willDo(entry: GalaxyEntry, found: Found | undefined, directory: string): boolean {
  if (!found || !fits(entry, found.version)) return false;
  // A branch moves, and so does a repository or a URL with no version.
  const moves = entry.kind === "role" && !isExact(entry.version) && (entry.version !== "" || entry.source !== "");
  return !moves && !isLocal(entry, directory);
}

/** Copies what is missing to the user's path, unless it would sit there beside a wrong dependency. True if all was copied. */
async function share({ debug }: SetUp, installed: Found[], folders: string[]): Promise<boolean> {
  const there = await Promise.all(installed.map(({ kind, name }) => findIn(kind, name, folders)));
  if (there.some((found, at) => found && found.version !== installed[at]?.version)) return false;
  const missing = installed.filter((_, at) => !there[at]);
  try {
    for (const { kind, name, path } of missing) {
      cpSync(path, placeOf(kind, name, folders[0] ?? ""), { recursive: true, verbatimSymlinks: true, force: false });
    }
  } catch (error) {
    debug(() => `The search path could not be written to: ${error}`);
    return false;
  }
  return missing.length === installed.length;
}
