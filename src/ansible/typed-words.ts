import { parseWords } from "../inputs/ansible-options.ts";
import type { Arguments } from "../inputs/playbooks.ts";
import { InputProblem } from "../inputs/problem.ts";

/** What words that go to Ansible unchanged will mean to it. Nothing, if it is going to refuse them. */
export function parseTyped(words: string[]): Arguments {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  try {
    const { options, positionals } = parseWords(words.slice(0, end));
    return { options, playbooks: [...positionals.map(({ word }) => word), ...words.slice(end + 1)] };
  } catch (error) {
    if (error instanceof InputProblem) return { options: [], playbooks: [] };
    throw error;
  }
}
