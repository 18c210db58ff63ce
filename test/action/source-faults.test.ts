// Edits that a reading of the source can miss. Each changes what plain Ansible leaves, so approval must refuse it.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shellModule } from "../generated/case-plugins.ts";
import { onHost } from "../generated/case-writes.ts";
import { freshHosts, readState, runPlainAnsible } from "../generated/host-state.ts";
import {
  append,
  communityGeneral,
  declared,
  namesRow,
  put,
  stateOfRow,
  stepOn,
  versionsOf,
} from "../support/fault-rows.ts";
import { folderWith } from "../support/folders.ts";
import { commit, repositoryWith } from "../support/git.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const planning = { check_mode: true, diff: true };
const approving = (plan) => ({ approved_plan: plan.outputs.result_file, fail_on: "unplanned" });

async function planEditAndApply(rows, env) {
  const [before, after] = versionsOf(rows, env);
  const hostFolders = freshHosts(before.hosts);
  const [old, expected, plan] = await Promise.all([
    runPlainAnsible(before),
    runPlainAnsible(after),
    stepOn(before, hostFolders, planning),
  ]);
  expect(plan.outputs.status, plan.lastMessage).toBe("success");
  const { result } = await stepOn(after, hostFolders, approving(plan));
  return { old, expected, result, state: readState(hostFolders) };
}

function expectRefusal({ old, expected, result, state }, key) {
  expect(stateOfRow(expected, key), "the edit must matter").not.toEqual(stateOfRow(old, key));
  expect([result.reason, namesRow(result.approval.outside, key), state]).toEqual(["plan_changed", true, {}]);
}

const ARCHIVE = shellModule(`[ "$_ansible_check_mode" = True ] || tar cf "$HOST_FOLDERS/$dest" -C "$path" .
echo '{"changed": true}'`);

const ROWS = {
  archive: (either) => ({
    roles: {
      a: [
        { "community.general.archive": { path: "{{ playbook_dir }}/app/", dest: "app.tar" }, delegate_to: "localhost" },
        declared({ raw: `tar xf $HOST_FOLDERS/app.tar -C ${onHost("")}` }),
      ],
    },
    files: { "app/index.html": either("one", "two") },
  }),
  foundScript: (either) => ({
    roles: {
      a: [
        { find: { paths: "{{ playbook_dir }}/steps" }, delegate_to: "localhost", register: "steps" },
        { script: "{{ item.path }}", loop: "{{ steps.files }}" },
      ],
    },
    files: { "steps/first.sh": `#!/bin/sh\necho ${either("one", "two")} > $HOST_FOLDERS/foundScript1/out\n` },
  }),
  cacheableFact: (either) => ({
    roles: { a: [{ set_fact: { release: "{{ v }}", cacheable: true } }, append("{{ ansible_facts.release }}")] },
    vars: { v: either("one", "two") },
  }),
  unsafeMark: (either) => ({
    roles: { a: [declared({ shell: `echo '{{ subject }}' > ${onHost("out")}` })] },
    files: { "host_vars/unsafeMark1.yml": `service: web\nsubject: ${either("!unsafe ", "")}'{{ service }} is down'\n` },
  }),
};

describe("approval refuses an edit", () => {
  let started;
  const trial = () => (started ??= planEditAndApply(ROWS, communityGeneral({ "plugins/modules/archive": ARCHIVE })));

  test.each(Object.keys(ROWS))("%s", async (key) => expectRefusal(await trial(), key));

  test("and no task that reads none of them", async () => {
    expect(namesRow((await trial()).result.approval.outside, "control")).toBe(false);
  });

  test("to become_user in ansible.cfg", async () => {
    const tools = folderWith({
      sudo: '#!/bin/sh\nwhile [ "$1" != -u ]; do shift; done\nexport AS="$2"\nshift 2\nexec "$@"\n',
    });
    const becomeUser = (either) => ({
      roles: { a: [append("$AS", { become: true })] },
      vars: { ansible_become_exe: join(tools, "sudo") },
      files: { "ansible.cfg": `[privilege_escalation]\nbecome_user = ${either("alice", "bob")}\n` },
    });
    expectRefusal(await planEditAndApply({ becomeUser }), "becomeUser");
  });
});

describe("reading the source", () => {
  const only = (row) => {
    const [repository] = versionsOf({ row: () => row });
    const hostFolders = freshHosts(repository.hosts);
    return { hostFolders, step: (...args) => stepOn(repository, hostFolders, ...args) };
  };

  test("ends for task files that could each include any other, and finds them all", async () => {
    const names = ["main", "one", "two", "three", "four"];
    const includes = (either) => ({
      roles: { a: [] },
      files: Object.fromEntries(
        names.map((name) => [
          `roles/includes_a/tasks/${name}.yml`,
          [
            append(name === "four" ? either("old", "new") : name),
            { include_tasks: `{{ ansible_facts.after_${name} }}.yml`, when: `ansible_facts.after_${name} is defined` },
          ],
        ]),
      ),
    });
    const [before, after] = versionsOf({ includes });
    const workspace = repositoryWith(before.files);
    commit(workspace, after.files);
    // The timeout only ends a reading that would never end.
    const inputs = { changed_since: "HEAD~1", impact_only: true, timeout: "150s" };
    const { outputs, result } = await stepOn(after, folderWith(), inputs, { workspace });
    expect(outputs).toMatchObject({ status: "success", affected_hosts: '["includes1"]' });
    expect(result.affected.flatMap(({ unknown }) => unknown)).toEqual([]);
  });

  test("an unchanged plan that loops over a union is applied", async () => {
    const { step, hostFolders } = only({
      roles: { a: [append("{{ item }}", { loop: "{{ x | union(y) }}" }), put("all", "{{ x | union(y) | join }}")] },
      vars: { x: [..."abcd"], y: [..."defg"] },
    });
    const run = await step(approving(await step(planning)));
    expect(run.outputs.status, run.lastMessage).toBe("success");
    expect(readState(hostFolders)["row1/log"].split("\n").slice(0, 7).sort()).toEqual([..."abcdefg"]);
  });

  test("a module of one's own with no check mode is unchecked, whatever its name", async () => {
    const module = `#!/usr/bin/python
from ansible.module_utils.basic import AnsibleModule
AnsibleModule({}).exit_json(changed=True)
`;
    const { step } = only({
      roles: { a: [declared({ name: "Write", write_info: {} })] },
      files: { "library/write_info.py": module },
    });
    const { entries } = (await step(planning)).result.plans[0];
    expect(entries.filter((entry) => namesRow([entry], "row")).map(({ kind }) => kind)).toEqual(["unchecked"]);
  });

  test("a vault's value that names an environment variable is in no report", async () => {
    const word = "HUSHED_WORD_4711";
    const row = () => ({
      roles: { a: [append("{{ lookup('env', word) }}")] },
      files: { "host_vars/row1.yml": encrypt(`word: ${word}\n`) },
    });
    const [repository] = versionsOf({ row });
    const workspace = repositoryWith(repository.files);
    commit(workspace);
    const inputs = { changed_since: "HEAD~1", vault_password: VAULT_PASSWORD };
    const run = await stepOn(repository, freshHosts(repository.hosts), inputs, { workspace, env: { [word]: "set" } });
    expect(run.outputs).toMatchObject({ status: "success", affected_hosts: '["row1"]' });
    expect(run.everything()).not.toContain(word);
  });
});
