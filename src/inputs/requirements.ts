import { contentOfFile, notFound, resolvePath } from "./paths.ts";
import { InputProblem } from "./problem.ts";
import type { Requirements } from "./settings.ts";
import { parseYaml } from "./yaml.ts";

/** A path, or the file's content. Null if it lists nothing, which Galaxy would call an error. */
export async function readRequirements(text: string, directory: string): Promise<Requirements | null> {
  const fromFile = contentOfFile(text, directory);
  if (fromFile === undefined && !/\n|^[-[{]|: /.test(text)) throw notFound(text, directory);
  const kinds = kindsIn(await parseYaml(fromFile ?? text));
  if (kinds.length === 0) return null;
  // Galaxy reads roles only from a file with a YAML extension.
  const usable = fromFile !== undefined && /\.ya?ml$/.test(text);
  return {
    kinds,
    source: usable ? resolvePath(directory, text) : { name: "requirements.yml", content: fromFile ?? text },
  };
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
