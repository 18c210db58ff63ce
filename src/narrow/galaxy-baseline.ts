// Reads the requirements at both commits, and what is installed, for `unchangedNames` to judge.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { TrackedFiles } from "../github/tracked-files.ts";
import { collectionEntry, roleEntry } from "../inputs/galaxy-entries.ts";
import { realPathOf } from "../inputs/paths.ts";
import { entriesIn } from "../inputs/requirements.ts";
import type { Requirements } from "../inputs/settings.ts";
import { parseYaml } from "../inputs/yaml.ts";
import { allIn, dependenciesOf, type Kind } from "../install/galaxy-disk.ts";
import { remembered } from "../text/remembered.ts";
import { type Listed, unchangedNames } from "./galaxy-pins.ts";

/** What an earlier step may have installed. A role's own files can have such a name too. */
const isRequirements = (file: string): boolean =>
  /requirements.*\.ya?ml$/.test(file) && !/(?:^|\/)(?:tasks|handlers|defaults|templates|files|\w*vars)\//.test(file);

interface Content {
  kind: Kind;
  name: string;
  /** The folder that it was installed into. */
  folder: string;
}

/**
 * Says which of `files`, all absolute, are in an installed role or collection that stands for the old commit's.
 * `directory` and `requirements` are the step's.
 */
export async function unchangedGalaxyFiles(
  files: string[],
  [old, now]: [TrackedFiles, TrackedFiles],
  directory: string,
  requirements: Requirements | null,
): Promise<(file: string) => boolean> {
  const fromRoot = (path: string): string => relative(now.root, realPathOf(resolve(directory, path)));
  const listedBy = remembered((isOwn: boolean) =>
    Promise.all(
      [old, now].map((tree) => {
        const found = tree.files?.filter(isRequirements) ?? [];
        // Galaxy looks for an include in the folder that it was started in, and an earlier step's is not known.
        if (!isOwn) return listedIn(tree, found, (file) => [fromRoot("."), "", dirname(file)]);
        // Git has no old version of requirements that are given inline.
        const source = requirements?.source;
        return typeof source === "string" ? listedIn(tree, [fromRoot(source)], () => [fromRoot(".")]) : undefined;
      }),
    ),
  );
  const namesIn = remembered((kind: Kind) =>
    remembered(async (folder: string): Promise<Set<string>> => {
      const all = await allIn(kind, folder);
      // An entry with no name could have brought anything.
      const isOwn = requirements?.entries.some(
        (entry) => entry.kind === kind && (entry.name === "" || all.some(({ name }) => name === entry.name)),
      );
      const [before, today] = await listedBy(isOwn ?? false);
      if (!before || !today) return new Set();
      const ofKind = (entries: Listed[]): Listed[] => entries.filter((entry) => entry.kind === kind);
      const installed = all.map(async (found) => ({ ...found, dependencies: await dependenciesOf(found) }));
      return unchangedNames(ofKind(before), ofKind(today), await Promise.all(installed));
    }),
  );
  const contentOf: (path: string) => Content | undefined = remembered((path) =>
    path === "/" ? undefined : (contentAt(path) ?? contentOf(dirname(path))),
  );
  const unchanged = new Set<string>();
  for (const file of new Set(files)) {
    const content = contentOf(file);
    if (content && (await namesIn(content.kind)(content.folder)).has(content.name)) unchanged.add(realPathOf(file));
  }
  return (file) => unchanged.has(realPathOf(file));
}

/** Known by the files that Galaxy leaves. A copy that someone works on has none, and can change with no new version. */
function contentAt(path: string): Content | undefined {
  const [name, parent] = [basename(path), dirname(path)];
  if (basename(dirname(parent)) === "ansible_collections" && existsSync(join(path, "MANIFEST.json")))
    return { kind: "collection", name: `${basename(parent)}.${name}`, folder: dirname(parent) };
  return existsSync(join(path, "meta/.galaxy_install_info")) ? { kind: "role", name, folder: parent } : undefined;
}

/** Undefined if a file cannot be read, or is not in Git: it could list anything. */
async function listedIn(
  { root, files }: TrackedFiles,
  lists: string[],
  includeFolders: (list: string) => string[],
): Promise<Listed[] | undefined> {
  const tracked = new Set(files);
  const read = async (file: string): Promise<unknown> => {
    const path = realPathOf(resolve(root, file));
    if (!tracked.has(relative(root, path))) throw new Error(`${file} is not in Git`);
    return parseYaml(readFileSync(path, "utf8"), "failsafe");
  };
  const withIncluded = async (entry: unknown, list: string): Promise<unknown[]> => {
    if (!(entry instanceof Map && entry.has("include"))) return [entry];
    const places = new Set(includeFolders(list).map((folder) => resolve(root, folder, `${entry.get("include")}`)));
    const found = [...places].filter((path) => existsSync(path));
    if (found.length === 0) throw new Error(`an include of ${list} is missing`);
    return (await Promise.all(found.map(read))).flatMap((parsed) => entriesIn(parsed, "roles"));
  };
  const listed: Listed[] = [];
  try {
    for (const list of lists) {
      const parsed = await read(list);
      for (const entry of entriesIn(parsed, "roles"))
        for (const role of await withIncluded(entry, list)) listed.push({ ...roleEntry(role), written: textOf(role) });
      for (const entry of entriesIn(parsed, "collections"))
        listed.push({ ...collectionEntry(entry), written: textOf(entry) });
    }
  } catch {
    return undefined;
  }
  return listed;
}

const textOf = (entry: unknown): string => JSON.stringify(entry instanceof Map ? [...entry].sort() : entry);
