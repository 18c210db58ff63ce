import { InputProblem } from "./problem.ts";

const WITH_VALUE = [
  "--become-method",
  "--become-pass-file",
  "--become-password-file",
  "--become-user",
  "--conn-pass-file",
  "--connection",
  "--connection-password-file",
  "--extra-vars",
  "--forks",
  "--inventory",
  "--inventory-file",
  "--key-file",
  "--limit",
  "--module-path",
  "--private-key",
  "--scp-extra-args",
  "--sftp-extra-args",
  "--skip-tags",
  "--ssh-common-args",
  "--ssh-extra-args",
  "--start-at-task",
  "--tags",
  "--timeout",
  "--user",
  "--vault-id",
  "--vault-pass-file",
  "--vault-password-file",
];
export const LISTING_OPTIONS = ["--syntax-check", "--list-hosts", "--list-tags", "--list-tasks", "--help", "--version"];
const WITHOUT_VALUE = [
  ...LISTING_OPTIONS,
  "--ask-become-pass",
  "--ask-pass",
  "--ask-vault-pass",
  "--ask-vault-password",
  "--become",
  "--check",
  "--diff",
  "--flush-cache",
  "--force-handlers",
  "--step",
  "--verbose",
];
const LONG_OPTIONS = [...WITH_VALUE, ...WITHOUT_VALUE];
const SHORT_OPTIONS: Record<string, string> = {
  b: "--become",
  C: "--check",
  c: "--connection",
  D: "--diff",
  e: "--extra-vars",
  f: "--forks",
  h: "--help",
  i: "--inventory",
  J: "--ask-vault-pass",
  K: "--ask-become-pass",
  k: "--ask-pass",
  l: "--limit",
  M: "--module-path",
  T: "--timeout",
  t: "--tags",
  u: "--user",
  v: "--verbose",
};

export interface AnsibleOption {
  /** The full long name, where the option is known. */
  name: string;
  value?: string;
  /** What to pass on. */
  words: string[];
}

export interface ParsedWords {
  options: AnsibleOption[];
  /** Each with the name of the option that it follows. */
  positionals: { word: string; after: string | undefined }[];
}

/** Reads words as ansible-playbook's own parser would, so that none can take an argument that the action adds. */
export function parseWords(words: string[]): ParsedWords {
  const parsed: ParsedWords = { options: [], positionals: [] };
  const rest = words.toReversed();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    if (word === "--")
      throw new InputProblem('"--" would make Ansible take the arguments after it for playbooks. Remove it.');
    if (!isOption(word)) parsed.positionals.push({ word, after: parsed.options.at(-1)?.name });
    else parsed.options.push(...takeOptions(word, rest));
  }
  return parsed;
}

/** The options in one word. A value is taken from the end of `rest`. */
export function takeOptions(word: string, rest: string[]): AnsibleOption[] {
  return word.startsWith("--") ? [longOption(word, rest)] : shortOptions(word, rest);
}

export const isAnsibleOption = (name: string): boolean => LONG_OPTIONS.includes(name);

const isOption = (word: string): boolean => /^-./.test(word);

function longOption(word: string, rest: string[]): AnsibleOption {
  const [typed = word, value] = word.split(/=(.*)/s);
  // Ansible accepts any abbreviation that is unambiguous.
  const candidates = LONG_OPTIONS.includes(typed) ? [typed] : LONG_OPTIONS.filter((name) => name.startsWith(typed));
  const shortest = candidates[0] ?? typed;
  const name = candidates.every((candidate) => candidate.startsWith(shortest)) ? shortest : typed;
  if (value !== undefined) return { name, value, words: [word] };
  const next = rest.at(-1);
  const mayTakeNext = !LONG_OPTIONS.includes(name) && next !== undefined && !isOption(next);
  return WITH_VALUE.includes(name) || mayTakeNext ? withNextWord(name, word, rest) : { name, words: [word] };
}

function shortOptions(word: string, rest: string[]): AnsibleOption[] {
  const name = SHORT_OPTIONS[word.charAt(1)];
  const attached = word.slice(2);
  if (!name) return [{ name: word.slice(0, 2), words: [word] }];
  if (WITH_VALUE.includes(name)) {
    return [attached ? { name, value: attached.replace(/^=/, ""), words: [word] } : withNextWord(name, word, rest)];
  }
  return [{ name, words: [word.slice(0, 2)] }, ...(attached ? shortOptions(`-${attached}`, rest) : [])];
}

function withNextWord(name: string, word: string, rest: string[]): AnsibleOption {
  const value = rest.pop();
  if (value === undefined || (isOption(value) && !value.includes(" "))) {
    throw new InputProblem(`${word} needs a value. If an expression gives it, check that it is not empty.`);
  }
  // Joined, or Ansible would take a value such as "-o Port=22" for an option.
  return { name, value, words: isOption(value) ? [`${name}=${value}`] : [word, value] };
}
