import { createHash } from "node:crypto";
import { appendFileSync, chmodSync, chownSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMS } from "../../src/plan/packing.ts";
import { play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";

const approving = (plan) => ({ approved_plan: plan.outputs.result_file, fail_on: "unplanned" });
const causesIn = (run) => Object.fromEntries(run.result.approval.outside.map(({ task, cause }) => [task.name, cause]));
const editedIn = (run) => run.result.approval.outside.flatMap(({ edited }) => edited);

test("an edit that no diff shows is refused, and stays unshown", async () => {
  const old = { binary: "\0was-there\n", large: "was-there\n".repeat(20_000) };
  const names = ["template", "line", "hidden", "hidden line", "binary", "large", "tree", "remote", "removed", "quiet"];
  const disk = folderWith(Object.fromEntries(names.map((name) => [name, old[name] ?? "was-there\n"])));
  const [dest, line] = [(name) => ({ dest: `${disk}/${name}` }), { regexp: "was-there", line: "x" }];
  const tasks = [
    { name: "template", template: { src: "t.j2", ...dest("template") }, diff: false },
    { name: "line", lineinfile: { ...line, ...dest("line") }, register: "said", diff: false },
    { name: "hidden", copy: { content: "x", dest: "{{ item }}" }, loop: [`${disk}/hidden`], no_log: true },
    { name: "hidden line", lineinfile: { ...line, ...dest("hidden line") }, no_log: true },
    { name: "binary", copy: { content: "x", ...dest("binary") } },
    { name: "large", copy: { content: "x", ...dest("large") } },
    { name: "tree", copy: { src: "all/", dest: disk } },
    { name: "remote", copy: { src: "{{ playbook_dir }}/t.j2", remote_src: true, ...dest("remote") } },
    { name: "removed", file: { state: "absent", ...dest("removed") } },
    { name: "quiet", copy: { content: "x", ...dest("quiet") }, changed_when: false, diff: false },
    { debug: { var: "said.diff" } },
  ];
  const files = { "t.j2": "x\n", "all/tree": "x\n", "all/other": "x\n" };
  const step = (inputs) => runPlay(play(tasks), inputs, { files });
  const plan = await step({ check_mode: true, diff: true });
  for (const name of names) writeFileSync(join(disk, name), read(disk, name).replace("there", "there-by-hand"));
  const refused = await step(approving(plan));
  expect(causesIn(refused)).toEqual(Object.fromEntries(names.map((name) => [name, "edit"])));
  expect(refused.summary).toContain("To keep the edit");
  expect(refused.summary).not.toContain("plan_varies");
  for (const name of names) writeFileSync(join(disk, name), old[name] ?? "was-there\n");
  const applied = await step(approving(plan));
  expect(applied.outputs.status, applied.lastMessage).toBe("success");
  for (const run of [plan, refused, applied]) expect(run.everything()).not.toContain("was-there");
});

test("a link that was repointed is an edit, and a copy of what the host holds can be applied twice", async () => {
  const disk = folderWith({ one: "", two: "2", hotfix: "" });
  const pointTo = (name) => {
    rmSync(join(disk, "current"), { force: true });
    symlinkSync(join(disk, name), join(disk, "current"));
  };
  const plays = play([
    { name: "link", file: { src: `${disk}/two`, dest: `${disk}/current`, state: "link" } },
    { raw: "true" },
    { slurp: { src: `${disk}/two` }, register: "two" },
    { copy: { content: "v{{ two.content }}", dest: `${disk}/copied` } },
  ]);
  pointTo("one");
  const approved = approving(await runPlay(plays, { check_mode: true }));
  pointTo("hotfix");
  expect(causesIn(await runPlay(plays, approved))).toEqual({ link: "edit" });
  pointTo("one");
  for (const _ of [1, 2]) expect((await runPlay(plays, approved)).outputs.reason).toBe("none");
});

test.each([false, true])("a mode, an owner or a link that would go is held (diff: %s)", async (diff) => {
  const names = ["text", "same text", "line", "file", "owner", "left alone", "done"];
  const disk = folderWith(Object.fromEntries(names.map((name) => [name, "old\n"])));
  const to = (name, more = { mode: "0600" }) => ({ dest: `${disk}/${name}`, ...more });
  const plays = play([
    { name: "text", copy: { content: "new\n", ...to("text") } },
    { name: "same text", copy: { content: "old\n", ...to("same text") } },
    { name: "line", lineinfile: { line: "new", ...to("line") } },
    { name: "file", file: to("file") },
    { name: "owner", copy: { content: "new\n", ...to("owner", { owner: String(process.getuid()) }) } },
    { name: "left alone", copy: { content: "new\n", ...to("left alone", {}) } },
    { name: "done", copy: { content: "new\n", ...to("done") } },
    { name: "link", file: to("link", { state: "absent" }) },
  ]);
  const isRoot = process.getuid() === 0;
  const leave = (mode, owner, target) => {
    for (const name of names) chmodSync(join(disk, name), mode);
    if (isRoot) chownSync(join(disk, "owner"), owner, 0);
    rmSync(join(disk, "link"), { force: true });
    symlinkSync(target, join(disk, "link"));
  };
  leave(0o644, 0, "default");
  const approved = approving(await runPlay(plays, { check_mode: true, diff }));
  leave(0o640, 1, "hotfix");
  chmodSync(join(disk, "done"), 0o600);
  const edited = ["text", "same text", "line", "file", "link", ...(isRoot ? ["owner"] : [])];
  expect(causesIn(await runPlay(plays, approved))).toEqual(Object.fromEntries(edited.map((name) => [name, "edit"])));
  leave(0o644, 0, "default");
  chmodSync(join(disk, "done"), 0o600);
  expect((await runPlay(plays, approved)).outputs.reason).toBe("none");
});

test("a plan without diffs holds none at -vvv, and its smaller forms refuse an edit too", async ({ skip }) => {
  skip(!hasSshd, NEEDS_SSHD);
  const key = makeKey();
  const server = await startSshd([key]);
  onTestFinished(server.stop);
  const path = join(server.home, "conf");
  writeFileSync(path, "port=was-there\n");
  const access = { inventory: server.hostLine("app"), key: key.private, known_hosts: server.knownHosts };
  const step = (inputs) =>
    runPlay(play([{ lineinfile: { path, regexp: "^port", line: "port=2" } }]), { ...access, ...inputs });
  const plan = await step({ check_mode: true, options: "-vvv" });
  expect([plan.text.includes("SSH: EXEC"), plan.everything().includes("was-there")]).toEqual([true, false]);
  writeFileSync(path, "port=by-hand\n");
  for (const { shrink } of FORMS.slice(1)) {
    const file = readFileSync(plan.outputs.result_file, "utf8");
    const smaller = JSON.stringify(JSON.parse(file, (name, value) => (name === "stored" ? value.map(shrink) : value)));
    const run = await step({ approved_plan: join(folderWith({ "plan.json": smaller }), "plan.json") });
    expect(run.outputs.reason).toBe("plan_changed");
  }
});

test("a refusal marks the edited lines, and content that varies is no edit", async () => {
  const disk = folderWith({ conf: "port=1\nname=a\n", stamp: "0\n" });
  const plays = play([
    { name: "Config", copy: { content: "port=2\nname=a\n", dest: `${disk}/conf` } },
    { name: "Stamp", copy: { content: "{{ now().timestamp() }}\n", dest: `${disk}/stamp` } },
  ]);
  const plan = await runPlay(plays, { check_mode: true, diff: true });
  writeFileSync(join(disk, "conf"), "port=1\nname=b\n");
  const run = await runPlay(plays, approving(plan));
  expect([causesIn(run), editedIn(run)]).toEqual([{ Config: "edit", Stamp: "host" }, ["+name=b", "-name=a"]]);
  expect(run.summary).toMatch(/as by hand:.*\+name=b/s);
});

test.each([false, true])("a second try replaces a package's file, and no edit (diff: %s)", async (diff) => {
  const disk = folderWith();
  const md5 = createHash("md5").update("default\n").digest("hex");
  const env = {
    PATH: `${folderWith({ "dpkg-query": `#!/bin/sh\necho ' ${disk}/app.conf ${md5}'\n` })}:${process.env.PATH}`,
  };
  const plays = play([
    { shell: `echo default > ${disk}/app.conf`, args: { creates: `${disk}/app.conf` } },
    { name: "Last", copy: { content: "ours\n", dest: `${disk}/last` } },
    { raw: `test -e ${disk}/go` },
    { name: "Config", copy: { content: "ours\n", dest: `${disk}/app.conf` } },
  ]);
  const plan = await runPlay(plays, { check_mode: true, diff });
  const apply = () => runPlay(plays, approving(plan), { env });
  expect((await apply()).outputs.reason).toBe("failed_hosts");
  for (const name of ["last", "app.conf", "go"]) appendFileSync(join(disk, name), "by hand\n");
  expect(causesIn(await apply())).toEqual({ Last: "edit", Config: "edit" });
  writeFileSync(join(disk, "last"), "ours\n");
  writeFileSync(join(disk, "app.conf"), "default\n");
  expect([(await apply()).outputs.status, read(disk, "app.conf")]).toEqual(["success", "ours\n"]);
});
