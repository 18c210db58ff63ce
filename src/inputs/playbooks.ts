import { type AnsibleOption, type ParsedWords, parseWords } from "./ansible-options.ts";
import { expandHome, notFound, resolvePath, statOf } from "./paths.ts";
import { InputProblem, shown } from "./problem.ts";
import { splitWords } from "./split-words.ts";
import { entriesOf } from "./tidy.ts";

export interface Arguments {
  playbooks: string[];
  options: AnsibleOption[];
}

const isYamlName = (word: string): boolean => /\.ya?ml$/i.test(word);
const isCollectionPlaybook = (word: string): boolean => /^\w+\.\w+\.[\w.]+$/.test(word) && !isYamlName(word);

/** `installsLater`: Galaxy has yet to run, so a playbook inside a collection need not exist. */
export function readPlaybooks(text: string, directory: string, installsLater: boolean): Arguments {
  const words = entriesOf(text).flatMap((line) => (statOf(resolvePath(directory, line)) ? [line] : splitWords(line)));
  const parsed = parseWords(words);
  const missing = parsed.positionals.find(
    ({ word }) => !isPlaybook(word, directory) && !(installsLater && /(^|\/)(ansible_collections|roles)\//.test(word)),
  );
  if (missing) throw missing.word.includes("=") ? strayArgument(missing) : notAPlaybook(missing.word, directory);
  return toArguments(parsed);
}

export function readOptions(words: string[], directory: string): Arguments {
  const parsed = parseWords(words);
  const stray = parsed.positionals.find(({ word }) => !isYamlName(word) || !isPlaybook(word, directory));
  if (stray) throw strayArgument(stray);
  return toArguments(parsed);
}

function toArguments({ positionals, options }: ParsedWords): Arguments {
  return { playbooks: positionals.map(({ word }) => expandHome(word)), options };
}

function isPlaybook(word: string, directory: string): boolean {
  return statOf(resolvePath(directory, word))?.isFile() ?? isCollectionPlaybook(word);
}

function notAPlaybook(word: string, directory: string): InputProblem {
  const isFolder = statOf(resolvePath(directory, word))?.isDirectory();
  return isFolder ? new InputProblem(`${shown(word)} is a folder. Name a playbook in it.`) : notFound(word, directory);
}

function strayArgument({ word, after }: ParsedWords["positionals"][number]): InputProblem {
  // The rest of a variable, or of a value that lost its quotes, may be a secret.
  const name = /^\w+=/.exec(word)?.[0];
  const what = name ? `"${name}…"` : after === "--extra-vars" ? "a word" : shown(word);
  const fix =
    name || after === "--extra-vars"
      ? 'Put the variables in extra_vars, one name=value on each line, or quote them together: -e "a=1 b=2".'
      : "Quote a value that has spaces, and name playbooks in playbook.";
  return new InputProblem(
    `${what}${after ? ` after ${after}` : ""} is a stray argument, which Ansible would take for a playbook. ${fix}`,
  );
}
