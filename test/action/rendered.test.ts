import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diffTrial, gateTrial } from "../generated/rendering-trial.ts";
import { renderedSecretTrial } from "../generated/secret-trial.ts";
import { localHosts, play, playbookOf, runAction } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { commit, git, repositoryChangedTo, repositoryWith, writeFiles } from "../support/git.ts";
import { startGitHub } from "../support/github-server.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";
import { encrypt, inlineVault, VAULT_PASSWORD } from "../support/vault.ts";

const SITE = { playbook: "site.yml", inventory: "hosts.ini", compare_with: "HEAD^" };
const COMPARE = { ...SITE, validate: true };
const GATE = { ...COMPARE, fail_on: "rendered_changes" };
const FLEET = { "hosts.ini": "[web]\nweb1\nweb2\n" };

const site = (tasks, more) => ({ "site.yml": playbookOf(play(tasks, { gather_facts: true, ...more })) });
const variables = (values) => ({ "group_vars/all.yml": JSON.stringify(values) });
const changed = (first, edits) => repositoryChangedTo({ ...FLEET, ...first }, { ...FLEET, ...first, ...edits });
const compare = (first, edits, inputs = COMPARE, env = {}) =>
  runAction(inputs, { workspace: changed(first, edits), env });
const kindsOf = ({ result }) => result.rendered.map(({ kind, task }) => `${kind} ${task.name}`.trim());
const write = (name, content, more) => ({ name, copy: { content, dest: `/etc/${name}.conf` }, ...more });

describe("against plain Ansible, on generated edits", () => {
  test("each diff leads from one real file to the other", async () => {
    expect(await diffTrial([1, 2, 3, 4, 5, 6])).toMatchObject({ files: 12, problems: [] });
  });

  test("each edit that changes a host is reported", async () => {
    expect(await gateTrial([29, 115, 174, 175, 273])).toMatchObject({ changed: 5, problems: [] });
  });
});

describe("a change to one variables file", () => {
  const tasks = [
    { name: "Packages", apt: { name: "{{ packages }}" } },
    { name: "Accounts", user: { name: "{{ item.name }}", state: "{{ item.state }}" }, loop: "{{ users }}" },
    write("site", "</pre> ``` @team\n{{ ansible_facts.fqdn }}\nport {{ port }}\n", { notify: "Reload" }),
    write("tls", "on", { when: "tls" }),
    { name: "Job", cron: { name: "cleanup", job: "true" }, when: "not tls" },
  ];
  const handlers = [{ name: "Reload", raw: "true" }];
  const values = (port, packages, state, tls) => variables({ port, packages, tls, users: [{ name: "carol", state }] });
  const [first, edits] = [
    { ...site(tasks, { handlers }), ...values(80, ["git"], "present", false) },
    values(81, ["jq"], "absent", true),
  ];

  test("is shown in a comment by default, with its causes and what is easy to miss", async () => {
    const github = await startGitHub();
    const inputs = { ...COMPARE, comment: "changes", github_token: "token" };
    const { result, outputs } = await compare(first, edits, inputs, github.env).finally(github.stop);
    expect(outputs).toMatchObject({ status: "success", rendered_changes: "5", drifted_hosts: "[]" });
    expect(result.rendered.find(({ path }) => path === "/etc/site.conf")).toMatchObject({
      diff: "@@ -1,3 +1,3 @@\n </pre> ``` @team\n ⟦fact ansible_facts.fqdn⟧\n-port 80\n+port 81\n",
      hosts: ["web1", "web2"],
      causes: ["port in group_vars/all.yml"],
    });
    for (const text of [
      "**Since HEAD^, 2 files and 3 other tasks would differ on 2 hosts.",
      "````diff",
      "+port 81",
      "jq is added to the packages",
      "carol: state present → absent",
      "left as it is: `the package git`, `the cron job cleanup`",
      "Switched on: `tls`",
      "Switched off: `Job`",
      "Handlers that could fire: `Reload`",
    ])
      expect(github.comments[0].body).toContain(text);
  });

  test("is shared out among shards, and a merge fails for it", async () => {
    const workspace = changed(first, edits);
    const shards = await Promise.all(["1/2", "2/2"].map((shard) => runAction({ ...COMPARE, shard }, { workspace })));
    expect(shards.map(({ result }) => result.rendered[0].hosts.length)).toEqual([1, 1]);
    const merge = shards.map(({ outputs }) => outputs.result_file).join("\n");
    const { outputs } = await runAction({ merge, fail_on: "rendered_changes" });
    expect(outputs).toMatchObject({ reason: "rendered_changes", rendered_changes: "5" });
  });

  test("is shown with impact_only, which reads the old commit once", async () => {
    const run = await compare(first, edits, { ...SITE, changed_since: "HEAD^", impact_only: true });
    expect([run.outputs.rendered_changes, run.stdout.match(/source at HEAD/g).length]).toEqual(["5", 1]);
  });

  test("is shown under sudo", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const run = await runAction({ ...COMPARE, sudo: true }, { ...sudoer, workspace: changed(first, edits) });
    expect(run.outputs.rendered_changes).toBe("5");
  });
});

test("hosts that join or leave a play are named", async () => {
  const run = await compare(site([write("a", "x")], { name: "Web" }), { "hosts.ini": "[web]\nweb1\nweb3\n" });
  expect(run.result.rendered.map(({ kind, task, hosts }) => `${kind} ${task.name} ${hosts}`)).toEqual([
    "joins Web web3",
    "leaves Web web2",
    "joins a web3",
  ]);
});

test("a new playbook's tasks are new, and those of the others are compared as ever", async () => {
  const added = { "more/new.yml": playbookOf(play([write("b", "y\n")], { name: "New" })) };
  const run = await compare(site([write("a", "x")]), added, { ...COMPARE, playbook: "site.yml\nmore/new.yml" });
  expect([kindsOf(run), run.result.rendered[1].diff]).toEqual([["new New", "new b"], "@@ -0,0 +1,1 @@\n+y\n"]);
  expect(run.result.notes.filter(({ level }) => level === "warning")).toEqual([]);
});

describe("fail_on: rendered_changes", () => {
  const tasksWith = (size, result, flag) => [
    { include_vars: "{{ ansible_facts.os_family }}.yml" },
    { command: "date", register: result },
    { set_fact: { [flag]: true }, when: `${result}.rc == 0` },
    write(
      "sum",
      `{{ ansible_facts.memtotal_mb // ${size} }} {{ ${result}.stdout | upper }} {{ ${flag} | default(0) }}`,
    ),
    write("branch", `{% if ansible_facts.system == 'Linux' %}{{ ${size} }} {{ service }}{% endif %}`),
  ];
  const first = {
    ...site(tasksWith("size", "out", "flag")),
    ...variables({ size: 2 }),
    "vars/Debian.yml": "service: a\n",
  };

  test("passes renamed variables, also behind facts and results", async () => {
    const run = await compare(first, { ...site(tasksWith("parts", "seen", "isOn")), ...variables({ parts: 2 }) }, GATE);
    expect([run.code, run.result.rendered]).toEqual([0, []]);
  });

  test.each([
    ["a value behind a fact", variables({ size: 3 }), ["unrendered sum", "unrendered branch"]],
    ["a variables file that a fact names", { "vars/Debian.yml": "service: b\n" }, ["unrendered branch"]],
    ["a connection variable", variables({ size: 2, ansible_port: 2222 }), ["unrendered"]],
    ["a host's login", { "hosts.ini": "[web]\nweb1 ansible_user=other\nweb2\n" }, ["unrendered"]],
    ["a requirements file", { "requirements.yml": "roles: []\n" }, ["unrendered"]],
  ])("fails on %s, which it cannot render", async (_, edits, kinds) => {
    const run = await compare(first, edits, GATE);
    expect([run.outputs.reason, kindsOf(run)]).toEqual(["rendered_changes", kinds]);
  });

  test("passes a play that gets a name, a fact's other spelling, and a renamed result of a path in the checkout", async () => {
    const workspace = repositoryWith({ "hosts.ini": "[web]\nweb1\n" });
    const plays = (fact, result, more) => ({
      "site.yml": playbookOf([
        play([{ stat: { path: `${workspace}/a` }, register: result }, write("a", `{{ ${result}.stat.exists }}`)], more),
        play([{ ...write("b", `{{ ${fact("hostname")} }}`), when: `${fact("system")} == 'Linux'` }], {
          name: undefined,
          gather_facts: true,
        }),
      ]),
    });
    commit(
      workspace,
      plays((name) => `ansible_${name}`, "out", { name: undefined }),
    );
    commit(
      workspace,
      plays((name) => `ansible_facts['${name}']`, "seen", { name: "Prepare" }),
    );
    expect((await runAction(GATE, { workspace })).result.rendered).toEqual([]);
  });

  test("fails on an item's place in an include's loop", async () => {
    const looped = { include_tasks: "node.yml", loop: "{{ nodes }}", loop_control: { extended: true } };
    const node = { ...write("id", "{{ ansible_loop.index }} of {{ ansible_loop.length }}\n"), when: "item == 'a'" };
    const run = await compare(
      { ...site([looped]), ...variables({ nodes: ["a"] }), "node.yml": playbookOf([node]) },
      variables({ nodes: ["b", "a"] }),
      GATE,
    );
    expect(run.result.rendered[0].diff).toBe("@@ -1,1 +1,1 @@\n-1 of 1\n+2 of 2\n");
    expect(run.outputs.reason).toBe("rendered_changes");
  });

  test("fails on what reaches a task past its arguments", async () => {
    const chance = "{{ lookup('password', '/dev/null') }}";
    const filters = `from jinja2 import pass_context
class FilterModule:
    def filters(self): return {"url": pass_context(lambda context, name: name + str(context["port"]))}
`;
    const sideOf = (port, isShared) => ({
      "filter_plugins/own.py": filters,
      "hosts.ini": isShared ? "web1\nweb2\n" : "web2\nweb1\n",
      ...variables({ port, sites: [{ name: "a", port }] }),
      "site.yml": playbookOf([
        play([
          { stat: { path: "/etc/{{ item.name }}" }, loop: "{{ sites }}", register: "seen" },
          write("item", "{{ item.item.port }}", { loop: "{{ seen.results }}" }),
          write("context", "{{ 'db' | url }}"),
          { set_fact: { token: chance }, run_once: isShared },
          write("token", "{{ token }}"),
        ]),
        play([write("play", "{{ ansible_play_name }}")], { name: `Port ${port}`, serial: 1 }),
      ]),
    });
    const run = await compare(sideOf(80, true), sideOf(8080, false), GATE);
    expect(kindsOf(run)).toEqual([
      "changed Port 8080",
      "unrendered context",
      "unrendered token",
      "unrendered item",
      "changed play",
    ]);
    expect(run.result.rendered[0].summary).toBe("Its batches take the hosts in another order");
    expect(readdirSync(run.workspace).sort()).toEqual([
      ".git",
      "filter_plugins",
      "group_vars",
      "hosts.ini",
      "site.yml",
    ]);
  });

  test("fails on a variable that only a plugin, a template that a fact names, or a delegate reads", async () => {
    const tasks = [
      { name: "by a fact", template: { src: "{{ ansible_facts.os_family }}.j2", dest: "/etc/a.conf" } },
      { name: "own plugin", own_template: { src: "Debian.j2", dest: "/etc/b.conf" } },
      write("delegated", "x", { delegate_to: "lb" }),
    ];
    const sideOf = (number) => ({
      ...site(tasks, { hosts: "web" }),
      ...variables({ number }),
      "hosts.ini": `lb ansible_port=${number}\n[web]\nweb1\n`,
      "templates/Debian.j2": "{{ number }}\n",
      "action_plugins/own_template.py":
        "from ansible.plugins.action.template import ActionModule as Template\nclass ActionModule(Template): pass\n",
    });
    const run = await compare(sideOf(22), sideOf(2222), GATE);
    expect(kindsOf(run)).toEqual(["unrendered by a fact", "unrendered own plugin", "unrendered delegated"]);
  });

  test("fails on what only the plays say", async () => {
    const named = (name, hosts, more) => play([write(name, "x")], { name, hosts, ...more });
    const plays = [named("One", "web1"), named("Two", "web2"), named("Three", "web", { serial: 1 })];
    const edited = [plays[1], plays[0], named("Three", "web", { gather_facts: true })];
    const run = await compare({ "site.yml": playbookOf(plays) }, { "site.yml": playbookOf(edited) }, GATE);
    expect(run.result.rendered.map(({ kind, summary }) => summary || kind)).toEqual([
      "moved",
      "The play gathers other facts. The play's keywords: serial 1 → the defaults",
    ]);
  });

  test("passes another spelling of an option, and secrets in a file that Git ignores", async () => {
    const tasks = [
      { file: "dest=/etc/a recurse=yes owner={{ word }}" },
      { file: { path: "/etc/a", recurse: true, owner: "{{ word }}" } },
    ];
    const workspace = changed({ ...site([tasks[0]]), ...variables({}), ".gitignore": "web.yml\n" }, site([tasks[1]]));
    writeFiles(workspace, { "group_vars/web.yml": "word: Zq81\n" });
    expect((await runAction(GATE, { workspace })).result.rendered).toEqual([]);
  });

  test("fails on a role that no longer repeats, and on the mode of a template that preserves it", async () => {
    const uses = (allow_duplicates) =>
      site([{ import_role: { name: "r" } }, { import_role: { name: "r", allow_duplicates } }]);
    const role = {
      "roles/r/tasks/main.yml": playbookOf({ template: { src: "a", dest: "/etc/a", mode: "preserve" } }),
      "roles/r/templates/a": "",
    };
    const workspace = changed({ ...role, ...uses(true) }, uses(false));
    expect((await runAction(GATE, { workspace })).outputs.reason).toBe("rendered_changes");
    chmodSync(join(workspace, "roles/r/templates/a"), 0o755);
    const { result } = await runAction({ ...GATE, compare_with: "HEAD" }, { workspace });
    expect(result.rendered[0].summary).toMatch(/mode 06\d+ → 0755/);
  });

  test("fails on another order, and then deploys nothing", async () => {
    const disk = folderWith();
    const tasks = ["a", "b"].map((name) => ({ name, raw: `echo ${name} >> ${disk}/ran` }));
    const hosts = { "hosts.ini": localHosts("web1") };
    const run = await compare({ ...hosts, ...site(tasks) }, site(tasks.toReversed()), { ...GATE, validate: false });
    expect([run.outputs.reason, run.result.rendered[0].kind]).toEqual(["rendered_changes", "moved"]);
    expect(existsSync(join(disk, "ran"))).toBe(false);
  });

  test("fails if the ref cannot be had, and is refused with no ref", async () => {
    const lost = await compare(first, {}, { ...GATE, compare_with: "no-such-ref" });
    expect([lost.outputs.reason, lost.summary]).toEqual(["rendered_changes", expect.stringContaining("no-such-ref")]);
    expect((await compare(first, {}, { ...GATE, compare_with: "" })).outputs.reason).toBe("invalid_input");
  });
});

describe("secrets", () => {
  test.each([true, false])("no report holds a generated one; with the password: %s", async (hasPassword) => {
    expect(await renderedSecretTrial(1, 25, hasPassword)).toEqual([]);
  });

  const vault = (word) => ({ "group_vars/web.yml": encrypt(`word: ${word}\nother: same\n`) });
  const first = { ...site([write("one", "{{ word }}\n"), write("two", "{{ other }}\n")]), ...vault("Zq81first") };

  test("one that has changed shows as changed, and a closed vault as not rendered", async () => {
    const open = await compare(first, vault("Zq81second"), { ...COMPARE, vault_password: VAULT_PASSWORD });
    expect(open.result.rendered).toMatchObject([{ diff: "@@ -1,1 +1,1 @@\n-⟦vault word⟧\n+⟦vault word, changed⟧\n" }]);
    expect(open.everything()).not.toContain("Zq81");
    expect(kindsOf(await compare(first, vault("Zq81second")))).toEqual([
      "unrendered one",
      "unrendered two",
      "unrendered",
    ]);
  });

  test("beside a closed vault an optional name is taken as not set, but no renaming is proved", async () => {
    const named = (name, port) => ({
      ...site([write("a", `{{ ${name} }} {{ more | default(1) }}`)]),
      ...variables({ [name]: port }),
    });
    const closed = { ...first, ...named("port", 80) };
    expect((await compare(closed, named("port", 81))).result.rendered[0].diff).toContain("+81 1");
    expect(kindsOf(await compare(closed, named("listen", 80), GATE))).toEqual(["unrendered"]);
  });

  test("what an inventory plugin or a play's name has read is not in the clear", async () => {
    const files = {
      "inventory/a.yml": `all:\n  hosts: {web1: }\n  vars:\n${inlineVault("pin", "Zq81vault").replace(/^(?=.)/gm, "    ")}`,
      "inventory/b.yml": "plugin: constructed\ncompose: {copied: pin | reverse}\n",
      ...site([], { name: "Deploy {{ given }}" }),
    };
    const edited = site([write("a", "{{ pin | reverse }} {{ copied }} {{ ansible_play_name | reverse }}")], {
      name: "Deploy {{ given }}",
    });
    const inputs = { inventory: "inventory", vault_password: VAULT_PASSWORD, extra_vars: "given=Zq81given" };
    const { result } = await compare(files, edited, { ...COMPARE, ...inputs });
    expect(result.rendered[0].diff).toContain("+⟦given pin⟧ ⟦given copied⟧ ⟦given ansible_play_name⟧");
  });

  test("no_log and diff: false hide the text", async () => {
    const tasks = [write("a", "{{ word }}", { no_log: true }), write("b", "{{ word }}", { diff: false })];
    const run = await compare({ ...site(tasks), ...variables({ word: "Zq81a" }) }, variables({ word: "Zq81b" }));
    expect(run.result.rendered.map(({ path }) => path)).toEqual([null, "/etc/b.conf"]);
    expect(run.everything()).not.toContain("Zq81");
  });

  test("what an earlier step wrote, or a filter decrypts, is not in the clear", async () => {
    const clear = { ...site([]), "group_vars/all.yml": "a: x\n", "group_vars/web.yml": "b: Zq81filter\n" };
    const workspace = changed(
      { ...clear, ".gitattributes": "web.yml filter=crypt\n" },
      site([write("a", "{{ a }} {{ b }}")]),
    );
    git(workspace, "config", "filter.crypt.clean", "cat");
    writeFiles(workspace, { "group_vars/all.yml": "a: Zq81step\n" });
    const run = await runAction(COMPARE, { workspace });
    expect(run.result.rendered[0].diff).toContain("+⟦secret a⟧ ⟦secret b⟧");
    expect(run.everything()).not.toContain("Zq81");
  });
});

test("a plan tells this change from what else it would overwrite", async () => {
  const [disk, hosts] = [folderWith(), ["clean", "edited", "missing"]];
  const file = (name, content) => ({ name, copy: { content, dest: `${disk}/{{ inventory_hostname }}.${name}` } });
  const tasks = [
    { ...file("site", "a\nb\nc\nd\nport {{ port }}\n"), register: "conf" },
    file("motd", "hello\n"),
    { name: "After", debug: {}, changed_when: true, when: "conf is changed" },
  ];
  for (const host of hosts)
    writeFiles(disk, { [`${host}.site`]: "a\nb\nc\nd\nport 80\n", [`${host}.motd`]: "hello\n" });
  writeFiles(disk, { "edited.site": "by hand\nb\nc\nd\nport 80\n", "missing.motd": null });
  const first = {
    "hosts.ini": localHosts(...hosts),
    ...site(tasks, { gather_facts: false }),
    ...variables({ port: 80 }),
  };
  const run = await compare(first, variables({ port: 81 }), { ...SITE, check_mode: true, diff: true });
  expect(run.outputs).toMatchObject({ status: "success", drifted_hosts: '["edited","missing"]' });
  expect(run.summary).toContain("2 tasks would change for another reason");
});
