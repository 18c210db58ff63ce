import { INPUT_NAMES, type InputName, SECRET_INPUTS } from "../inputs/names.ts";
import { oneLine } from "../text/words.ts";
import { type Definition, flagOf, isSwitch, variableOf } from "./definition.ts";
import { PRIVATE_INPUTS } from "./flags.ts";

const USAGE = `Usage: ansible-playbook-action PLAYBOOK... [FLAGS] [-- ANSIBLE_ARGUMENTS]
       ansible-playbook-action --merge GLOB [FLAGS]

Runs a playbook with live output, and exits with 0 or 1 by the verdict.
A flag that is given twice is read as two lines.`;

const OWN_FLAGS: [string, string][] = [
  ["--json FILE", "Write the result to this file."],
  ["--report", "Print the outputs and the Markdown summary too."],
  ["--debug", "Explain the set-up and the verdict."],
  ["--version", "Print the version."],
  ["--help", "Print this help."],
];

export function helpText({ inputs }: Definition): string {
  const entry = (name: InputName): [string, string] => {
    const { description, default: fallback = "" } = inputs[name];
    const isSecret = SECRET_INPUTS.includes(name);
    const forms = [
      ...(isSecret ? [] : [isSwitch(inputs[name]) ? flagOf(name) : `${flagOf(name)} VALUE`]),
      ...(PRIVATE_INPUTS.includes(name) ? [`${flagOf(name)}-file FILE`, `$${variableOf(name)}`] : []),
    ];
    const showsDefault = fallback !== "" && fallback !== "false" && !fallback.startsWith("$");
    return [forms.join(", "), oneLine(description) + (showsDefault ? ` Default: ${fallback}.` : "")];
  };
  const flags = [...INPUT_NAMES.map(entry), ...OWN_FLAGS].map(([forms, text]) => `  ${forms}\n${wrapped(text)}`);
  return `${USAGE}\n\n${flags.join("\n")}\n`;
}

function wrapped(text: string): string {
  return (text.match(/\S.{0,71}(?=\s|$)|\S+/g) ?? []).map((line) => `      ${line}`).join("\n");
}
