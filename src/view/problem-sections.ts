import { failingProblems } from "../result/problem.ts";
import type { Problem, Result, Validation } from "../result/result.ts";
import { plural } from "../text/words.ts";
import type { Entry, Section, Words } from "./view.ts";

/** What was not known, and what would let it be checked. */
const UNKNOWN: Record<Validation["unknown"][number]["cause"], string> = {
  vault: "A closed vault could define or override any variable. Give `vault_password` to check what depends on it",
  galaxy: "Galaxy content is not installed. Set `requirements` to check what it decides",
  fact: "Facts are not known. With a fact cache of Ansible's, they are used",
  result: "The results of tasks are not known before a run",
  lookup: "Lookups and filters that have an effect are not called, and files that only a run may have are not read",
  limit: "A template was stopped after 5 seconds or 256 MiB",
};

/** For a sentence of the plugin's, which has code between backticks. A text loses the spaces at its ends. */
const wordsOf = (sentence: string): Words =>
  sentence
    .split("`")
    .flatMap((part, at): Words => (at % 2 ? [{ names: [part] }] : part.split(/(^ | $)/).map(spaceOrText)));

const spaceOrText = (text: string): Words[number] => (text.trim() ? { text } : text);

function entryOf({ message, suggestion, via, task, hosts, file, line, certain }: Problem): Entry {
  const remarks: Words[] = [
    ...(suggestion ? [["Did you mean ", { names: [suggestion] }, "?"]] : []),
    ...(via.length > 0 ? [["Through ", { names: [via.join(" → ")] }]] : []),
    ...(task.file ? [["In the task ", { names: [task.name] }]] : []),
    ...(certain ? [] : [["The task may not be reached, or its failure may be handled."]]),
  ];
  return { subject: wordsOf(message), hosts, remarks, places: file ? [{ file, line }] : [] };
}

export function validationSections(result: Result): Section[] {
  const { problems } = result;
  const failing = failingProblems(result);
  const others = problems.filter((each) => !failing.includes(each));
  return [
    { topic: "problem", title: `❌ ${plural(failing.length, "problem")}`, entries: failing.map(entryOf) },
    {
      topic: "problem",
      title: `⚠️ ${plural(others.length, others.every((each) => each.new === false) ? "old problem" : "warning")}`,
      entries: others.map(entryOf),
    },
  ];
}

export function unknownSections({ validation }: Result): Section[] {
  const unknown = (validation?.isGate ? validation.unknown : []).map(
    ({ cause, names }): Words => [UNKNOWN[cause], ...(names.length > 0 ? [": ", { names }] : ["."])],
  );
  return [
    {
      topic: "trouble",
      title: "What could not be checked",
      entries: unknown.map((subject) => ({ subject, hosts: [] })),
    },
  ];
}
