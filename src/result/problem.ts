// A reason why a task fails on a host whenever it is reached there.
import { listOf, plural } from "../text/words.ts";
import { short } from "./clauses.ts";
import { placeText } from "./location.ts";
import type { Problem, Result } from "./result.ts";

export type { Problem, Validation } from "./result.ts";

/** With `compare_with` it is the new ones that fail a step, and otherwise the certain ones. */
export const isFailing = ({ certain, new: isNew }: Problem): boolean => isNew ?? certain;

/** Those that are errors in this step. A plan alone only warns. */
export const failingProblems = ({ problems, validation }: Result): Problem[] =>
  validation?.isGate ? problems.filter(isFailing) : [];

export function problemText({ message, suggestion, hosts, via }: Problem): string {
  const through = via.length > 0 ? `, through ${via.join(" → ")}` : "";
  const on = hosts.length > 0 ? ` on ${listOf(hosts, 5, short)}` : "";
  return `${message}${on && /[:.]\s/.test(message) ? `,${on}` : on}${through}${suggestion ? `; did you mean \`${suggestion}\`?` : "."}`;
}

/** For a step that they fail. */
export function problemsSentence(result: Result): string {
  const [first, second] = failingProblems(result);
  if (!first) return "";
  const where = first.file ? `${placeText(first)}: ` : "";
  return `${problemsClause(result)}${second ? ", such as this" : ""}. ${where}${problemText(first)}`;
}

export const problemsClause = (result: Result): string =>
  `${plural(failingProblems(result).length, result.validation?.comparedWith ? "new problem" : "problem")} would fail the run`;

export function checkedSentence({ problems, validation }: Result): string {
  if (!validation) return "";
  const { hosts, checked, partly, comparedWith } = validation;
  const found =
    problems.length > 0
      ? `${plural(problems.length, comparedWith ? "old problem" : "possible problem")}`
      : "no problem";
  const share = checked > 0 ? `, ${Math.floor((100 * (checked - partly)) / checked)}% of them in full` : "";
  return `Found ${found} in ${plural(checked, "task")} over ${plural(hosts.length, "host")}${share}.`;
}
