import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { problemsTrial } from "../generated/problems-trial.ts";
import { cleanEnvironment, localHosts, play, playbookOf, runAction, runPlay, startPlay } from "../support/action.ts";
import { ansibleMinor } from "../support/ansible-version.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { commit, git, repositoryWith } from "../support/git.ts";
import { until } from "../support/processes.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const VALIDATE = { validate: true };
const SITE = { playbook: "site.yml", inventory: "hosts.ini" };
const say = (msg, more) => ({ debug: { msg }, ...more });
const messagesOf = ({ result }) => result.problems.map(({ message }) => message);
const causesOf = ({ result }) => result.validation.unknown.map(({ cause }) => cause);

const ENDLESS = "{% for a in range(10**5) %}{% for b in range(10**5) %}{% endfor %}{% endfor %}";

const MISSPELT = {
  "hosts.ini": localHosts("web1", "web2"),
  "site.yml": playbookOf(play([], { roles: ["web"] })),
  "group_vars/all.yml": "http_port: 80\n",
  "roles/web/tasks/main.yml": playbookOf({ template: { src: "site.conf.j2", dest: "site.conf" } }),
  "roles/web/templates/site.conf.j2": "server\nlisten {{ http_prot }}\n",
};

describe("validate", () => {
  test("agrees with plain Ansible on generated projects", async () => {
    expect(await problemsTrial([1, 2, 3])).toEqual({ projects: 3, found: 3, problems: [] });
  });

  test("shows one mistake once, on its line, in every report", async () => {
    const run = await runAction({ ...VALIDATE, junit_report: "j.xml", html_report: "r.html" }, { files: MISSPELT });
    expect([run.code, run.outputs.reason, run.outputs.problems]).toEqual([1, "problems", "1"]);
    const place = { file: "roles/web/templates/site.conf.j2", line: 2 };
    expect(run.result.problems).toMatchObject([{ ...place, hosts: ["web1", "web2"], suggestion: "http_port" }]);
    expect(run.errors[0]).toMatchObject({ ...place, line: "2" });
    for (const text of [run.summary, read(run.workspace, "j.xml")]) expect(text).toMatch(/http_prot.*http_port/s);
    expect(run.summary).toContain("`http_prot` is undefined on `web1`, `web2`");
    expect(read(run.workspace, "r.html")).toMatch(/"hosts":\["web1","web2"\].*http_prot/);
  });

  test("in shards, checks each host once, and a merge fails for them all", async () => {
    const shards = await Promise.all(
      ["1/2", "2/2"].map((shard) => runAction({ ...VALIDATE, shard }, { files: MISSPELT })),
    );
    expect(shards.flatMap(({ result }) => result.problems.flatMap(({ hosts }) => hosts)).sort()).toEqual([
      "web1",
      "web2",
    ]);
    const merged = await runAction({ merge: shards.map(({ outputs }) => outputs.result_file).join("\n") });
    expect([merged.outputs.reason, merged.outputs.problems]).toEqual(["problems", "1"]);
    expect(merged.result.problems[0].hosts).toEqual(["web1", "web2"]);
  });

  test("uses Ansible's fact cache, and only warns of what depends on it", async () => {
    const env = { ANSIBLE_CACHE_PLUGIN: "jsonfile", ANSIBLE_CACHE_PLUGIN_CONNECTION: folderWith() };
    await runPlay(play([{ setup: { gather_subset: "min" } }]), {}, { env });
    const run = await runPlay(play([say("{{ ansible_facts.system + 1 }}")]), VALIDATE, { env });
    expect([run.code, run.result.problems]).toMatchObject([0, [{ kind: "jinja", certain: false }]]);
  });

  test("goes on past each kind of problem, in handlers too", async () => {
    const tasks = [
      say("{{ outer }}"),
      say("{{ 1 | nofilter }}"),
      { copy: { src: "nothing.txt", dest: "x" } },
      { raw: "true", notify: ["restart", "nobody"] },
      { user: { name: "a", shel: "sh" } },
      { assert: { that: "1 > 2" } },
    ];
    const more = { vars: { outer: "{{ inner }}" }, handlers: [say("{{ late }}", { name: "restart" })] };
    const { result } = await runPlay(play(tasks, more), VALIDATE);
    expect(result.problems.map(({ kind }) => kind).join(" ")).toBe("name jinja file handler arguments check name");
    expect(result.problems[0].via).toEqual(["outer"]);
  });

  test("runs no task and no lookup with an effect, and needs no host", async () => {
    const disk = folderWith();
    const tasks = [
      { raw: `touch ${disk}/ran`, delegate_to: "localhost" },
      say(`{{ lookup('pipe', 'touch ${disk}/ran') }} {{ lookup('password', '${disk}/ran') }}`),
      say("{{ ansible_facts.hostname }}"),
    ];
    const files = { "hosts.ini": `web1 ansible_ssh_executable=${disk}/no-ssh\n` };
    const run = await runPlay(play(tasks, { gather_facts: true }), VALIDATE, { files });
    expect([run.code, existsSync(join(disk, "ran")), causesOf(run)]).toEqual([0, false, ["fact", "lookup"]]);
  });

  test("passes what reads results by the back door, or files that the run writes", async () => {
    const tasks = [
      { raw: "echo 1", register: "r" },
      say("{{ groups.all | map('extract', hostvars, ['r', 'rc']) | max }}"),
      say("{{ hostvars | dict2items | selectattr('value.r.rc', 'eq', 0) | map(attribute='key') | first }}"),
      { include_vars: { file: "more.yml" }, module_defaults: { include_vars: { name: "app" } } },
      say("{{ app.port }}"),
      say("{{ dict(['a'] | zip(r.stdout_lines)).a }}"),
      { set_fact: { broken: true }, when: "r.rc != 0" },
      { assert: { that: "'broken' not in vars" } },
      { copy: { content: "port: 81", dest: "{{ playbook_dir }}/more.yml" } },
      { include_vars: "more.yml" },
      { assert: { that: "port == 81" } },
      { command: "sh build.sh" },
      { copy: { src: "built", dest: "{{ playbook_dir }}/sent" } },
    ];
    const files = { "more.yml": "port: 80\n", "build.sh": "touch built\n" };
    expect((await runPlay(play(tasks), {}, { files })).code).toBe(0);
    const run = await runPlay(play(tasks), VALIDATE, { files });
    expect([run.code, messagesOf(run)]).toEqual([0, ["The file `built` was not found"]]);
  });

  test("names the line of a condition that does not parse", async () => {
    const run = await runPlay(
      "- hosts: all\n  tasks:\n    - debug: msg={{ 1 }}\n    - debug:\n      when: 1 ==\n",
      VALIDATE,
    );
    expect(run.result.problems).toMatchObject([{ kind: "jinja", line: 5 }]);
  });

  test.skipIf(ansibleMinor < 18)("ends a loop where break_when does", async () => {
    const loop = { loop: [{ port: 1 }, { port: 2 }, {}], loop_control: { break_when: "item.port == 2" } };
    expect(messagesOf(await runPlay(play([say("{{ item.port }}", loop)]), VALIDATE))).toEqual([]);
  });

  test("sees in hostvars what a task has set since they were last read", async () => {
    const [before, after] = ["is not defined", "== 1"].map((test) => ({
      assert: { that: `hostvars[inventory_hostname].late ${test}` },
    }));
    expect(messagesOf(await runPlay(play([before, { set_fact: { late: 1 } }, after]), VALIDATE))).toEqual([]);
  });

  test.skipIf(ansibleMinor < 19)("names the line of a template that a lookup cannot parse", async () => {
    const files = { "a.j2": "one\n{% if true %}\n" };
    const run = await runPlay(play([say("{{ lookup('template', 'a.j2') }}")]), VALIDATE, { files });
    expect(run.result.problems).toMatchObject([{ file: "a.j2", line: 2 }]);
  });

  test("works under sudo", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const run = await runPlay(play([say("{{ nowhere }}")]), { ...VALIDATE, sudo: true }, sudoer);
    expect(messagesOf(run)).toEqual(["`nowhere` is undefined"]);
  });

  test("is never green when it is cancelled", async () => {
    const action = startPlay(play([say(ENDLESS)]), VALIDATE);
    await until(() => action.seen.stdout.includes("first.yml"));
    action.child.kill("SIGINT");
    expect((await action.done).outputs.status).toBe("cancelled");
  });

  test("keeps a fact whose name starts with an underscore", async () => {
    expect(messagesOf(await runPlay(play([{ set_fact: { _port: 1 } }, say("{{ _port }}")]), VALIDATE))).toEqual([]);
  });

  test.skipIf(ansibleMinor < 16)("names the line of an include that Ansible no longer has", async () => {
    const run = await runPlay(play([{ include: "a.yml" }]), VALIDATE, { files: { "a.yml": "[]" } });
    expect([run.outputs.reason, run.result.problems[0].file]).toEqual(["problems", "site.yml"]);
  });

  test("beside a closed vault, checks a play whose hosts it could set, and a literal loop", async () => {
    const files = { "vault.yml": encrypt("token: abc\n") };
    const task = { template: { src: "{{ item }}.j2", dest: "x" }, loop: ["gone"] };
    const hosts = "{{ stage | default('all') }}";
    const run = await runPlay(play([task], { hosts, vars_files: ["vault.yml"] }), VALIDATE, { files });
    expect([run.code, messagesOf(run)]).toEqual([0, ["The template `gone.j2` was not found"]]);
  });

  test("warns of a mistake in a condition that follows an unknown one", async () => {
    const tasks = [{ raw: "true", register: "r" }, say("", { when: ["r.rc == 0", "stgae == 1"] })];
    const run = await runPlay(play(tasks), VALIDATE);
    expect([run.code, messagesOf(run)]).toEqual([0, ["`stgae` is undefined"]]);
  });

  test("passes where a run may give a variable, a group or a keyword another value", async () => {
    const seen = { raw: "echo one", register: "r" };
    const isSet = { assert: { that: "word == 'set'" } };
    const each = (hosts, tasks, more) => play([seen, ...tasks], { hosts, ...more });
    const plays = [
      each("a", [{ group_by: { key: "{{ r.stdout | trim }}" } }, isSet]),
      each("b", [{ include_role: { name: "{{ r.stdout | trim }}" } }, isSet]),
      each("c", [{ set_fact: { "{{ 'word' if r.rc == 0 else 'x' }}": "set" } }, isSet]),
      each("d", [{ include_vars: "group_vars/one.yml", failed_when: "word != 'set'" }], {
        serial: "{{ lookup('env', 'BATCH') | default(1, true) }}",
      }),
      each("e", [
        { include_vars: "optional.yml", failed_when: false },
        { raw: "true", when: false, register: "skipped" },
        say("{{ nowhere }}", { when: "skipped is changed" }),
      ]),
    ];
    const files = {
      "group_vars/all.yml": "word: unset\n",
      "group_vars/one.yml": "word: set\n",
      "roles/one/tasks/main.yml": playbookOf({ set_fact: { word: "set" } }),
    };
    const [site, options] = [plays.map(playbookOf).join("\n"), { files, hosts: [..."abcde"] }];
    expect((await runPlay(site, {}, options)).code).toBe(0);
    const run = await runPlay(site, VALIDATE, options);
    expect([run.code, messagesOf(run), run.result.validation.hosts]).toEqual([0, [], [..."abcde"]]);
  });

  test("passes a token that one host makes for all, a canary that ends the play, and a file that a fact names", async () => {
    const plays = [
      play([{ include_tasks: "once.yml", when: "inventory_hostname == 'a'" }, say("{{ token }}")]),
      play([{ include_tasks: "{{ ansible_facts.system }}.yml" }], { gather_facts: true }),
      play([say("{{ nowhere }}", { when: "inventory_hostname == 'b'" }), { meta: "end_play" }], { serial: 1 }),
    ];
    const files = {
      "once.yml": playbookOf({ set_fact: { token: 1 }, run_once: true }),
      "Linux.yml": playbookOf(say("")),
    };
    const options = { files, hosts: ["a", "b"] };
    expect(messagesOf(await runPlay(plays, VALIDATE, options))).toEqual([]);
  });

  test("quotes no value whose name speaks of a secret", async () => {
    const run = await runPlay(play([{ copy: { src: "{{ api_key }}", dest: "a" } }]), {
      ...VALIDATE,
      extra_vars: "api_key=Zq81Given",
    });
    expect([messagesOf(run), run.everything().includes("Zq81")]).toEqual([["The file `***` was not found"], false]);
  });

  test("finds an undefined name beside a fact", async () => {
    const texts = ["by_os[ansible_facts.system]", "ansible_facts.memtotal_mb * ratio", "ansible_facts.system in known"];
    const run = await runPlay(
      play(
        texts.map((text) => say(`{{ ${text} }}`)),
        { gather_facts: true },
      ),
      VALIDATE,
    );
    expect(messagesOf(run)).toEqual(["by_os", "ratio", "known"].map((name) => `\`${name}\` is undefined`));
  });

  test("only warns of a task that may not be reached", async () => {
    const run = await runPlay(play([{ raw: "true", register: "r" }, say("{{ no }}", { when: "r.rc > 0" })]), VALIDATE);
    expect([run.code, run.result.problems.map(({ certain }) => certain)]).toEqual([0, [false]]);
  });

  test("leaves to a closed vault what it could define, and shows nothing of an open one", async () => {
    const files = { "group_vars/all.yml": encrypt("token: hunter2-hunter2\n") };
    const plays = play([say("{{ tokn }}"), { file: { path: "x", state: "{{ token }}" } }]);
    const closed = await runPlay(plays, VALIDATE, { files });
    expect([closed.code, causesOf(closed)]).toEqual([0, ["vault"]]);
    const open = await runPlay(plays, { ...VALIDATE, vault_password: VAULT_PASSWORD }, { files });
    expect(open.result.problems.map(({ kind }) => kind)).toEqual(["name", "arguments"]);
    expect(open.everything()).not.toContain("hunter2");
  });

  test("quotes no value of a task with no_log", async () => {
    const task = { file: { path: "x", state: "{{ word }}" }, no_log: true };
    const run = await runPlay(play([task], { vars: { word: "hunter2-hunter2" } }), VALIDATE);
    expect(messagesOf(run)).toEqual(["`no_log` hides why this fails"]);
    expect(run.everything()).not.toContain("hunter2");
  });

  test("quotes no line, and no part of a password that looks like Jinja", async () => {
    const inline = encrypt("a{{Zq81Inline}}").replace(/^/gm, "  ");
    const files = { "a.j2": encrypt("key=Xk29{% Zq81File %}"), "group_vars/all.yml": `inline: !vault |\n${inline}\n` };
    const tasks = [
      { template: { src: "a.j2", dest: "a" } },
      say("{{ inline }}"),
      say("{{ word }}", { no_log: true }),
      { user: "name=app password=Zq81Literal stat=present" },
    ];
    const inputs = { ...VALIDATE, vault_password: VAULT_PASSWORD };
    const run = await runPlay(play(tasks, { vars: { word: "a{{Zq81Word}}" } }), inputs, { files });
    expect(messagesOf(run)).toContain("A vault hides why this fails");
    expect(run.everything()).not.toContain("Zq81");
  });

  test("only warns with --start-at-task", async () => {
    const tasks = [say("{{ dump }}"), say("ok", { name: "Restart" })];
    const run = await runPlay(play(tasks), { ...VALIDATE, options: "--start-at-task Restart" });
    expect([run.code, run.outputs.problems]).toEqual([0, "1"]);
  });

  test("counts missing Galaxy content and an endless template as unknown", async () => {
    const run = await runPlay(play([say(ENDLESS), { "not.installed.module": {} }]), VALIDATE);
    expect([run.code, causesOf(run)]).toEqual([0, ["galaxy", "limit"]]);
  });

  test("prints lines that an editor follows, and fails as a hook's script", () => {
    const workspace = repositoryWith(MISSPELT);
    const hook = `#!/bin/sh\n"${process.execPath}" "${root}/dist/cli.js" site.yml -i hosts.ini --validate\n`;
    const options = { cwd: workspace, env: cleanEnvironment(folderWith()), encoding: "utf8" };
    const { status, stdout } = spawnSync("sh", ["-c", hook], options);
    expect(status).toBe(1);
    expect(stdout).toContain(
      "roles/web/templates/site.conf.j2:2: error: `http_prot` is undefined on web1, web2; did you mean `http_port`?",
    );
  });
});

test("compare_with fails on a new problem, even a possible one, and not on one that moved", async () => {
  const siteWith = (...tasks) => ({ "site.yml": playbookOf(play([{ raw: "true", register: "r" }, ...tasks])) });
  const workspace = repositoryWith({ "hosts.ini": localHosts("a"), ...siteWith(say("{{ old }}")) });
  const inputs = { ...SITE, ...VALIDATE, compare_with: String(git(workspace, "rev-parse", "HEAD")).trim() };
  commit(workspace, siteWith(say("fine"), say("{{ old }}")));
  const moved = await runAction(inputs, { workspace });
  expect([moved.code, moved.outputs.problems]).toEqual([0, "1"]);
  commit(workspace, siteWith(say("{{ fresh }}", { when: "r.rc > 0" }), say("{{ old }}")));
  const added = await runAction(inputs, { workspace });
  expect([added.code, added.result.problems.map((each) => each.new)]).toEqual([1, [true, false]]);
  expect(added.outputs.message).toContain("fresh");
  const lost = await runAction({ ...inputs, compare_with: "no-such-ref" }, { workspace });
  expect(lost.outputs.message).toContain("`old` is undefined");
});

describe("before a run", () => {
  const roles = (disk, text) => ({
    "hosts.ini": localHosts("a"),
    "site.yml": playbookOf(play([], { roles: ["app", "db"] })),
    "roles/app/tasks/main.yml": playbookOf({ raw: `echo ${text} > ${disk}/ran` }),
    "roles/db/tasks/main.yml": playbookOf(say("{{ nowhere }}")),
  });

  test("fail_on: problems runs nothing, unless changed_since leaves the problem out", async () => {
    const disk = folderWith();
    const workspace = repositoryWith(roles(disk, "one"));
    const stopped = await runAction({ ...SITE, fail_on: "problems" }, { workspace });
    expect([stopped.outputs.reason, existsSync(join(disk, "ran"))]).toEqual(["problems", false]);
    commit(workspace, roles(disk, "two"));
    const narrowed = await runAction({ ...SITE, fail_on: "problems", changed_since: "HEAD~1" }, { workspace });
    expect([narrowed.code, read(disk, "ran")]).toEqual([0, "two\n"]);
  });

  test("fail_on: problems stops an approved apply, with retries, on a terminal", async () => {
    const disk = folderWith();
    const tasks = [{ raw: `touch ${disk}/ran` }, say("{{ nowhere }}", { when: "not ansible_check_mode" })];
    const workspace = repositoryWith({ "hosts.ini": localHosts("a"), "site.yml": playbookOf(play(tasks)) });
    const plan = await runAction({ ...SITE, check_mode: true }, { workspace });
    const inputs = { approved_plan: plan.outputs.result_file, fail_on: "problems", retries: 2, tty: true };
    const apply = await runAction({ ...SITE, ...inputs }, { workspace });
    expect([plan.code, apply.outputs.reason, existsSync(join(disk, "ran"))]).toEqual([0, "problems", false]);
  });

  test("a plan warns of a task that check mode skips", async () => {
    const run = await runPlay(play([say("{{ nowhere }}", { when: "not ansible_check_mode" })]), { check_mode: true });
    expect([run.code, messagesOf(run)]).toEqual([0, ["`nowhere` is undefined"]]);
  });
});
