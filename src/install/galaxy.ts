import { resolvePath } from "../inputs/paths.ts";
import type { Requirements } from "../inputs/settings.ts";
import { distinct } from "../result/grouping.ts";
import { credentialsIn } from "../secrets/names.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { userSearchPath } from "../setup/search-paths.ts";
import { installCached } from "./galaxy-cache.ts";
import { PATH_VARIABLE } from "./galaxy-disk.ts";
import { ownFolder } from "./galaxy-run.ts";
import { installUncached } from "./galaxy-uncached.ts";
import { checkLoaded } from "./galaxy-versions.ts";

export async function installRequirements(setUp: SetUp, requirements: Requirements): Promise<Addition> {
  const sources = [requirements.text, ...requirements.entries.map(({ source }) => source)];
  for (const secret of credentialsIn(sources.join(" "))) setUp.redactor.addLikelySecret(secret);
  const { galaxy, notes } = setUp.settings.cache ? await installCached(setUp, requirements) : { galaxy: [], notes: [] };
  const env: Record<string, string> = {};
  for (const kind of requirements.kinds) {
    const path = await userSearchPath(setUp, PATH_VARIABLE[kind]);
    const folders = path.split(":").map((folder) => resolvePath(setUp.directory, expanded(folder, setUp)));
    const uncached = setUp.settings.cache ? undefined : await installUncached(setUp, requirements, kind, folders);
    galaxy.push(...(uncached?.galaxy ?? []));
    if (uncached?.isOwn ?? true) {
      folders.unshift(ownFolder(setUp, kind));
      env[PATH_VARIABLE[kind]] = `${folders[0]}:${path}`;
    }
    const entries = requirements.entries.filter((entry) => entry.kind === kind);
    notes.push(...(await checkLoaded(setUp, entries, folders)));
  }
  const versions = distinct(galaxy.map(({ kind, name, version }) => ({ kind, name, version })));
  return {
    env,
    galaxy: versions.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)),
    notes: () => notes,
  };
}

/** Ansible expands variables in a path. */
function expanded(folder: string, { env }: SetUp): string {
  return folder.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare, braced) => env[bare ?? braced] ?? whole);
}
