// Whether Ansible gets a terminal, and the options that cannot work without a person at one.
import type { AnsibleOption } from "./ansible-options.ts";
import { InputProblem, shown } from "./problem.ts";
import type { InputReader } from "./reader.ts";
import { boolean } from "./scalars.ts";
import type { RunSettings } from "./settings.ts";

const INSTEAD_OF_ASKING: Record<string, string> = {
  "--ask-become-pass": "set become_password",
  "--ask-pass": "set ssh_password",
  "--ask-vault-pass": "set vault_password",
  "--ask-vault-password": "set vault_password",
  "--vault-id": "set vault_password or vault_ids",
  "--step": "pick tasks with tags, or use pause tasks with answers",
};

export function readTerminal(inputs: InputReader, hasAnswers: boolean, attended: boolean): RunSettings["terminal"] {
  const choice = inputs.read("tty", ttyChoice, "auto");
  if (choice === false && hasAnswers)
    inputs.reject(
      "answers",
      "answers are typed into a terminal, and tty: false turns the terminal off. Remove tty: false.",
    );
  if (choice !== "auto") return choice ? "needed" : "none";
  if (hasAnswers) return "needed";
  return attended ? "preferred" : "none";
}

function ttyChoice(text: string): boolean | "auto" {
  try {
    return text.toLowerCase() === "auto" ? "auto" : boolean(text);
  } catch {
    throw new InputProblem(`${shown(text)} is not known. Use auto, true or false.`);
  }
}

export function rejectQuestions(inputs: InputReader, options: AnsibleOption[]): void {
  for (const { name, value = "" } of options) {
    const instead = INSTEAD_OF_ASKING[name];
    if (!instead || (name === "--vault-id" && !/(^|@)prompt(_ask_vault_pass)?$/.test(value))) continue;
    inputs.reject(
      "options",
      `${name} waits for someone to type an answer, which nobody can do in this run. Remove it and ${instead}.`,
    );
  }
}
