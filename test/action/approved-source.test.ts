import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { localHosts, play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const planning = { check_mode: true, diff: true };
const approving = (plan) => ({ approved_plan: plan.outputs.result_file });
const refusedIn = (run) => new Map(run.result.approval.outside.map((refusal) => [refusal.task.name, refusal]));
const moduleThat = (says) => `#!/bin/sh\n# WANT_JSON\necho '{"changed": false, "skipped": true, "msg": "${says}"}'\n`;

test("each task whose source was altered is refused, and no other", async () => {
  const disk = folderWith();
  const project = (altered) => {
    const either = (before, after) => (altered ? after : before);
    const twice = { name: "A task twice", raw: "true" };
    const tasks = [
      { name: "A variable in a template", template: { src: "t.j2", dest: `${disk}/conf` } },
      { name: "With no diff", template: { src: "t.j2", dest: `${disk}/quiet` }, diff: false },
      { name: "A variable in a command", raw: "echo {{ db }}" },
      { name: "Behind a guard", raw: "migrate {{ db }}", when: "not ansible_check_mode" },
      { name: "Like a secret", raw: "true", environment: { PROXY_PASS: "{{ db }}" } },
      { name: "Hidden", raw: "echo {{ db }}", no_log: true },
      { name: "A vault value", raw: "echo {{ vaulted }}" },
      { name: "A binary file", copy: { src: "blob", dest: `${disk}/blob` } },
      { name: "A script", script: "run.sh" },
      { name: "A module's code", own_module: {} },
      { name: "One more item", raw: "echo {{ item }}", loop: either(["one"], ["one", "two"]) },
      ...either([], [{ name: "New and quiet", file: { path: `${disk}/x`, state: "absent" }, changed_when: false }]),
      ...either([twice], [twice, twice]),
      { name: "Who runs it", raw: "true", ...either({}, { become: true, become_user: "other" }) },
      { name: "The tag that lets it vary", raw: "true", ...either({}, { tags: "plan_varies" }) },
    ];
    const same = [
      { name: "Same", raw: "echo {{ steady }}" },
      { name: "Shadowed", raw: "echo {{ db }}", vars: { db: "own" } },
    ];
    const files = {
      "t.j2": "port={{ port }}\n",
      blob: either("\0one", "\0two"),
      "run.sh": `#!/bin/sh\necho ${either("one", "two")}\n`,
      "library/own_module": moduleThat(either("one", "two")),
      "group_vars/web.yml": either("port: 80\ndb: test\n", "# Moved.\ndb: prod\nport: 81\nunread: 1\n"),
      "group_vars/all.yml": encrypt(`steady: steady-value\nvaulted: ${either("db-old.example", "db-new.example")}\n`),
    };
    const run = (inputs) =>
      runPlay(play([...same, ...tasks]), { vault_password: VAULT_PASSWORD, ...inputs }, { files });
    return { names: tasks.map(({ name }) => name), run };
  };
  const [original, altered] = [project(false), project(true)];
  const refused = await altered.run(approving(await original.run(planning)));
  expect(refused.outputs).toMatchObject({ reason: "plan_changed", has_changes: "false", changed: "0" });
  expect(new Set(refusedIn(refused).keys())).toEqual(new Set(altered.names));
  expect(readdirSync(disk)).toEqual([]);
  expect(refusedIn(refused).get("A variable in a command")).toMatchObject({
    cause: "source",
    differs: ["db in group_vars/web.yml"],
    shown: "echo prod",
    approved: "echo test",
  });
  expect(refused.summary).toContain("Not applied");
  expect(refused.everything()).not.toMatch(/db-(old|new)\.example/);
});

test("another address, become from group_vars, and run_once on another host are refused", async () => {
  const plays = [
    play([{ name: "Address", raw: "true" }], { name: "A", hosts: "a" }),
    play([{ name: "Become", raw: "true" }], { name: "B", hosts: "b" }),
    play([{ name: "Once", raw: "true", run_once: true }], { name: "Others", hosts: "c,d" }),
  ];
  const plan = await runPlay(plays, planning, { hosts: ["a", "b", "c", "d"] });
  const files = { "host_vars/b.yml": "ansible_become: true\n" };
  const hosts = ["a ansible_host=127.0.0.1", "b", "c", "d"];
  const run = await runPlay(plays, { ...approving(plan), limit: "a,b,d" }, { hosts, files });
  expect([...refusedIn(run).keys()].sort()).toEqual(["Address", "Become", "Once"]);
});

test("a hand edit is told from a changed source, and so is a task that was removed or moved", async () => {
  const disk = folderWith({ conf: "old\n" });
  const conf = { name: "Config", copy: { content: "new\n", dest: `${disk}/conf` } };
  const [backup, stop, drop] = ["Backup", "Stop", "Drop"].map((name) => ({ name, raw: `echo ${name}` }));
  const plan = await runPlay(play([conf, backup, stop, drop]), planning);
  writeFileSync(join(disk, "conf"), "old\nby hand\n");
  const run = await runPlay(play([conf, drop, stop]), approving(plan));
  const causes = Object.fromEntries([...refusedIn(run)].map(([name, { cause }]) => [name, cause]));
  expect(causes).toEqual({ Config: "edit", Backup: "removed", Stop: "order" });
  expect(read(disk, "conf")).toBe("old\nby hand\n");
});

test("a new task that would act in the fresh check is refused before that", async () => {
  const plan = await runPlay(play([{ debug: {} }]), planning);
  const tasks = [
    { name: "Forced", raw: "touch ran", check_mode: false },
    { name: "Piped", debug: { msg: "{{ lookup('pipe', 'touch ran') }}" } },
  ];
  const run = await runPlay(play(tasks), approving(plan));
  expect([[...refusedIn(run).keys()], existsSync(join(run.workspace, "ran"))]).toEqual([["Forced", "Piped"], false]);
});

test("all that a real run could do, and check mode did not show, is unchecked", async () => {
  const disk = folderWith();
  const failing = { lineinfile: { path: `${disk}/absent`, line: "x" } };
  const tasks = [
    { name: "Masked", ...failing, failed_when: false },
    {
      block: [
        { name: "Rescued", ...failing },
        { name: "Rest of the block", raw: "true" },
      ],
      rescue: [{ debug: {} }],
    },
    { name: "Guarded", raw: "true", when: "not dry_run" },
    { name: "Never", raw: "true", when: ["not ansible_check_mode", "flavour == 'other'"] },
    { meta: "end_play", when: "ansible_check_mode" },
    { name: "After the end", raw: "true" },
  ];
  const run = await runPlay(play(tasks, { vars: { dry_run: "{{ ansible_check_mode }}", flavour: "one" } }), planning);
  const unchecked = run.result.plans[0].entries.filter(({ kind }) => kind === "unchecked").map(({ task }) => task.name);
  expect(unchecked.sort()).toEqual(["After the end", "Guarded", "Masked", "Never", "Rescued", "Rest of the block"]);
});

test("check_errors: continue plans a new host, and leaves a mistake red", async () => {
  const disk = folderWith();
  const tasks = [
    { copy: { content: "first\n", dest: `${disk}/conf` } },
    { lineinfile: { path: `${disk}/conf`, line: "second" } },
  ];
  const strict = await runPlay(play(tasks), planning);
  expect([strict.outputs.reason, strict.summary.includes("errors: continue")]).toEqual(["failed_hosts", true]);
  const mistake = play([tasks[0], { debug: { msg: "{{ undefined_one }}" } }]);
  const unhelped = await runPlay(mistake, planning);
  expect([unhelped.outputs.reason, unhelped.summary.includes("errors: continue")]).toEqual(["failed_hosts", false]);
  const continuing = { ...planning, check_errors: "continue" };
  const mistaken = await runPlay(mistake, continuing);
  expect(mistaken.outputs.reason).toBe("failed_hosts");
  const plan = await runPlay(play(tasks), continuing);
  expect(plan.outputs).toMatchObject({ status: "success", unchecked: "1" });
  expect((await runPlay(play(tasks), approving(plan))).outputs).toMatchObject({ status: "success", unplanned: "0" });
  expect(read(disk, "conf")).toBe("first\nsecond\n");
});

test("the commit id, plan_varies and another pull request's lines may differ", async () => {
  const disk = folderWith({ shared: "one=1\n\n\n\n\n\n\n\ntwo=1\n" });
  const shared = (one, two) => `one=${one}\n\n\n\n\n\n\n\ntwo=${two}\n`;
  const step = (sha, build, one, inputs) => {
    const tasks = [
      { name: "Release", raw: "echo {{ release }} {{ release[:7] }}" },
      { name: "Build", copy: { content: "{{ build }}\n", dest: `${disk}/build` } },
      { name: "Stamp", copy: { content: "{{ now().timestamp() }}\n", dest: `${disk}/stamp` } },
      { name: "Tagged", raw: "echo {{ lookup('pipe', 'date +%N') }}", tags: "plan_varies" },
      { name: "Shared", copy: { content: shared(one, 2), dest: `${disk}/shared` } },
    ];
    const extra_vars = `release=${sha}\nbuild=${build}`;
    return runPlay(play(tasks), { extra_vars, ...inputs }, { env: { GITHUB_SHA: sha } });
  };
  const plan = await step("a1".repeat(20), 41, 1, { ...planning, plan_varies: "build\ntask: Stam*" });
  expect(plan.summary).toMatch(/build.*task: Stam/s);
  writeFileSync(join(disk, "shared"), shared(2, 1));
  const run = await step("b2".repeat(20), 42, 2, approving(plan));
  expect(run.outputs).toMatchObject({ status: "success", unplanned: "0" });
  expect([read(disk, "build"), read(disk, "shared")]).toEqual(["42\n", shared(2, 2)]);
});

test("an apply cannot widen plan_varies", async () => {
  const plays = play([{ raw: "echo {{ build }}" }]);
  const plan = await runPlay(plays, { ...planning, extra_vars: "build=1" });
  const run = await runPlay(plays, { ...approving(plan), extra_vars: "build=2", plan_varies: "build" });
  expect([run.outputs.reason, run.summary.includes("entries are ignored")]).toEqual(["plan_changed", true]);
});

test("a second try applies the rest, and runs the handler that the first one lost", async () => {
  const disk = folderWith();
  const tasks = [
    { file: { path: `${disk}/app`, state: "directory" }, notify: "Restart" },
    { raw: `test -e ${disk}/go` },
    { file: { path: `${disk}/app`, state: "directory", mode: "0700" } },
    { file: { src: `${disk}/app`, dest: `${disk}/current`, state: "link" }, ignore_errors: "{{ ansible_check_mode }}" },
  ];
  const plays = play(tasks, { handlers: [{ name: "Restart", raw: "true" }] });
  const plan = await runPlay(plays, planning);
  const first = await runPlay(plays, approving(plan));
  expect(first.outputs.reason, first.lastMessage).toBe("failed_hosts");
  writeFileSync(join(disk, "go"), "");
  const second = await runPlay(plays, approving(plan));
  expect([second.outputs.status, existsSync(join(disk, "current"))]).toEqual(["success", true]);
  expect(second.result.changes.map(({ task }) => task.name)).toContain("Restart");
});

test("links that form a loop, a vault file of over 1 MB, and tasks for another system block nothing", async () => {
  const disk = folderWith();
  const files = { "big.txt": encrypt("0123456789abcdef".repeat(70_000)), "arch.yml": "- not.installed.pacman: {}\n" };
  const before = ({ workspace }) => {
    for (const name of ["a", "b", "c"]) mkdirSync(join(workspace, "tree", name), { recursive: true });
    for (const from of ["a", "b", "c"])
      for (const to of ["a", "b", "c"]) if (from !== to) symlinkSync(`../${to}`, join(workspace, "tree", from, to));
  };
  const plays = play([
    { copy: { src: "tree", dest: disk, local_follow: false }, when: "not ansible_check_mode" },
    { raw: "echo {{ lookup('file', 'big.txt') | length }}" },
    { include_tasks: "arch.yml", when: "ansible_os_family | default('') == 'Archlinux'" },
  ]);
  const step = (inputs) => runPlay(plays, { vault_password: VAULT_PASSWORD, ...inputs }, { files, before });
  const run = await step(approving(await step(planning)));
  expect(run.outputs.status, run.lastMessage).toBe("success");
});

test("reading the source obeys timeout", async () => {
  const files = {
    "filter_plugins/slow.py": "import time\ntime.sleep(600)\n",
  };
  const run = await runPlay(play([{ debug: {}, when: "1 | slow" }]), { ...planning, timeout: "3s" }, { files });
  expect([run.outputs.reason, run.text.includes("PLAY [")]).toEqual(["timeout", false]);
});

test("no two plans store the same digest of a secret", async () => {
  const stored = async () => {
    const inputs = { ...planning, inventory: localHosts("a"), extra_vars: "pin=4711" };
    const [plan] = (await runPlay(play([{ raw: "echo {{ pin }}", no_log: true }]), inputs)).result.plans;
    expect(JSON.stringify(plan)).not.toContain("4711");
    return plan.stored[0].roles[0].tasks[0][1];
  };
  expect(await stored()).not.toBe(await stored());
});
