import { exactPatterns, splitPattern } from "../text/host-patterns.ts";
import { InputProblem } from "./problem.ts";
import { entriesOf } from "./tidy.ts";

/** No pattern needs an unclosed bracket, and Ansible takes quadratic time to parse them. */
const MAX_UNCLOSED_BRACKETS = 100;

function refuseUnclosed(text: string): void {
  if (text.split("[").length - text.split("]").length > MAX_UNCLOSED_BRACKETS) {
    throw new InputProblem(
      `it has more than the limit of ${MAX_UNCLOSED_BRACKETS} opening brackets that are never closed. Close each [ with a ].`,
    );
  }
}

export function readPatterns(text: string): string[] {
  refuseUnclosed(text);
  return entriesOf(text).flatMap(splitPattern);
}

export function readLimit(text: string): string[] {
  if (text === "null") {
    throw new InputProblem(
      "it is null, which stands for a list that was too large for an output, or was dropped from one. Take the hosts from result_file.",
    );
  }
  refuseUnclosed(text);
  if (text.startsWith("[")) return exactPatterns(hostNames(text));
  const patterns = readPatterns(text);
  if (patterns.length === 0)
    throw new InputProblem("it holds no pattern. Leave it empty for every host, or write [] for none.");
  return patterns;
}

function hostNames(json: string): string[] {
  try {
    const names: unknown[] = JSON.parse(json);
    if (names.every((name): name is string => typeof name === "string" && /^.+$/.test(name))) return names;
  } catch {
    // The same advice serves for bad JSON.
  }
  throw new InputProblem('it starts with [ but is not a JSON array of host names, like ["web1","web2"].');
}
