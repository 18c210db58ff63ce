import { INPUT_NAMES, type InputName, type RawInputs, SECRET_INPUTS } from "../inputs/names.ts";
import { readText } from "../inputs/paths.ts";
import { InputProblem } from "../inputs/problem.ts";
import { type Definition, flagOf, isSwitch, variableOf } from "./definition.ts";

const SHORT_FLAGS: Record<string, string> = {
  "-h": "--help",
  "-i": "--inventory",
  "-l": "--limit",
  "-e": "--extra-vars",
  "-t": "--tags",
};
const OWN_SWITCHES = ["--help", "--version", "--report", "--debug"];
const SWITCH_VALUE = /^(?:true|false|yes|no|on|off|1|0|auto)$/i;

/** These may hold secrets, so they can also come from a file or the environment. */
export const PRIVATE_INPUTS: InputName[] = [...SECRET_INPUTS, "answers"];

export interface CommandLine {
  raw: RawInputs;
  switches: Set<string>;
  json: string | undefined;
}

/** Throws an InputProblem that quotes no value. */
export function parseCommandLine(argv: string[], definition: Definition, env: NodeJS.ProcessEnv): CommandLine {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const words = argv.slice(0, end);
  const line: CommandLine = { raw: {}, switches: new Set(), json: undefined };
  const add = (name: InputName, value: string): void => {
    const repeats = line.raw[name] !== undefined && !isSwitch(definition.inputs[name]);
    line.raw[name] = repeats ? `${line.raw[name]}\n${value}` : value;
  };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [typed = word, attached] = word.split(/=(.*)/s);
    const flag = SHORT_FLAGS[typed] ?? typed;
    const value = (): string => attached ?? nextValue(flag, words);
    if (!word.startsWith("-")) add("playbook", word);
    else if (OWN_SWITCHES.includes(flag)) line.switches.add(flag);
    else if (flag === "--json") line.json = value();
    else add(...readInputFlag(flag, definition, value, () => attached ?? switchValue(words)));
  }
  line.raw.ansibleArguments = argv.slice(end + 1);
  for (const name of PRIVATE_INPUTS) line.raw[name] ??= env[variableOf(name)];
  if (line.raw.comment) line.raw.github_token ??= env.GITHUB_TOKEN;
  return line;
}

function readInputFlag(
  flag: string,
  { inputs }: Definition,
  value: () => string,
  optionalValue: () => string,
): [InputName, string] {
  const fromFile = PRIVATE_INPUTS.find((name) => `${flagOf(name)}-file` === flag);
  if (fromFile) return [fromFile, readText(value())];
  const name = INPUT_NAMES.find((candidate) => flagOf(candidate) === flag);
  if (!name)
    throw new InputProblem(`${flag} is not a flag of this command. Ansible's own arguments go after --; see --help.`);
  if (!SECRET_INPUTS.includes(name)) return [name, isSwitch(inputs[name]) ? optionalValue() : value()];
  const path = name === "key" ? value() : undefined;
  if (path !== undefined && !path.includes("-----")) return [name, path];
  throw new InputProblem(`${flag} would show a secret to every process. Use ${flag}-file or ${variableOf(name)}.`);
}

function nextValue(flag: string, words: string[]): string {
  const value = words.shift();
  if (value === undefined || (value.startsWith("--") && flag !== "--options" && flag !== "--key")) {
    throw new InputProblem(`${flag} needs a value.`);
  }
  return value;
}

function switchValue(words: string[]): string {
  return SWITCH_VALUE.test(words[0] ?? "") ? (words.shift() ?? "") : "true";
}
