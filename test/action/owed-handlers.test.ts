import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { unfinishedTrial } from "../generated/unfinished-trial.ts";
import { localHosts, play, playbookOf, runAction, startAction } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { folderWith, read } from "../support/folders.ts";
import { until } from "../support/processes.ts";

/** A role that writes a file and then migrates, which fails while `disk` has `break-HOST`, and waits while it has `hang`. */
function service(more = {}) {
  const disk = folderWith({ "break-a": "" });
  const log = (name, rest) => ({ name, raw: `echo ${name} {{ inventory_hostname }} >> ${disk}/log`, ...rest });
  const tasks = [
    { name: "Write", copy: { content: "new", dest: `${disk}/{{ inventory_hostname }}` }, notify: "restart" },
    {
      name: "Migrate",
      raw: `if [ -e ${disk}/hang ]; then touch ${disk}/hanging; sleep 100; fi; test ! -e ${disk}/break-{{ inventory_hostname }}`,
    },
  ];
  const files = {
    "hosts.ini": localHosts("a", "b"),
    "site.yml": playbookOf(
      play([], { pre_tasks: [log("drain")], roles: ["app"], post_tasks: [log("undrain")], ...more }),
    ),
    "roles/app/tasks/main.yml": playbookOf(tasks),
    "roles/app/handlers/main.yml": playbookOf(log("restart")),
  };
  /** What has run since the last call, on one host. */
  const ran = (host = "a") => {
    const lines = existsSync(join(disk, "log")) ? read(disk, "log").trim().split("\n") : [];
    rmSync(join(disk, "log"), { force: true });
    return [host]
      .flat()
      .flatMap((each) => lines.filter((line) => line.endsWith(` ${each}`)))
      .join(", ");
  };
  return { disk, files, tasks, log, ran, mend: () => rmSync(join(disk, "break-a")) };
}

async function withCache(files) {
  const cache = await startCache();
  onTestFinished(cache.stop);
  const start = (inputs, changes) => startAction(inputs, { files: { ...files, ...changes }, env: cache.envOf() });
  return { start, step: (...args) => start(...args).done };
}

const RECORDED = { changed_since: "last_apply" };
const PLANNING = { check_mode: true, diff: true };
const ON_A = [{ handler: "app : restart", hosts: ["a"] }];
const warnings = (run) => run.warnings.map(({ message }) => message).join("\n");

describe("an owed handler", () => {
  test("is named by every report, planned, approved, and run once after the mended role", async () => {
    const { files, ran, mend } = service();
    const { step } = await withCache(files);
    const early = await step({ ...RECORDED, ...PLANNING });
    const failed = await step({ ...RECORDED, junit_report: "j.xml", html_report: "r.html" });
    expect(failed.json("owed_handlers")).toEqual(ON_A);
    expect(failed.summary).toMatch(/Owed handlers.*restart.*The next apply runs them/s);
    expect(read(failed.workspace, "j.xml")).toContain("app : restart is owed on a");
    expect(failed.warnings).toContainEqual(expect.objectContaining({ file: "roles/app/handlers/main.yml" }));
    const merged = await runAction({ merge: failed.outputs.result_file });
    expect([early.outputs.owed_handlers, merged.json("owed_handlers")]).toEqual(["[]", ON_A]);
    mend();
    ran();
    const plan = await step({ ...RECORDED, ...PLANNING });
    expect(plan.json("owed_handlers")).toEqual(ON_A);
    expect(plan.result.plans[0].entries.map(({ task }) => task.name)).toContain("app : restart");
    const applied = await step({ ...RECORDED, approved_plan: plan.outputs.result_file, fail_on: "unplanned" });
    expect(applied.outputs).toMatchObject({ status: "success", owed_handlers: "[]" });
    expect(ran(["a", "b"])).toBe("drain a, restart a, undrain a");
    await step({ changed_since: "ever" });
    expect(ran()).toBe("drain a, undrain a");
  });

  test("is refused by a plan that did not show it", async () => {
    const { files, ran, mend, disk } = service();
    const { step } = await withCache(files);
    for (const host of ["a", "b"]) writeFileSync(join(disk, host), "new");
    const plan = await step({ ...RECORDED, ...PLANNING });
    rmSync(join(disk, "a"));
    await step(RECORDED);
    mend();
    ran();
    const refused = await step({ ...RECORDED, approved_plan: plan.outputs.result_file });
    expect([refused.outputs.reason, ran(), refused.json("owed_handlers")]).toEqual(["plan_changed", "", ON_A]);
  });

  test("runs in a retry, and a host that passed does not get it again", async () => {
    const { files, ran, tasks, disk } = service({ serial: 1, max_fail_percentage: 100 });
    const once = [tasks[0], { raw: `! rm ${disk}/break-{{ inventory_hostname }}` }];
    const inputs = { retries: 1, retry_on: "failed", retry_delay: "0s" };
    const run = await runAction(inputs, { files: { ...files, "roles/app/tasks/main.yml": playbookOf(once) } });
    expect([run.outputs.status, run.outputs.owed_handlers]).toEqual(["success", "[]"]);
    expect(ran(["a", "b"])).toBe("drain a, drain a, restart a, undrain a, drain b, restart b, undrain b");
  });

  test.for([
    ["with a cache, only where it is owed", true, "drain a, restart a, undrain a, drain b, undrain b"],
    ["with none, wherever its change is made", false, "drain a, restart a, undrain a, drain b, restart b, undrain b"],
  ])("runs when the same plan is applied again: %s", async ([, hasCache, expected]) => {
    const { files, ran, mend } = service();
    const step = hasCache ? (await withCache(files)).step : (inputs) => runAction(inputs, { files });
    const approved = { approved_plan: (await step(PLANNING)).outputs.result_file, fail_on: "unplanned" };
    expect((await step(approved)).json("owed_handlers")).toEqual(ON_A);
    mend();
    ran();
    expect([(await step(approved)).outputs.status, ran(["a", "b"])]).toEqual(["success", expected]);
  });

  test("runs before post_tasks though the task that notified it is gone, and is dropped if it is gone itself", async () => {
    const { files, ran, log, disk } = service();
    const { step } = await withCache({ ...files, "hosts.ini": localHosts("a") });
    const reverted = { "roles/app/tasks/main.yml": playbookOf(log("other")) };
    await step(RECORDED);
    ran();
    await step(RECORDED, reverted);
    expect(ran()).toBe("drain a, other a, restart a, undrain a");
    rmSync(join(disk, "a"));
    await step(RECORDED);
    const dropped = await step(RECORDED, { ...reverted, "roles/app/handlers/main.yml": "[]" });
    expect([dropped.outputs.status, dropped.outputs.owed_handlers]).toEqual(["success", "[]"]);
    expect(warnings(dropped)).toMatch(/no longer have them.*: "app : restart" on a/);
  });

  test("stays owed while it fails, and with run_once is settled for all by one host", async () => {
    const { files, ran, log, disk, mend } = service();
    const handler = log("restart", { run_once: true });
    handler.raw += `; test ! -e ${disk}/stuck`;
    const { step } = await withCache({ ...files, "roles/app/handlers/main.yml": playbookOf(handler) });
    mend();
    writeFileSync(join(disk, "stuck"), "");
    for (const _ of [1, 2]) expect((await step(RECORDED)).json("owed_handlers")[0].hosts).toEqual(["a", "b"]);
    rmSync(join(disk, "stuck"));
    ran();
    expect((await step(RECORDED)).outputs.owed_handlers).toBe("[]");
    expect(ran(["a", "b"]).match(/restart/g)).toHaveLength(1);
  });

  test("is kept by shards through a cancellation, and after a kill is only named", async () => {
    const { files, ran, disk, mend } = service();
    const { start, step } = await withCache(files);
    mend();
    const stopped = async (signal, shard) => {
      writeFileSync(join(disk, "hang"), "");
      const { child, done, post } = start({ ...RECORDED, shard });
      await until(() => existsSync(join(disk, "hanging")));
      child.kill(signal);
      await until(() => child.exitCode !== null || child.signalCode !== null);
      post();
      for (const name of ["hang", "hanging"]) rmSync(join(disk, name));
      return done;
    };
    const [owed] = (await stopped("SIGINT", "1/2")).json("owed_handlers");
    await stopped("SIGKILL", "2/2");
    ran();
    const next = await step(RECORDED);
    expect(ran(["a", "b"]).match(/restart \w/g)).toEqual([`restart ${owed.hosts}`]);
    expect(warnings(next)).toMatch(new RegExp(`may be owed.*"app : restart" on [^${owed.hosts}]\\.`));
  });

  test("is not made of a host that was never reached, nor of one that a later role's handler hides", async () => {
    const { files, log, mend } = service();
    mend();
    const run = await runAction(
      {},
      {
        files: {
          ...files,
          "hosts.ini": `down ansible_host=127.0.0.1 ansible_port=1\n${localHosts("a")}`,
          "site.yml": playbookOf(play([{ include_role: { name: "later" } }], { roles: ["app"] })),
          "roles/later/handlers/main.yml": playbookOf(log("restart")),
        },
      },
    );
    expect(run.outputs).toMatchObject({ unreachable_hosts: '["down"]', owed_handlers: "[]" });
  });

  test("goes with the use of a role, the task and the handlers that it belongs to", async () => {
    const { disk, log, ran } = service();
    const check = (more) => ({ raw: `test ! -e ${disk}/break-a`, ...more });
    const write = (name, more) => ({
      name,
      copy: { content: "x", dest: `${disk}/{{ svc | default(inventory_hostname) }}` },
      ...more,
    });
    const flush = { meta: "flush_handlers" };
    const use = (svc) => ({ include_role: { name: "instance" }, vars: { svc } });
    const sharing = [
      log("probe", { register: "probed" }),
      check({ name: "Check" }),
      log("start", { when: "probed.rc == 0" }),
    ];
    const filesWith = (name, roles) => ({
      "hosts.ini": localHosts("twice", "renamed", "shared", "removed"),
      "site.yml": playbookOf(
        [
          play([use("first"), use("second")], { hosts: "twice" }),
          play([write(name, { notify: "restart" }), check(), flush, log("health")], {
            hosts: "renamed",
            handlers: [log("restart")],
          }),
          play([write("Write", { notify: "all" })], {
            hosts: "shared",
            handlers: sharing.map((each) => ({ ...each, listen: "all" })),
          }),
          play([check()], { hosts: "removed", roles }),
          // So that a failure does not end the playbook.
        ].map((each) => ({
          ...each,
          hosts: `${each.hosts}:localhost`,
          pre_tasks: [{ meta: "end_host", when: "inventory_hostname == 'localhost'" }],
        })),
      ),
      "roles/instance/tasks/main.yml": playbookOf([
        write("Write", { notify: "restart" }),
        check({ when: "svc == 'second'" }),
        flush,
      ]),
      "roles/instance/handlers/main.yml": playbookOf({ ...log("{{ svc }}"), name: "restart" }),
      "roles/db/handlers/main.yml": playbookOf({ ...log("db"), name: "restart" }),
      "roles/app/tasks/main.yml": playbookOf(write("Write", { notify: "app : restart" })),
      "roles/app/handlers/main.yml": playbookOf(log("restart")),
    });
    const { step } = await withCache(filesWith("Write", ["db", "app"]));
    await step(RECORDED);
    expect(ran(["twice", "renamed", "shared", "removed"])).toBe("first twice, probe shared");
    rmSync(join(disk, "break-a"));
    const mended = await step(RECORDED, filesWith("Write it", ["db"]));
    expect([mended.outputs.status, mended.outputs.owed_handlers]).toEqual(["success", "[]"]);
    expect(ran(["twice", "renamed", "shared", "removed"])).toBe(
      "second twice, restart renamed, health renamed, probe shared, start shared",
    );
    expect(warnings(mended)).toMatch(/no longer have them.*: ".*restart" on removed/);
  });

  test("warns if it goes by a result, follows an edited parameter, and covers the loop item that was cut off", async () => {
    const { disk, log, ran, mend } = service();
    const write = {
      copy: { content: "x", dest: `${disk}/{{ inventory_hostname }}` },
      register: "conf",
      notify: "restart",
    };
    const check = { raw: `test ! -e ${disk}/break-a` };
    const items = [
      { name: "off", on: false },
      { name: "cut", on: true },
      { name: "later", on: true },
    ];
    const slow = { raw: `test ! -e ${disk}/break-a || { touch ${disk}/hanging; sleep 100; }`, changed_when: false };
    const filesWith = (port) => ({
      "hosts.ini": localHosts("a", "b", "c"),
      "site.yml": playbookOf([
        play([write, { set_fact: { verb: "{{ conf is changed }}" } }, check], {
          hosts: "a:c",
          handlers: [{ ...log("{{ verb }}"), name: "restart" }],
        }),
        play([{ include_role: { name: "app" }, vars: { port } }], { hosts: "b:c" }),
        play([{ ...slow, loop: items, when: "item.on", notify: "{{ item.name | default([]) }}" }], {
          hosts: "c",
          handlers: items.map(({ name }) => log(name)),
        }),
      ]),
      "roles/app/tasks/main.yml": playbookOf([write, check, { meta: "flush_handlers" }, log("health")]),
    });
    const skipsC = (text) =>
      text.replaceAll(/(hosts: \w:c\n)/g, "$1  pre_tasks: [{meta: end_host, when: inventory_hostname == 'c'}]\n");
    const at = (port) => ({ ...filesWith(port), "site.yml": skipsC(filesWith(port)["site.yml"]) });
    const { start, step } = await withCache({ "roles/app/handlers/main.yml": playbookOf(log("restart")) });
    const { child, done } = start(RECORDED, at(80));
    await until(() => existsSync(join(disk, "hanging")));
    child.kill("SIGINT");
    await done;
    mend();
    const next = await step(RECORDED, at(81));
    expect(ran(["a", "b", "c"])).toBe("False a, restart b, health b, cut c");
    expect(warnings(next)).toMatch(/may not have done their work.*: "restart" on a/);
  });

  test("generated sequences leave every service with its file loaded", async () => {
    expect((await unfinishedTrial([2])).problems).toEqual([]);
  });
});
