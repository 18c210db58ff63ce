import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { cleanEnvironment, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";

const github = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_REPOSITORY: "acme/infra", GITHUB_SHA: "abc123" };

describe("annotations", () => {
  test("point at the task, in roles and includes too, once for all its hosts", async () => {
    const files = {
      "infra/site.yml": "- hosts: all\n  gather_facts: false\n  roles: [my app]\n",
      "infra/roles/my app/tasks/main.yml":
        "- block:\n    - name: Try\n      fail:\n  rescue:\n    - include_tasks: more.yml\n",
      "infra/roles/my app/tasks/more.yml":
        "- fail:\n  ignore_errors: true\n- name: Start\n  shell: echo broken >&2; exit 3\n",
    };
    const run = await runPlay(
      [],
      { directory: "infra", inventory: "../hosts.ini" },
      { files, hosts: ["a", "b"], env: github },
    );
    expect(run.errors).toMatchObject([
      { file: "infra/roles/my app/tasks/main.yml", line: "2", title: "Cause: my app : Try" },
      {
        file: "infra/roles/my app/tasks/more.yml",
        line: "3",
        title: "Failed: my app : Start",
        message: expect.stringMatching(/^a, b: .*\(rc 3\)\nbroken$/),
      },
      { message: '2 of 2 hosts (a, b) failed at "my app : Try", and after a rescue at "my app : Start".' },
    ]);
    expect(run.summary).toContain(
      "(https://git.example.com/acme/infra/blob/abc123/infra/roles/my%20app/tasks/more.yml#L3)",
    );
    expect(run.summary).toMatch(/### Cause.*### Failures.*### Hosts.*<summary>Ignored failures \(2\)/s);
  });

  test.each([
    ["acme/infra", "site.yml"],
    ["acme/roles", undefined],
  ])("and links use the root and the commit of a checkout of %s in a folder", async (repository, file) => {
    const workspace = folderWith({ "infra/site.yml": playbookOf(play([{ fail: {} }], { hosts: "localhost" })) });
    const git = `git init -q . && git remote add origin https://x:token@git.example.com/${repository}.git && git add . && git -c user.name=test -c user.email=test@example.com commit -qm one && git pack-refs --all && git rev-parse HEAD`;
    const commit = execFileSync("sh", ["-c", git], {
      cwd: `${workspace}/infra`,
      env: cleanEnvironment(folderWith()),
      encoding: "utf8",
    }).trim();
    const run = await runAction({ playbook: "infra/site.yml" }, { workspace, env: github });
    const merged = await runAction({ merge: run.outputs.result_file }, { env: github });
    for (const { errors, summary } of [run, merged]) {
      expect(errors[0].file).toBe(file);
      expect(summary).toContain(`(https://git.example.com/${repository}/blob/${commit}/site.yml#L5)`);
    }
  });

  test("point at a syntax error, which the summary shows", async () => {
    const run = await runPlay("- hosts: all\n  tasks:\n    - debug: a: b\n");
    expect(run.errors[0]).toMatchObject({ file: "site.yml", line: "3" });
    expect(run.summary).toMatch(/mapping values are not allowed|Colons in unquoted values/i);
  });

  test("show the failing items of a loop", async () => {
    const run = await runPlay(play([{ fail: { msg: "bad {{ item }}" }, loop: ["x", "y"], when: "item == 'y'" }]));
    expect(run.errors[0].message).toContain("item y: bad y");
  });
});

test("a plan lists what would change, with each diff once", async () => {
  const tasks = [
    { name: "Config", template: { src: "app.j2", dest: "{{ item }}" }, loop: ["app.conf", "new.conf"] },
    { name: "Own", copy: { content: "{{ inventory_hostname }}", dest: "own" } },
    { name: "Blob", copy: { src: "blob", dest: "blob.out" } },
    { name: "Huge", copy: { src: "huge", dest: "huge.out" } },
  ];
  const files = {
    "app.j2": "port=81\n",
    "app.conf": "port=80\n",
    blob: Buffer.from([0, 1, 2]),
    huge: "line\n".repeat(9000),
  };
  const run = await runPlay(play(tasks), { check_mode: true, diff: true }, { files, hosts: ["a", "b"] });
  expect(run.summary).toContain("### 4 tasks would change");
  expect(run.summary.match(/-port=80\n +\+port=81/g)).toHaveLength(1);
  expect(run.result.diffs.map(({ task, hosts, omitted }) => `${task.name} ${hosts} ${omitted}`).sort()).toEqual([
    "Blob a,b binary",
    "Config a,b null",
    "Config a,b null",
    "Huge a,b large",
    "Own a null",
    "Own b null",
  ]);
});

test("Ansible's warnings and deprecations show once each, with the set_stats values", async () => {
  const module = `#!/usr/bin/python
from ansible.module_utils.basic import AnsibleModule
module = AnsibleModule({})
module.warn("mind the gap")
module.deprecate("old way", version="9.0", collection_name="acme.web")
module.exit_json()
`;
  const plays = [
    play([{ old: {} }, { old: {} }, { set_stats: { data: { release: 7 } }, run_once: true }]),
    play([], { hosts: "absent" }),
  ];
  const run = await runPlay(plays, {}, { files: { "library/old.py": module }, hosts: ["a", "b"] });
  for (const text of [/mind the gap/g, /old way/g, /Could not match supplied host pattern/g, /release: 7/g]) {
    expect(run.summary.match(text)).toHaveLength(1);
  }
});

test("a clean run's summary is a few lines, and the rest is folded", async () => {
  const { summary } = await runPlay(
    play([
      { name: "Nap", raw: "sleep 0.3" },
      { name: "Quick", debug: {} },
    ]),
    { title: "Production" },
  );
  const unfolded = summary
    .replace(/<details>.*?<\/details>/gs, "")
    .split("\n")
    .filter(Boolean);
  expect(unfolded).toEqual([
    "## ✅ Production",
    "**Succeeded on 1 host (web1); 1 host changed.**",
    expect.stringContaining("2 ok, 1 changed"),
  ]);
  expect(summary).toMatch(/`Nap`.*\n.*`Quick`[\s\S]*```mermaid\ngantt/);
});
