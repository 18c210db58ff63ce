// Puts generated cases into one repository.
import { stringify } from "yaml";
import { encrypt } from "../support/vault.ts";
import { SHARED_PLUGINS } from "./case-plugins.ts";

const LOCAL = { ansible_connection: "local", ansible_python_interpreter: "{{ ansible_playbook_python }}" };
const VAULT_TAG = {
  tag: "!vault",
  identify: (value) => typeof value?.vaulted === "string",
  stringify: ({ value }) => JSON.stringify(encrypt(value.vaulted)),
};

function textOf(content, isRestyled) {
  if (typeof content === "string") return content;
  if (content.vaulted) return encrypt(textOf(content.vaulted, isRestyled));
  const style = isRestyled ? { indent: 4, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" } : {};
  const options = { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false, customTags: [VAULT_TAG], ...style };
  return `${isRestyled ? "---\n# A comment\n\n" : ""}${stringify(content, options)}`;
}

/** The files, with site.yml and hosts.ini, and what a run is given beside them. */
export function assembleRepository(cases) {
  const groups = cases.flatMap((made) => Object.entries(made.groups));
  const files = {
    ...SHARED_PLUGINS,
    "group_vars/all/connection.yml": textOf(LOCAL),
    "hosts.ini": groups.map(([group, hosts]) => `[${group}]\n${hosts.join("\n")}\n`).join(""),
    "site.yml": textOf(cases.map(({ id }) => ({ import_playbook: `${id}.yml` }))),
  };
  for (const made of cases) {
    for (const [path, content] of Object.entries({ ...made.files, [`${made.id}.yml`]: [made.play] }))
      files[path] = textOf(content, made.isRestyled);
  }
  const merged = (key) => Object.assign({}, ...cases.map((made) => made[key]));
  return { files, hosts: groups.flatMap(([, hosts]) => hosts), extraVars: merged("extraVars"), env: merged("env") };
}
