import { InputProblem, shown } from "./problem.ts";
import { entriesOf } from "./tidy.ts";

const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, "$2");

/** Each entry is a variable's name, or `task: <pattern>`. */
export function readPlanVaries(text: string): string[] {
  const entries = entriesOf(text).flatMap((entry) => {
    const line = unquoted(entry.replace(/^- +/, ""));
    const pattern = /^task *:(.*)/i.exec(line)?.[1];
    if (pattern !== undefined && unquoted(pattern)) return [`task: ${unquoted(pattern)}`];
    const names = line.split(",").map(unquoted).filter(Boolean);
    if (names.every((name) => /^[a-z_]\w*$/i.test(name))) return names;
    throw new InputProblem(`${shown(line)} is not a variable's name. For a task, write "task: " and then its name.`);
  });
  return [...new Set(entries)];
}
