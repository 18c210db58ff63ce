import { collectionEntry, roleEntry } from "./galaxy-entries.ts";
import { contentOfFile, notFound, resolvePath } from "./paths.ts";
import { InputProblem } from "./problem.ts";
import type { GalaxyEntry, Requirements } from "./settings.ts";
import { parseYaml } from "./yaml.ts";

/** A path, or the file's content. Null if it lists nothing, which Galaxy would call an error. */
export async function readRequirements(text: string, directory: string): Promise<Requirements | null> {
  const fromFile = contentOfFile(text, directory);
  if (fromFile === undefined && !/\n|^[-[{]|: /.test(text)) throw notFound(text, directory);
  const content = fromFile ?? text;
  const parsed = await parseYaml(content);
  const kinds = kindsIn(parsed);
  if (kinds.length === 0) return null;
  // Galaxy reads roles only from a file with a YAML extension.
  const usable = fromFile !== undefined && /\.ya?ml$/.test(text);
  return {
    kinds,
    text: content,
    entries: [...(await rolesIn(parsed, directory)), ...entriesIn(parsed, "collections").map(collectionEntry)],
    isPinned: [...entriesIn(parsed, "roles"), ...entriesIn(parsed, "collections")].every(isPinned),
    source: usable ? resolvePath(directory, text) : { name: "requirements.yml", content },
  };
}

/** Galaxy follows `include` one level down. */
async function rolesIn(parsed: unknown, directory: string): Promise<GalaxyEntry[]> {
  const lists = entriesIn(parsed, "roles").map(async (entry) => {
    const included =
      entry instanceof Map && entry.has("include") && contentOfFile(`${entry.get("include")}`, directory);
    return typeof included === "string" ? entriesIn(await parseYaml(included), "roles") : [entry];
  });
  return (await Promise.all(lists)).flat().map(roleEntry);
}

export function entriesIn(parsed: unknown, section: "roles" | "collections"): unknown[] {
  if (parsed instanceof Map) return parsed.get(section) ?? [];
  return section === "roles" && Array.isArray(parsed) ? parsed : [];
}

function isPinned(entry: unknown): boolean {
  const version = entry instanceof Map ? entry.get("version") : String(entry).split(/[,:]/).at(-1);
  const isLocal = entry instanceof Map && ["dir", "subdirs", "file"].includes(entry.get("type"));
  return !isLocal && /^(?:(?:==)? *v?\d+(?:\.\d+)+(?:[-+][\w.]+)?|[0-9a-f]{40})$/.test(String(version));
}

function kindsIn(parsed: unknown): Requirements["kinds"] {
  if (parsed === null) return [];
  // A bare list is the older form, with roles only.
  if (Array.isArray(parsed)) return parsed.length > 0 ? ["role"] : [];
  const isSection = ([name, entries]: [unknown, unknown]): boolean =>
    (name === "roles" || name === "collections") && (entries === null || Array.isArray(entries));
  if (!(parsed instanceof Map) || ![...parsed].every(isSection)) {
    throw new InputProblem("it must be a list of roles, or a mapping with lists under roles and collections.");
  }
  return (["role", "collection"] as const).filter((kind) => parsed.get(`${kind}s`)?.length > 0);
}
