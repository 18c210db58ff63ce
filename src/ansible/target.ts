import { isAbsolute } from "node:path";
import type { RunSettings } from "../inputs/settings.ts";
import { distinct } from "../result/grouping.ts";
import type { Locate } from "../result/location.ts";
import type { Target } from "../result/result.ts";
import type { Source } from "../secrets/private-folder.ts";

/** What a step is aimed at, in words that are the same on every runner. */
export function targetOf({ inventory, limit, tags, skipTags, options }: RunSettings, locate: Locate): Target {
  const given = (...names: string[]): string[] =>
    options.flatMap(({ name, value }) => (names.includes(name) && value ? [value] : []));
  const listed = (name: string): string[] => given(name).flatMap((value) => value.split(",").map((tag) => tag.trim()));
  const named = (source: Source): string => {
    // Neither the content, which may hold passwords, nor a digest that would let them be guessed.
    if (typeof source !== "string") return "(inline)";
    if (source.includes(",")) return source;
    const path = locate(source);
    return isAbsolute(path) ? "(outside the workspace)" : path;
  };
  return {
    inventory: [...given("--inventory", "--inventory-file"), ...inventory].map(named),
    limit,
    tags: distinct([...tags, ...listed("--tags")]),
    skipTags: distinct([...skipTags, ...listed("--skip-tags")]),
  };
}
