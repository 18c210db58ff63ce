// Puts small playbooks, each before and after an edit, into one repository.
import { join } from "node:path";
import { SHARED_MODULES } from "../generated/case-plugins.ts";
import { writesOf } from "../generated/case-writes.ts";
import { playbookOf, runAction } from "./action.ts";
import { folderWith } from "./folders.ts";

/** No host has `playbook_action_reads`, which would also stand in for what a lookup or a file's name reads. */
export const { append, declared, put, putLine, restart } = writesOf(true);

/** It reads nothing that is edited, so it shows whether a guard passed a row only by taking everything for changed. */
const control = () => ({ roles: { a: [append("{{ steady }}")] }, vars: { steady: "same" } });

const textOf = (content) => (typeof content === "string" ? content : playbookOf(content));

/**
 * A row is a function of `either(before, after)`. Its key names its group, and starts the names of its hosts (key1,
 * key2) and roles (key_a). `vars` are the group's. Without `plays`, one play runs all its roles.
 */
function repositoryOf(rows, isEdited, env) {
  const either = (before, after) => (isEdited ? after : before);
  const [files, site, hosts, extraVars] = [{ ...SHARED_MODULES, "hosts.ini": "" }, [], [], {}];
  for (const [key, make] of Object.entries(rows)) {
    const row = { hosts: 1, roles: {}, vars: {}, files: {}, ...make(either) };
    const members = Array.from({ length: row.hosts }, (_, at) => `${key}${at + 1}`);
    hosts.push(...members);
    for (const [group, names] of Object.entries({ [key]: members, ...row.groups }))
      files["hosts.ini"] += `[${group}]\n${names.join("\n")}\n`;
    files[`group_vars/${key}.yml`] = JSON.stringify(row.vars);
    for (const [role, tasks] of Object.entries(row.roles)) files[`roles/${key}_${role}/tasks/main.yml`] = textOf(tasks);
    for (const [path, content] of Object.entries(row.files)) files[path] = textOf(content);
    for (const { roles = Object.keys(row.roles), ...more } of row.plays ?? [{}])
      site.push({ name: key, hosts: key, gather_facts: false, roles: roles.map((role) => `${key}_${role}`), ...more });
    Object.assign(extraVars, row.extraVars);
  }
  files["hosts.ini"] +=
    '[all:vars]\nansible_connection=local\nansible_python_interpreter="{{ ansible_playbook_python }}"\n';
  return { files: { ...files, "site.yml": playbookOf(site) }, hosts, extraVars, env };
}

/** The repository before the edits and after them, with the row `control`. */
export const versionsOf = (rows, env = {}) =>
  [false, true].map((isEdited) => repositoryOf({ ...rows, control }, isEdited, env));

/** Without a `workspace`, the step gets a new one with the repository's files. */
export function stepOn({ files, extraVars, env }, hostFolders, inputs, options = {}) {
  const given = Object.keys(extraVars).length > 0 && { extra_vars: JSON.stringify(extraVars) };
  return runAction(
    { ...given, ...inputs },
    { files, ...options, env: { ...env, ...options.env, HOST_FOLDERS: hostFolders } },
  );
}

const isOfRow = (key, name) => new RegExp(`^${key}\\d`).test(name);

/** One row's part of the hosts' state. */
export const stateOfRow = (state, key) =>
  Object.fromEntries(Object.entries(state).filter(([path]) => isOfRow(key, path)));

/** Whether any of a report's entries is for one of the row's hosts. */
export const namesRow = (entries, key) => entries.some(({ hosts }) => hosts.some((host) => isOfRow(key, host)));

/** The environment for a stand-in of community.general with these plugins, installed outside the checkout. */
export function communityGeneral(plugins) {
  const manifest = { collection_info: { namespace: "community", name: "general", version: "1.0.0", dependencies: {} } };
  const files = Object.entries({ "MANIFEST.json": JSON.stringify(manifest), ...plugins });
  const installed = files.map(([path, text]) => [join("ansible_collections/community/general", path), text]);
  return { ANSIBLE_COLLECTIONS_PATH: folderWith(Object.fromEntries(installed)) };
}
