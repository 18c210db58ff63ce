import { resolve } from "node:path";
import { type AnsibleOption, isAnsibleOption, takeOptions } from "../inputs/ansible-options.ts";
import { INPUT_NAMES, type InputName, type RawInputs, SECRET_INPUTS } from "../inputs/names.ts";
import { readText, statOf } from "../inputs/paths.ts";
import { InputProblem } from "../inputs/problem.ts";
import { directoryOf } from "../inputs/read-settings.ts";
import { splitWords } from "../inputs/split-words.ts";
import { assignmentsIn } from "../inputs/variables-word.ts";
import { type Definition, flagOf, isSwitch, variableOf } from "./definition.ts";
import { passwordsNamedIn } from "./password-files.ts";

/** Ansible's short options and abbreviations that mean an input. */
const INPUT_BY_OPTION: Record<string, InputName> = { "--inventory": "inventory", "--limit": "limit", "--tags": "tags" };
const OWN_SWITCHES = ["--help", "--version", "--report", "--debug", "--detailed-exit-code", "--passthrough"];
const OWN_FLAGS_WITH_VALUES = ["--json", "--summary-file"];
const SWITCH_VALUE = /^(?:true|false|yes|no|on|off|1|0|auto)$/i;

/** These may hold secrets, so they can also come from a file or the environment. */
const PRIVATE_INPUTS: InputName[] = [...SECRET_INPUTS, "answers"];

export interface CommandLine {
  raw: RawInputs;
  switches: Set<string>;
  values: Map<string, string>;
  /** With --passthrough, all the words that are not this command's own. */
  typed: string[] | undefined;
}

/** Throws an InputProblem that quotes no value. */
export function parseCommandLine(argv: string[], definition: Definition, env: NodeJS.ProcessEnv): CommandLine {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const parser = new Parser(argv.slice(0, end), definition);
  const { raw } = parser.readAll();
  if (parser.typed) parser.typed.push(...argv.slice(end));
  else raw.ansibleArguments.push(...argv.slice(end + 1));
  for (const name of PRIVATE_INPUTS) raw[name] ??= env[variableOf(name)];
  const passwords = passwordsNamedIn(parser.typed ?? [], directoryOf(raw, process.cwd()));
  if (passwords.length > 0) raw.redact = [raw.redact ?? "", ...passwords].join("\n");
  if (raw.comment || raw.approved_plan) raw.github_token ??= env.GITHUB_TOKEN;
  return parser;
}

class Parser implements CommandLine {
  readonly raw: RawInputs & Required<Pick<RawInputs, "ansibleArguments" | "variables">> = {
    ansibleArguments: [],
    variables: [],
  };
  readonly switches = new Set<string>();
  readonly values = new Map<string, string>();
  readonly typed: string[] | undefined;
  /** Last word first. */
  readonly #rest: string[];
  readonly #inputs: Definition["inputs"];

  constructor(words: string[], { inputs }: Definition) {
    this.#rest = words.toReversed();
    this.#inputs = inputs;
    this.typed = words.includes("--passthrough") ? [] : undefined;
  }

  readAll(): this {
    for (let word = this.#rest.pop(); word !== undefined; word = this.#rest.pop()) {
      if (this.typed) this.#readPassthroughWord(word, this.typed);
      else if (!word.startsWith("-")) this.#add("playbook", word);
      else if (!this.#readOwnFlag(word))
        for (const option of takeOptions(word, this.#rest)) this.#readAnsibleOption(option);
    }
    return this;
  }

  /** Here Ansible's option wins over a flag of the same name, and Ansible gets to refuse what neither knows. */
  #readPassthroughWord(word: string, typed: string[]): void {
    const [flag = word, attached] = word.split(/=(.*)/s);
    const isAnsibles = !flag.startsWith("--") || takeOptions(`${flag}=`, []).some(({ name }) => isAnsibleOption(name));
    if (flag === "--playbook") typed.push(attached ?? this.#nextValue(flag));
    else if (flag === "--options") typed.push(...splitWords(attached ?? this.#nextValue(flag)));
    else if (isAnsibles || !this.#readOwnFlag(word)) typed.push(word);
  }

  /** Where a flag and one of Ansible's options have one name, the flag wins. */
  #readOwnFlag(word: string): boolean {
    const [flag = word, attached] = word.split(/=(.*)/s);
    const value = (): string => attached ?? this.#nextValue(flag);
    const input = INPUT_NAMES.find((name) => flagOf(name) === flag);
    const fromFile = PRIVATE_INPUTS.find((name) => `${flagOf(name)}-file` === flag);
    if (OWN_SWITCHES.includes(flag)) this.switches.add(flag);
    else if (OWN_FLAGS_WITH_VALUES.includes(flag)) this.values.set(flag, value());
    else if (fromFile) this.#readFile(fromFile, flag, value());
    else if (input === "extra_vars") this.raw.variables.push({ text: value(), forAnsible: false });
    else if (input && SECRET_INPUTS.includes(input)) this.#add(input, keyPath(input, value));
    else if (input) this.#add(input, isSwitch(this.#inputs[input]) ? (attached ?? this.#switchValue()) : value());
    else return false;
    return true;
  }

  #readAnsibleOption({ name, value = "", words }: AnsibleOption): void {
    if (!isAnsibleOption(name)) {
      throw new InputProblem(`${name} is neither a flag of this command nor an option of Ansible's. See --help.`);
    }
    const input = INPUT_BY_OPTION[name];
    if (name === "--help") this.switches.add(name);
    else if (input) this.#add(input, value);
    else if (name !== "--extra-vars") this.raw.ansibleArguments.push(...words);
    // Where Ansible would silently drop a part of the text, it is read as `extra_vars` is.
    else
      this.raw.variables.push({ text: value, forAnsible: /^[@{[]/.test(value) || assignmentsIn(value) !== undefined });
  }

  #readFile(name: InputName, flag: string, path: string): void {
    const stat = statOf(path);
    const isAnsiblesToo = isAnsibleOption(flag) && name !== "key";
    const isScript = isAnsiblesToo && stat?.isFile() && (stat.mode & 0o111) !== 0 && readText(path).startsWith("#!");
    if (isScript || (name === "vault_password" && this.raw[name] !== undefined)) {
      this.raw.ansibleArguments.push(`${flag}=${resolve(path)}`);
      if (!isScript) this.#add("redact", readText(path));
      return;
    }
    const certificate = name === "key" && statOf(`${path}-cert.pub`) ? `\n${readText(`${path}-cert.pub`)}` : "";
    this.#add(name, readText(path) + certificate);
  }

  #add(name: InputName, value: string): void {
    const repeats = this.raw[name] !== undefined && !isSwitch(this.#inputs[name]);
    this.raw[name] = repeats ? `${this.raw[name]}\n${value}` : value;
  }

  #nextValue(flag: string): string {
    const value = this.#rest.pop();
    if (value === undefined || (value.startsWith("--") && flag !== "--options" && flag !== "--key")) {
      throw new InputProblem(`${flag} needs a value.`);
    }
    return value;
  }

  #switchValue(): string {
    return SWITCH_VALUE.test(this.#rest.at(-1) ?? "") ? (this.#rest.pop() ?? "") : "true";
  }
}

/** Of the secrets, only `key` can be given by its own flag, and only as a path. */
function keyPath(name: InputName, value: () => string): string {
  const path = name === "key" ? value() : undefined;
  if (path !== undefined && !path.includes("-----")) return path;
  const flag = flagOf(name);
  throw new InputProblem(`${flag} would show a secret to every process. Use ${flag}-file or ${variableOf(name)}.`);
}
