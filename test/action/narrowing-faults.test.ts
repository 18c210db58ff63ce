// Edits that changed_since can get wrong. After each, the hosts must be as plain Ansible's full run leaves them.
import { cpSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { MERGING_LOOKUP } from "../generated/case-plugins.ts";
import { onHost } from "../generated/case-writes.ts";
import { freshHosts, readState, runPlainAnsible } from "../generated/host-state.ts";
import { startCache } from "../support/cache-server.ts";
import {
  communityGeneral,
  declared,
  namesRow,
  put,
  putLine,
  restart,
  stateOfRow,
  stepOn,
  versionsOf,
} from "../support/fault-rows.ts";
import { folderWith } from "../support/folders.ts";
import { commit, repositoryWith } from "../support/git.ts";

/** Unlike a line in a log, this is the same however often it runs. */
const write = (text, more) => declared({ raw: `echo "${text}" > ${onHost("out")}`, ...more });
const copy = (args, more) => ({ copy: { dest: onHost("out"), ...args }, ...more });
const lookingUp = (lookup, path) => (either) => ({
  roles: { a: [copy({ content: `{{ ${lookup} }}` })] },
  files: { [path]: either("one", "two") },
});

const FILES = {
  globFilter: (either) => ({
    roles: { a: [copy({ src: "{{ item }}" }, { loop: "{{ (playbook_dir ~ '/conf/*') | fileglob }}" })] },
    files: { "conf/site": either("one", "two") },
  }),
  foundFile: (either) => ({
    roles: {
      a: [
        { find: { paths: "{{ playbook_dir }}/found" }, delegate_to: "localhost", register: "found" },
        copy({ src: "{{ item.path }}" }, { loop: "{{ found.files }}" }),
      ],
    },
    files: { "found/site": either("one", "two") },
  }),
  pathJoin: lookingUp("lookup('file', [playbook_dir, 'keys', 'a.pub'] | path_join)", "keys/a.pub"),
  format: lookingUp("lookup('file', 'keys/%s.pub' | format('b'))", "keys/b.pub"),
  pipe: (either) => ({
    plays: [{ tasks: [copy({ content: "{{ lookup('pipe', 'cat VERSION') }}" })] }],
    files: { VERSION: either("1", "2") },
  }),
  localTar: (either) => ({
    roles: {
      a: [
        { raw: "tar cf $HOST_FOLDERS/app.tar app", delegate_to: "localhost" },
        declared({ raw: `tar xf $HOST_FOLDERS/app.tar -C ${onHost("")}` }),
      ],
    },
    files: { "app/index.html": either("one", "two") },
  }),
  templateFolder: (either) => ({
    roles: { a: [write("{{ lookup('template', 'nginx/site.j2') }}")] },
    files: {
      "roles/templateFolder_a/templates/nginx/site.j2": "{% include 'tls.j2' %}",
      "roles/templateFolder_a/templates/nginx/tls.j2": either("one", "two"),
      "roles/templateFolder_a/templates/tls.j2": "of the same name",
    },
  }),
};

const VALUES = {
  mergedVariables: (either) => ({
    roles: { a: [write("{{ lookup('community.general.merge_variables', '__ports$') | join }}")] },
    files: { "roles/mergedVariables_a/defaults/main.yml": `a__ports: [${either(80, 81)}]\n` },
  }),
  packageDefaults: (either) => ({
    roles: { a: [declared({ package: { name: "app", use: "apt", log: "packageDefaults1/log" } })] },
    plays: [{ module_defaults: { apt: { default_release: either("stable", "testing") } } }],
  }),
  conditionInVariable: (either) => ({
    roles: { a: [write("on", { when: "{{ rule }}" })] },
    vars: { rule: "v == 'v2'", v: either("v1", "v2") },
  }),
};

const RUNS = {
  heldBack: (either) => ({
    hosts: 2,
    roles: { a: [{ group_by: { key: "held" }, when: "inventory_hostname == 'heldBack2'" }], b: [write("{{ v }}")] },
    plays: [{ roles: ["a"] }, { hosts: "heldBack:!held", roles: ["b"] }],
    vars: { v: either("one", "two") },
  }),
  publicRole: (either) => ({
    roles: { a: [{ include_tasks: "x.yml" }], b: [write("{{ of_c | default('wrong') }} {{ v }}")], c: [{ debug: {} }] },
    plays: [{ roles: ["a", "b"] }],
    files: {
      "roles/publicRole_a/tasks/x.yml": [{ include_role: { name: "publicRole_c", public: true } }],
      "roles/publicRole_c/defaults/main.yml": "of_c: right\n",
    },
    vars: { v: either("one", "two") },
  }),
  endedHost: (either) => ({
    hosts: 2,
    roles: {
      a: [{ meta: "end_host", when: "inventory_hostname == 'endedHost1'" }, { set_fact: { track: "canary" } }],
      b: [write("{{ track }}")],
    },
    plays: [{ roles: ["a"] }, { roles: ["b"] }],
    vars: { track: either("one", "two") },
  }),
  factSetOnce: (either) => ({
    hosts: 2,
    roles: { a: [write("{{ w }}")] },
    plays: [{ pre_tasks: [{ set_fact: { w: "{{ v }}" }, run_once: true }] }],
    groups: { leaders: ["factSetOnce1"], followers: ["factSetOnce2"] },
    files: { "group_vars/leaders.yml": `v: ${either("one", "two")}\n`, "group_vars/followers.yml": "v: other\n" },
  }),
  handlerFact: (either) => ({
    roles: {
      a: [put("kernel", "{{ v }}", { notify: "Ask for a reboot" })],
      b: [restart("kernel", { when: "must_reboot | default(false)" })],
    },
    plays: [
      { roles: ["a"], handlers: [{ name: "Ask for a reboot", set_fact: { must_reboot: true } }] },
      { roles: ["b"] },
    ],
    vars: { v: either("one", "two") },
  }),
  resultOfSharedFile: (either) => ({
    roles: {
      a: [put("conf", "{{ v }}")],
      b: [putLine("conf", "line", { register: "r" })],
      c: [restart("conf", { when: "r is changed" })],
    },
    vars: { v: either("one", "two") },
  }),
  sharedPathInHostVars: (either) => ({
    hosts: 2,
    roles: { a: [put("{{ conf }}", either("one", "two"))], b: [putLine("{{ conf }}", "line")] },
    files: { "host_vars/sharedPathInHostVars1.yml": "conf: a\n", "host_vars/sharedPathInHostVars2.yml": "conf: b\n" },
  }),
};

async function sinceTheCommitBefore(rows, env) {
  const [before, after] = versionsOf(rows, env);
  const [workspace, hostFolders, twin] = [repositoryWith(before.files), freshHosts(before.hosts), folderWith()];
  commit(workspace, after.files);
  const old = await runPlainAnsible(before, hostFolders);
  cpSync(hostFolders, twin, { recursive: true });
  const [expected, run] = await Promise.all([
    runPlainAnsible(after, twin),
    stepOn(after, hostFolders, { changed_since: "HEAD~1" }, { workspace }),
  ]);
  return { old, expected, run, state: readState(hostFolders) };
}

describe("with a Git ref, the hosts end as after a full run", () => {
  const rows = { ...FILES, ...VALUES, ...RUNS };
  const merging = () => communityGeneral({ "plugins/lookup/merge_variables.py": MERGING_LOOKUP });
  let started;
  const trial = () => (started ??= sinceTheCommitBefore(rows, merging()));

  test.each(Object.keys(rows))("%s", async (key) => {
    const { old, expected, state } = await trial();
    expect(stateOfRow(expected, key), "the edit must matter").not.toEqual(stateOfRow(old, key));
    expect(stateOfRow(state, key)).toEqual(stateOfRow(expected, key));
  });

  test("and a role that reads none of the edits does not run", async () => {
    const { old, run, state } = await trial();
    expect(run.outputs.status, run.lastMessage).toBe("success");
    expect(run.result.affected.filter(({ play }) => play === "control")).toEqual([]);
    expect(stateOfRow(state, "control")).toEqual(stateOfRow(old, "control"));
  });
});

test("the play's remote_user affects a copy to the home folder", async () => {
  const home = (either) => ({
    roles: { a: [{ copy: { content: "umask 077", dest: "~/.profile" } }] },
    plays: [{ remote_user: either("alice", "bob") }],
  });
  const [before, after] = versionsOf({ home });
  const workspace = repositoryWith(before.files);
  commit(workspace, after.files);
  // A local connection has one home for every user, so the hosts' state cannot show this.
  const { outputs } = await stepOn(after, folderWith(), { changed_since: "HEAD~1", impact_only: true }, { workspace });
  expect(outputs.affected_hosts).toBe('["home1"]');
});

describe("with last_apply, the hosts end as after a full run", () => {
  async function applyTwice(rows, firstInputs) {
    const cache = await startCache();
    onTestFinished(cache.stop);
    const [before, after] = versionsOf(rows);
    const hostFolders = freshHosts(before.hosts);
    const apply = (repository, inputs) =>
      stepOn(repository, hostFolders, { changed_since: "last_apply", ...inputs }, { env: cache.env });
    const [expected] = await Promise.all([runPlainAnsible(after), apply(before, firstInputs)]);
    const old = readState(hostFolders);
    const { result } = await apply(after);
    expect(old, "the second apply must matter").not.toEqual(expected);
    expect([readState(hostFolders), namesRow(result.affected, "control")]).toEqual([expected, false]);
  }

  test("when a limit had left out a peer whose facts a template lists", async () => {
    const peers = () => ({
      hosts: 2,
      roles: { a: [write("{{ lookup('template', 'peers.j2') }}")] },
      plays: [{ gather_facts: true, gather_subset: ["!all", "!min", "platform"] }],
      files: {
        "templates/peers.j2":
          "{% for h in groups.peers if hostvars[h].ansible_system is defined %}{{ h }} {% endfor %}",
      },
    });
    await applyTwice({ peers }, { limit: "peers1,control1" });
  });

  test("when an extra variable looks like one of Ansible's temporary names", async () => {
    const image = (either) => ({
      roles: { a: [write("{{ image_name }}")] },
      extraVars: { image_name: `ansible-local-runner-${either("1.0", "2.0")}` },
    });
    await applyTwice({ image });
  });
});
