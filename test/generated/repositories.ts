// Puts generated cases into one repository.
import { stringify } from "yaml";
import { encrypt } from "../support/vault.ts";
import { SHARED_MODULES } from "./case-plugins.ts";
import { READS_NOTHING } from "./case-writes.ts";

const LOCAL = { ansible_connection: "local", ansible_python_interpreter: "{{ ansible_playbook_python }}" };
const VAULT_TAG = {
  tag: "!vault",
  identify: (value) => typeof value?.vaulted === "string",
  stringify: ({ value }) => JSON.stringify(encrypt(value.vaulted)),
};
/** `{ c1_var2_unsafe: text }` is marked !unsafe, and an edit to `c1_var2_safe` takes the mark away. */
const keyOf = (value) => Object.keys(value ?? {})[0] ?? "";
const UNSAFE_TAG = {
  tag: "!unsafe",
  identify: (value) => keyOf(value).endsWith("_unsafe"),
  stringify: ({ value }) => JSON.stringify(value[keyOf(value)]),
};
const withoutMark = (_, value) => (keyOf(value).endsWith("_safe") ? value[keyOf(value)] : value);

function textOf(content, isRestyled) {
  if (typeof content === "string") return content;
  if (content.vaulted) return encrypt(textOf(content.vaulted, isRestyled));
  const style = isRestyled ? { indent: 4, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" } : {};
  const options = {
    version: "1.1",
    lineWidth: 0,
    aliasDuplicateObjects: false,
    customTags: [VAULT_TAG, UNSAFE_TAG],
    ...style,
  };
  return `${isRestyled ? "---\n# A comment\n\n" : ""}${stringify(content, withoutMark, options)}`;
}

/** The files, with site.yml and hosts.ini, and what a run is given beside them. */
export function assembleRepository(cases) {
  const groups = cases.flatMap((made) => Object.entries(made.groups));
  const declared = cases.filter(({ isWide }) => !isWide).flatMap((made) => Object.values(made.groups).flat());
  const files = {
    ...SHARED_MODULES,
    "group_vars/all/connection.yml": textOf(LOCAL),
    // Not in group_vars/all, which localhost reads too.
    "group_vars/declared.yml": textOf(READS_NOTHING),
    "hosts.ini": [...groups, ["declared", declared]]
      .map(([group, hosts]) => `[${group}]\n${hosts.join("\n")}\n`)
      .join(""),
    "site.yml": textOf(cases.map(({ id }) => ({ import_playbook: `${id}.yml` }))),
  };
  for (const made of cases) {
    for (const [path, content] of Object.entries({
      ...made.files,
      [`${made.id}.yml`]: [made.play, ...made.laterPlays],
    }))
      files[path] = textOf(content, made.isRestyled);
  }
  const merged = (key) => Object.assign({}, ...cases.map((made) => made[key]));
  const settings = Object.entries(merged("settings")).map(([name, value]) => `${name} = ${value}\n`);
  if (settings.length > 0) files["ansible.cfg"] = `[defaults]\n${settings.join("")}`;
  const hosts = [...groups.flatMap(([, members]) => members), ...cases.flatMap((made) => made.addedHosts)];
  return { files, hosts, extraVars: merged("extraVars"), env: merged("env") };
}
