import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { cleanEnvironment, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";

const github = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_REPOSITORY: "acme/infra", GITHUB_SHA: "abc123" };

test.each([
  ["acme/infra", "site.yml"],
  ["acme/roles", undefined],
])("annotations and links use the root and the commit of a checkout of %s in a folder", async (repository, file) => {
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

test("a plan lists what would change, with each diff once", async () => {
  const onlyA = { when: "inventory_hostname == 'a'" };
  const tasks = [
    { name: "Config", template: { src: "app.j2", dest: "{{ item }}" }, loop: ["app.conf", "new.conf"] },
    { name: "Own", copy: { content: "{{ inventory_hostname }}", dest: "own" } },
    { name: "Blob", copy: { src: "blob", dest: "blob.out" }, ...onlyA },
    { name: "Huge", copy: { src: "huge", dest: "huge.out" }, ...onlyA },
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
    "Blob a binary",
    "Config a,b null",
    "Config a,b null",
    "Huge a large",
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

test("a report whose place has become /proc or a named pipe is a warning", async () => {
  const spoil = { raw: "ln -s /proc {{ playbook_dir }}/out && mkfifo {{ playbook_dir }}/junit.xml" };
  const run = await runPlay(play([spoil]), { html_report: "out/x/r.html", junit_report: "junit.xml" });
  expect([run.outputs.status, run.warnings.map(({ message }) => message.split(":")[0]).sort()]).toEqual([
    "success",
    ["html_report could not be written", "junit_report could not be written"],
  ]);
});
