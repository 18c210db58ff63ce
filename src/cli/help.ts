import { type InputName, SECRET_INPUTS } from "../inputs/names.ts";
import { type Definition, flagOf, isSwitch, variableOf } from "./definition.ts";

const USAGE = `Usage: ansible-playbook-action PLAYBOOK... [FLAGS] [ANSIBLE'S OPTIONS]
       ansible-playbook-action --merge GLOB [FLAGS]

Runs a playbook with live output, and exits by the verdict.
Ansible's options work as typed (-i, -e, -l, -vv, --check, --become, ...).
Where a flag below has the same name, put Ansible's after --.`;

const SECRETS = `A secret comes from its file, or from a variable such as
${variableOf("vault_password")}. So do answers (--answers-file).`;

const OWN_FLAGS: [string, string][] = [
  ["--json FILE", "Write the result to this file"],
  ["--summary-file FILE", "Write the Markdown summary to this file"],
  ["--detailed-exit-code", "Exit with 2, not 0, if it passed with changes"],
  ["--passthrough", "Give Ansible's own stdout, stderr and exit code"],
  ["--report", "Print the outputs and the Markdown summary too"],
  ["--debug", "Explain the set-up and the verdict"],
  ["--version", "Print the version"],
  ["--help", "Print this help"],
];

/** A line for each flag: the first sentence of its input's description. */
export function helpText({ inputs, groups }: Definition): string {
  const entry = (name: InputName): [string, string] => {
    const flag = flagOf(name);
    const form = SECRET_INPUTS.includes(name) ? `${flag}-file FILE` : isSwitch(inputs[name]) ? flag : `${flag} VALUE`;
    return [form, inputs[name].description.replace(/\.( .*|$)/s, "").replaceAll("`", "")];
  };
  const section = (title: string, entries: [string, string][]): string =>
    [title, ...entries.map(([form, text]) => `  ${form.padEnd(30)} ${text}`)].join("\n");
  const sections = groups.map(({ title, names }) => section(title, names.map(entry)));
  return `${[USAGE, ...sections, section("This command's own", OWN_FLAGS), SECRETS].join("\n\n")}\n`;
}
