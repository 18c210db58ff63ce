import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { localHosts, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";

describe("the summary alone tells what went wrong", () => {
  test("for the ways in which the common modules fail", async ({ expect, onTestFinished }) => {
    const server = createServer((_, response) =>
      response.writeHead(503, { "content-type": "application/json" }).end('{"why": "database is migrating"}'),
    ).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/health`;
    const cases = [
      [{ shell: "echo real error; echo a warning >&2; exit 3" }, "stdout: real error", "stderr: a warning", "rc 3"],
      [{ command: "no-such-program" }, "no-such-program"],
      [{ script: "bad.sh" }, "script says no"],
      [{ raw: "echo raw says no; exit 4" }, "raw says no"],
      [{ assert: { that: ["1 == 1", "6 * 7 == 41"] } }, "6 * 7 == 41"],
      [{ assert: { that: "2 < 1", fail_msg: "too few" } }, "too few", "2 < 1"],
      [
        { command: "echo starting", register: "r", until: "'up' in r.stdout", retries: 2, delay: 0 },
        "2 attempts",
        "'up' in",
      ],
      [{ uri: { url } }, "503", "database is migrating"],
      [{ get_url: { url, dest: "x" } }, "503"],
      [{ template: { src: "app.conf.j2", dest: "x" } }, "no_such_name", "app.conf.j2"],
      [{ command: "true", failed_when: "nothing_here.rc > 0" }, "nothing_here"],
      [{ command: "true", changed_when: "nor_here.rc > 0" }, "nor_here"],
      [
        { command: "echo disk full", register: "r", failed_when: "'full' in r.stdout" },
        "'full' in r.stdout",
        "disk full",
      ],
      [{ debug: {}, when: "unset_flag" }, "unset_flag"],
      [{ set_fact: { a: "{{ unset_value }}" } }, "unset_value"],
      [{ copy: { src: "missing.txt", dest: "x" } }, "missing.txt"],
      [{ copy: { content: "a", dest: "./x", validate: "sh -c 'echo bad syntax >&2; exit 1' %s" } }, "bad syntax"],
      [{ file: { path: "no/such", state: "file" } }, "no/such"],
      [{ lineinfile: { path: "no.conf", line: "a" } }, "no.conf"],
      [{ blockinfile: { path: "no.block", block: "a" } }, "no.block"],
      [{ replace: { path: "no.replace", regexp: "a" } }, "no.replace"],
      [{ stat: { paht: "a", path: "b" } }, "paht"],
      [{ slurp: { src: "no.slurp" } }, "no.slurp"],
      [{ unarchive: { src: "bad.sh", dest: "." } }, "Failed to find handler"],
      [{ git: { repo: "./no-repository", dest: "{{ playbook_dir }}/clone" } }, "no-repository"],
      [{ include_vars: "no-vars.yml" }, "no-vars.yml"],
      [{ wait_for: { path: "never", timeout: 1 } }, "never"],
      [{ user: { name: "a", state: "sideways" } }, "sideways"],
      [{ service: { name: "no-such-service", state: "started" }, check_mode: true }, "no-such-service"],
      [{ find: { paths: ".", age: "soon" } }, "process age"],
      [{ pip: { name: "a", executable: "no-pip" } }, "no-pip"],
      [{ fail: { msg: "bad {{ item }}" }, loop: ["one", "two"] }, "bad one", "bad two"],
    ];
    const tasks = cases.map(([task], index) => ({ name: `Case ${index}`, ...task, ignore_errors: true }));
    const files = { "app.conf.j2": "{{ no_such_name }}", "bad.sh": "#!/bin/sh\necho script says no\nexit 1\n" };
    const { summary } = await runPlay(play(tasks), { fast: true }, { files });
    const [, ...told] = summary.split(/^`Case \d+`.*failed on.*$/m).map((text) => text.split("</details>")[0]);
    expect(told).toHaveLength(cases.length);
    for (const [index, [, ...words]] of cases.entries()) {
      for (const word of words) expect.soft(told[index]).toContain(word);
      expect.soft(told[index]).not.toContain("Unknown error");
    }
  });

  test("a task that is not in the repository links to the line that pulled it in", async () => {
    const failing = playbookOf({ name: "Break", fail: {}, ignore_errors: "{{ go_on | default(true) }}" });
    const outside = folderWith({ "far/tasks/main.yml": failing });
    const workspace = folderWith({
      ".gitignore": "galaxy\n",
      "hosts.ini": localHosts("web1"),
      "roles/own/tasks/main.yml": failing,
      "galaxy/acme.web/tasks/main.yml": "- include_tasks: inner.yml\n",
      "galaxy/acme.web/tasks/inner.yml": failing,
      "site.yml": `- hosts: all\n  gather_facts: false\n  roles:\n    - own\n    - far\n  tasks:\n    - include_role: {name: acme.web}\n      vars: {go_on: false}\n`,
    });
    const git = "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a";
    execFileSync("sh", ["-c", git], { cwd: workspace });
    const env = { ANSIBLE_ROLES_PATH: `${workspace}/galaxy:${outside}`, GITHUB_REPOSITORY: "acme/infra" };
    const run = await runAction({ playbook: "site.yml", inventory: "hosts.ini" }, { workspace, env });
    expect(run.summary).toMatch(/`own : Break` at \[`roles\/own\/tasks\/main.yml:1`\]\(\S+#L1\)/);
    expect(run.summary).toMatch(/`far : Break` at `\/\S+main.yml:1`, from \[`site.yml:5`\]\(\S+\/site.yml#L5\)/);
    expect(run.summary).toMatch(/`acme.web : Break` at `galaxy\S+inner.yml:1`, from \[`site.yml:7`\]/);
    expect(run.errors[0]).toMatchObject({
      file: "site.yml",
      line: "7",
      message: expect.stringContaining("inner.yml:1"),
    });
  });

  test("one deprecation at several places is one entry", async ({ skip }) => {
    const tasks = [1, 2, 3].map(() => ({ debug: { msg: "{{ play_hosts }}" } }));
    const run = await runPlay(play(tasks));
    skip(!run.text.includes("Origin:"), "this Ansible gives a warning no place");
    expect(run.summary.match(/magic variable is deprecated/g)).toHaveLength(1);
    expect(run.summary).toMatch(/^At `site.yml:\d+`, `site.yml:\d+`, `site.yml:\d+`$/m);
  });
});
