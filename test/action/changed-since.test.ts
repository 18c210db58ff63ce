import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { refTrial, sequenceTrial } from "../generated/narrowing-trial.ts";
import { cleanEnvironment, localHosts, playbookOf, runAction, startAction } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { filesUnder, folderWith, read, root } from "../support/folders.ts";
import { commit, git, repositoryWith, writeFiles } from "../support/git.ts";
import { startGitHub } from "../support/github-server.ts";
import { until } from "../support/processes.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const yaml = (...items) => playbookOf(items);
const site = { playbook: "site.yml", inventory: "hosts.ini" };
const onAll = (more) => ({ name: "Deploy", hosts: "all", gather_facts: false, ...more });
const affectedIn = ({ result }) => result.affected.map(({ role, hosts }) => `${role} ${hosts}`).sort();

/** Each task leaves a line on `disk`, and fails while a file there is named after its label and host. */
function project(more = {}) {
  const disk = folderWith();
  const mark = (label, text = "") => ({
    name: label,
    raw: `echo "${label} {{ inventory_hostname }} ${text}" >> ${disk}/log; test ! -e ${disk}/${label}-{{ inventory_hostname }}`,
  });
  const files = {
    "hosts.ini": localHosts("a", "b"),
    "site.yml": yaml(onAll({ roles: ["app", "db"] })),
    "group_vars/all.yml": "port: 80\nsize: 1\n",
    "roles/app/tasks/main.yml": yaml(mark("app", "{{ port }}")),
    "roles/db/tasks/main.yml": yaml(mark("db", "{{ size }}")),
    ...(typeof more === "function" ? more(mark) : more),
  };
  /** What has run since the last call. */
  const ran = () => {
    const lines = existsSync(join(disk, "log")) ? read(disk, "log").trim().split("\n") : [];
    rmSync(join(disk, "log"), { force: true });
    return lines.map((line) => line.trim());
  };
  return { disk, files, mark, ran };
}

describe("with a Git ref", () => {
  const since = (workspace, inputs, env) =>
    runAction({ ...site, changed_since: "HEAD~1", ...inputs }, { workspace, env });

  test("a value runs the role that reads it, where it is not shadowed, with all that it needs", async () => {
    const { files, ran } = project((mark) => ({
      "site.yml": yaml(
        onAll({
          serial: 1,
          pre_tasks: [mark("drain")],
          roles: ["facts", "app", "db"],
          tasks: [mark("own"), { ...mark("tagged"), tags: "always" }],
          post_tasks: [mark("undrain", "{{ ansible_play_hosts_all | join(',') }}")],
        }),
      ),
      "host_vars/b.yml": "port: 8080\n",
      "roles/base/tasks/main.yml": yaml(mark("base")),
      "roles/facts/tasks/main.yml": yaml(
        { set_fact: { colour: "red" } },
        { raw: "true", when: false, register: "never" },
      ),
      "roles/app/meta/main.yml": "dependencies: [base]\n",
      "roles/app/tasks/main.yml": yaml({
        ...mark("app", "{{ port }} {{ colour }} {{ db_name }} {{ never is skipped }}"),
        notify: "restart",
      }),
      "roles/db/defaults/main.yml": "db_name: shop\n",
      "roles/db/handlers/main.yml": yaml(mark("restart")),
    }));
    const workspace = repositoryWith(files);
    commit(workspace, { "group_vars/all.yml": "# Moved.\nsize: 1\nport: 81\n" });
    const run = await since(workspace, { fail_on: "unmatched" });
    expect(ran()).toEqual(["drain a", "base a", "app a 81 red shop True", "tagged a", "restart a", "undrain a a,b"]);
    // The plugin skips tasks, and the action leaves them out of a plan. The two must agree.
    const { entries } = (await since(workspace, { check_mode: true })).result.plans[0];
    expect(entries.map(({ task, hosts }) => `${task.name.replace(/.* : /, "")} ${hosts}`).sort()).toEqual(
      ["app", "base", "drain", "restart", "tagged", "undrain"].map((name) => `${name} a`),
    );
    expect(run.outputs).toMatchObject({
      status: "success",
      message: expect.stringMatching(
        /^Affected since HEAD~1: 3 of 5 roles, on 1 of 2 hosts\. Succeeded on 1 host \(a\)/,
      ),
      affected_hosts: '["a"]',
      affected_playbooks: '["site.yml"]',
      incomplete_hosts: "[]",
      skipped: "1",
    });
    expect(run.result.affected[0]).toMatchObject({
      play: "Deploy",
      role: "app",
      changed: ["port in group_vars/all.yml"],
    });
    expect(run.summary).toMatch(/`app` on `a`\n {2}- changed: `port in group_vars\/all.yml`.*needed by app/s);
    expect([run.warnings, git(workspace, "status", "--porcelain")]).toEqual([[], ""]);
  });

  test("a balancer follows its members, whose facts are gathered, and a role follows another that writes its file", async () => {
    const { files, ran } = project((mark) => ({
      "hosts.ini": `${localHosts("a", "b", "lb", "other")}[members]\na\n`,
      "site.yml": yaml(
        onAll({ hosts: "all:!lb", gather_facts: true, gather_subset: ["!all", "!min", "platform"], roles: ["db"] }),
        onAll({
          name: "Balance",
          hosts: "lb",
          tasks: ["balancer", "db", "tuning"].map((name) => ({ include_role: { name } })),
        }),
      ),
      "roles/balancer/tasks/main.yml": yaml(
        mark("members", "{% for h in groups.members %}{{ h }}={{ hostvars[h].ansible_system }};{% endfor %}"),
        { file: { path: "/etc/lb.conf" }, when: "ansible_check_mode" },
      ),
      "roles/tuning/tasks/main.yml": yaml(mark("tuning"), {
        file: { path: "/etc/lb.conf" },
        when: "ansible_check_mode",
      }),
    }));
    const workspace = repositoryWith(files);
    commit(workspace, { "hosts.ini": `${files["hosts.ini"]}b\n` });
    const run = await since(workspace);
    expect(ran()).toEqual(["members lb a=Linux;b=Linux;", "tuning lb"]);
    expect(Object.keys(run.json("stats"))).toEqual(["a", "b", "lb"]);
  });

  test("comments and a vault that is encrypted again contact no host, in a shallow clone with a submodule", async () => {
    const { files, ran } = project({
      "group_vars/all.yml": encrypt("port: 80\nsize: 1\n"),
      // Ansible makes a task of this, with the role's full path in it.
      "roles/app/meta/argument_specs.yml": "argument_specs: {main: {options: {port: {type: int}}}}\n",
    });
    const { "roles/db/tasks/main.yml": tasks, ...own } = files;
    const [role, origin] = [repositoryWith({ "tasks/main.yml": tasks }), repositoryWith({ README: "" })];
    git(origin, "submodule", "add", `file://${role}`, "deploy/roles/db");
    const below = (some) => Object.fromEntries(Object.entries(some).map(([name, text]) => [`deploy/${name}`, text]));
    const base = commit(origin, below(own));
    git(
      join(origin, "deploy/roles/db"),
      "pull",
      "--quiet",
      "origin",
      commit(role, { "tasks/main.yml": `# Why.\n${tasks}` }),
    );
    commit(origin, below({ "group_vars/all.yml": encrypt("size: 1\nport: 80\n") }));
    const workspace = folderWith();
    git(
      workspace,
      "clone",
      "--quiet",
      "--depth=1",
      "--recurse-submodules",
      "--shallow-submodules",
      `file://${origin}`,
      ".",
    );
    const run = await since(workspace, { changed_since: base, directory: "deploy", vault_password: VAULT_PASSWORD });
    expect(run.outputs).toMatchObject({ status: "success", affected_hosts: "[]", complete: "true" });
    expect([run.outputs.message, ran()]).toEqual([
      expect.stringMatching(/^Nothing is affected.*No host was contacted/),
      [],
    ]);
    expect((await runAction({ merge: run.outputs.result_file })).outputs.status).toBe("success");
  });

  test("retries and idempotence stay narrowed, with an inline inventory, and run_once keeps its host", async () => {
    const { files, ran, disk, mark } = project({ "host_vars/a.yml": "port: 8080\n" });
    const once = { ...mark("once"), run_once: true, changed_when: false };
    const flaky = {
      raw: `echo {{ port }}; test -e ${disk}/tried || { touch ${disk}/tried; false; }`,
      changed_when: false,
    };
    const tasks = yaml(once, { ...flaky, when: "inventory_hostname == 'b'" });
    const workspace = repositoryWith({ ...files, "roles/app/tasks/main.yml": tasks });
    commit(workspace, { "group_vars/all.yml": "port: 81\nsize: 1\n" });
    const inputs = {
      inventory: localHosts("a", "b"),
      retries: 1,
      retry_on: "failed",
      retry_delay: 0,
      idempotence: true,
    };
    const run = await since(workspace, { ...inputs, html_report: "report.html" });
    expect([run.outputs.status, affectedIn(run), ran()]).toEqual([
      "success",
      ["app a", "app b"],
      ["once a", "once b", "once a"],
    ]);
    expect(run.notices.map(({ message }) => message).join()).toContain("Git does not hold the inventory");
    expect(read(workspace, "report.html")).toContain('"remarks":["changed: port in group_vars/all.yml"]');
  });

  test("an unknown ref runs everything, with a warning", async () => {
    const { files, ran } = project();
    const run = await since(repositoryWith(files), { changed_since: "no-such-branch" });
    expect([run.outputs.status, ran().length]).toEqual(["success", 4]);
    expect(run.warnings[0].message).toMatch(/^Everything runs, because no-such-branch is not in this clone/);
  });

  test("the commit that a force push replaced is fetched, and what only it had is undone", async () => {
    const { files, ran } = project();
    const [origin, workspace] = [repositoryWith(files), folderWith()];
    const replaced = commit(origin, { "group_vars/all.yml": "port: 81\nsize: 1\n" });
    git(origin, "reset", "--quiet", "--hard", "HEAD~1");
    commit(origin, { README: "Rewritten" });
    git(workspace, "clone", "--quiet", "--depth=1", `file://${origin}`, ".");
    const run = await since(workspace, { changed_since: replaced });
    expect([run.warnings, ran().sort()]).toEqual([[], ["app a 80", "app b 80"]]);
  });

  test("impact_only needs no vault password, and names what Git does not hold", async () => {
    const { files, ran } = project((mark) => ({
      ".gitignore": "roles/galaxy\n",
      "ansible.cfg": "[defaults]\nvault_password_file = missing\n",
      "requirements.yml": "- {name: galaxy, version: 1.0.0}\n",
      "site.yml": yaml(onAll({ roles: ["app", "db", "galaxy"] })),
      "host_vars/a.yml": encrypt("secret: one\n"),
      "host_vars/b.yml": encrypt("secret: one\n"),
      "roles/galaxy/meta/.galaxy_install_info": "version: 1.0.0\n",
      "roles/galaxy/tasks/main.yml": yaml(mark("galaxy")),
    }));
    const workspace = repositoryWith(files);
    commit(workspace, { "host_vars/a.yml": encrypt("secret: two\n") });
    const run = await since(workspace, { impact_only: true, extra_vars: "size=2" });
    expect([run.outputs.status, affectedIn(run), ran()]).toEqual([
      "success",
      ["app a", "db a", "db b", "galaxy a"],
      [],
    ]);
    expect(run.result.affected.map(({ changed, unknown }) => [...changed, ...unknown].join())).toEqual([
      "host_vars/a.yml",
      "host_vars/a.yml,size in extra_vars",
      "host_vars/a.yml",
      "size in extra_vars",
    ]);
    commit(workspace, { "requirements.yml": "- {name: galaxy, version: 2.0.0}\n" });
    expect(affectedIn(await since(workspace, { impact_only: true }))).toEqual(["galaxy a,b"]);
  });

  test("generated edits leave what a full run does", async () => {
    const { problems, roles, rolesRun } = await refTrial([1, 2, 3]);
    expect([problems, rolesRun < roles]).toEqual([[], true]);
  });
});

describe("with last_apply", () => {
  async function applying(files) {
    const cache = await startCache();
    onTestFinished(cache.stop);
    const start = (changes, inputs, env) =>
      startAction(
        { ...site, changed_since: "last_apply", ...inputs },
        { files: { ...files, ...changes }, env: { ...cache.env, GITHUB_REPOSITORY: "acme/infra", ...env } },
      );
    return { start, apply: (...args) => start(...args).done };
  }
  const withPort = (port) => ({ "group_vars/all.yml": `port: ${port}\nsize: 1\n` });

  test("what failed or was left out is owed, even after a revert, and shards add to one record", async () => {
    const { files, ran, disk } = project();
    const { apply } = await applying(files);
    const [first] = await Promise.all(["1/2", "2/2"].map((shard) => apply({}, { shard, changed_since: "ever" })));
    expect([first.warnings, ran().length]).toEqual([[], 4]);
    writeFileSync(join(disk, "app-a"), "");
    expect((await apply(withPort(81), { limit: "a" })).outputs.reason).toBe("failed_hosts");
    expect(ran()).toEqual(["app a 81"]);
    rmSync(join(disk, "app-a"));
    const reverted = await apply();
    expect([ran(), reverted.result.affected[0].because]).toEqual([["app a 80"], "an earlier apply did not finish it"]);
    expect([(await apply()).outputs.affected_hosts, ran()]).toEqual(["[]", []]);
  });

  test("a cancelled apply is owed after a revert, and another environment with the same host names is not", async () => {
    const { files, ran, disk } = project((mark) => ({
      "staging.ini": localHosts("a", "b"),
      "roles/app/tasks/main.yml": yaml(mark("app", "{{ port }}"), { raw: "sleep 100", when: "port == 81" }),
    }));
    const { start, apply } = await applying(files);
    await apply();
    await apply({}, { inventory: "staging.ini" });
    expect(ran().length).toBe(8);
    const { child, done } = start(withPort(81));
    await until(() => existsSync(join(disk, "log")));
    child.kill("SIGINT");
    expect((await done).outputs.status).toBe("cancelled");
    ran();
    expect((await apply({}, { inventory: "staging.ini" })).outputs.affected_hosts).toBe("[]");
    await apply();
    expect(ran().sort()).toEqual(["app a 80", "app b 80"]);
  });

  test("a role that was rescued, cut off by end_host or left out by tags is still owed", async () => {
    const { files, ran, disk } = project((mark) => ({
      "site.yml": yaml(
        onAll({ roles: ["careful", { role: "app", tags: "later" }, "db"] }),
        onAll({
          name: "Locked",
          pre_tasks: [{ meta: "end_host", when: "ansible_forks == 1" }],
          roles: ["last"],
        }),
      ),
      "roles/careful/tasks/main.yml": yaml({ block: [mark("careful")], rescue: [{ debug: {} }] }),
      "roles/last/tasks/main.yml": yaml(mark("last")),
    }));
    const { apply } = await applying({ ...files, "hosts.ini": localHosts("a") });
    writeFileSync(join(disk, "careful-a"), "");
    await apply({}, { skip_tags: "later", options: "--forks 1" });
    expect(ran()).toEqual(["careful a", "db a 1"]);
    await apply();
    expect(ran()).toEqual(["careful a", "app a 80", "last a"]);
  });

  test("a role runs again where a failure was ignored, also if only a kept task of it ran, until it passes", async () => {
    const ignored = (task) => ({ ...task, ignore_errors: true });
    const { files, ran, disk } = project((mark) => ({
      "site.yml": yaml(onAll({ roles: ["app", "db"], post_tasks: [ignored(mark("undrain"))] })),
      "roles/app/tasks/main.yml": yaml(ignored(mark("app", "{{ port }}")), { raw: "false", failed_when: false }),
      "roles/db/tasks/main.yml": yaml({ ...mark("db"), notify: "reload" }),
      "roles/db/handlers/main.yml": yaml(ignored({ name: "reload", raw: "false" })),
    }));
    const { apply } = await applying(files);
    const failing = ["app-a", "undrain-b"].map((name) => join(disk, name));
    await apply();
    for (const path of failing) writeFileSync(path, "");
    const { outputs, notices } = await apply(withPort(81));
    expect([outputs.status, notices.map(({ message }) => message).join()]).toEqual([
      "success",
      expect.stringContaining("the next apply runs app, the tasks of Deploy again on a, b."),
    ]);
    for (const path of failing) rmSync(path);
    ran();
    await apply(withPort(81));
    expect(ran().sort()).toEqual(["app a 81", "undrain a", "undrain b"]);
    expect((await apply(withPort(81))).outputs.affected_hosts).toBe("[]");
  });

  test("two pull requests on different roles do not block each other, and a plan approves no wider apply", async () => {
    const { files, ran } = project();
    const { apply } = await applying(files);
    await apply();
    const merged = { number: 7, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: "abc123" };
    const github = await startGitHub({ pulls: { abc123: [merged] } });
    onTestFinished(github.stop);
    const commenting = { comment: "always", github_token: "token" };
    const planning = { check_mode: true, diff: true, ...commenting };
    const plan = await apply({ "group_vars/all.yml": "port: 80\nsize: 2\n" }, planning, github.env);
    expect(github.comments[0].body).toContain("1 of 2 roles");
    expect(plan.result.plans[0].entries.map(({ task }) => task.name)).toEqual(["db : db", "db : db"]);
    const [both, approved] = [
      { "group_vars/all.yml": "port: 81\nsize: 2\n" },
      { approved_plan: plan.outputs.result_file },
    ];
    expect((await apply(both, approved, { GITHUB_SHA: "1".repeat(40) })).outputs.reason).toBe("plan_changed");
    const later = await apply(both, approved, { GITHUB_SHA: "2".repeat(40) });
    expect(later.outputs.message).toMatch(/still owes earlier work: app, db on a, b \(since commit 1111111\)/);
    await apply(withPort(81));
    ran();
    const push = { ...github.env, GITHUB_EVENT_PATH: "", GITHUB_SHA: "abc123" };
    const applied = await apply(both, { approved_plan: "pull_request", ...commenting }, push);
    expect(applied.outputs).toMatchObject({ status: "success", unplanned: "0" });
    expect(ran().sort()).toEqual(["db a 2", "db b 2"]);
    // The source is read once for both guards.
    expect([plan, applied].map(({ stdout }) => stdout.match(/\$ ansible-playbook /g).length)).toEqual([2, 3]);
  });

  test("with no cache everything runs, with a warning", async () => {
    const { files, ran } = project();
    const run = await runAction({ changed_since: "last_apply" }, { files });
    expect([run.outputs.status, ran().length]).toEqual(["success", 4]);
    expect(run.warnings.map(({ message }) => message).join()).toMatch(/Everything runs.*this apply is not recorded/);
  });

  test("the command keeps its record in the state folder, sees extra_vars, and stores no value or name", () => {
    const { files, ran } = project();
    const [cwd, home] = [folderWith(files), folderWith()];
    const command = (size) =>
      spawnSync(
        process.execPath,
        [
          join(root, "dist/cli.js"),
          "site.yml",
          "-i",
          "hosts.ini",
          "--changed-since",
          "last_apply",
          "-e",
          `size=${size}`,
        ],
        { cwd, env: cleanEnvironment(home), encoding: "utf8" },
      );
    command("secret-one");
    writeFiles(cwd, { "roles/app/README": "Unread" });
    ran();
    expect(command("secret-two").stdout).toContain("db on a, b; changed: size in extra_vars");
    expect(ran().sort()).toEqual(["db a secret-two", "db b secret-two"]);
    const state = join(home, ".local/state/ansible-playbook-action");
    expect([
      readdirSync(state).length,
      filesUnder(state)
        .map((path) => read(path))
        .join(),
    ]).toEqual([1, expect.not.stringMatching(/secret-|"db"/)]);
  });

  test("generated sequences leave what a full run does", async () => {
    expect((await sequenceTrial([1, 2, 3])).problems).toEqual([]);
  });
});
