import type { Source } from "../secrets/private-folder.ts";
import { notFound, resolvePath, statOf } from "./paths.ts";
import { InputProblem } from "./problem.ts";
import { entriesOf } from "./tidy.ts";
import { parseYaml } from "./yaml.ts";

const ASSIGNMENT = /^([\w.-]+)\s*=(.*)$/s;

/** Files, in the order in which they override each other. */
export async function readExtraVars(text: string, directory: string, warn: (text: string) => void): Promise<Source[]> {
  const lines = entriesOf(text);
  const [first] = lines;
  if (first === undefined) return [];
  if (first.startsWith("@") || ASSIGNMENT.test(first)) {
    for (const line of lines) warnOfSecondVariable(line, warn);
    return fromLines(lines, directory);
  }
  const parsed = await parseYaml(text);
  if (parsed === null) return [];
  if (!(parsed instanceof Map)) {
    throw new InputProblem("it is neither a YAML or JSON mapping nor lines of name=value and @file.");
  }
  // Passed as typed, so that Ansible's rules for types and tags apply.
  return [{ name: "extra-vars.yml", content: `${text}\n` }];
}

/** Shows no value, since one may be a secret. */
function warnOfSecondVariable(line: string, warn: (text: string) => void): void {
  const [, first, second] = /^([\w.-]+)=\S* +([a-z_]\w{0,29})=[^=\s]/i.exec(line) ?? [];
  if (!first) return;
  warn(
    `extra_vars: the line "${first}=… ${second}=…" sets only ${first}, to all the rest of the line. ` +
      `For two variables, put "${first}=…" and "${second}=…" on lines of their own. For one, write it as YAML: ${first}: "… ${second}=…".`,
  );
}

function fromLines(lines: string[], directory: string): Source[] {
  const parts: (string | Map<string, unknown>)[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("@")) {
      parts.push(variablesFile(line.slice(1).trim(), directory));
      continue;
    }
    const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) {
      throw new InputProblem(
        `entry ${index + 1} is neither name=value nor @file. For values with several lines, use a YAML mapping.`,
      );
    }
    const last = parts.at(-1);
    const literal = literalText(/^[\w.-]+\s/.test(line) ? value.trimStart() : value);
    if (last instanceof Map) last.set(name, literal);
    else parts.push(new Map([[name, literal]]));
  }
  return parts.map((part, index) =>
    typeof part === "string"
      ? part
      : { name: `extra-vars-${index}.json`, content: JSON.stringify(Object.fromEntries(part)) },
  );
}

/** The JSON form of !unsafe. The YAML tag would not do: since 2.19 it turns "007" into a number. */
function literalText(value: string): unknown {
  return /[{#]/.test(value) ? { __ansible_unsafe: value } : value;
}

function variablesFile(path: string, directory: string): string {
  const absolute = resolvePath(directory, path);
  if (!statOf(absolute)?.isFile()) throw notFound(path, directory);
  return absolute;
}
