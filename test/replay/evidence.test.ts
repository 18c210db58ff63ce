// A pass needs evidence: endings and retries in which Ansible's exit code and recap say less than the truth.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hostsOf, localHosts, play } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("evidence", 3);
const hosts = ["web1", "web2", "web3"];
const RETRY = { retries: 1, retry_on: "failed", retry_delay: "0s" };
const failsOnce = { name: "Flaky", raw: "! mkdir once 2>/dev/null" };
const on = (host) => ({ when: `inventory_hostname == '${host}'` });
const add = (name, groups) => ({ add_host: { name, groups, ansible_connection: "local" } });
const hello = { debug: {} };
const named = (name, pattern, tasks, more) => play(tasks, { name, hosts: pattern, ...more });

describe("a failure stays fatal", () => {
  test.each([
    ["end_play", []],
    ["a clear_host_errors that was skipped", [{ meta: "clear_host_errors", when: false }]],
    ["another failure's rescue", [{ block: [{ fail: {} }], rescue: [hello] }]],
  ])("after force_handlers and %s", async (_, between) => {
    const tasks = [{ block: [{ fail: {}, ...on("web2") }], always: [...between, { meta: "end_play" }] }];
    const run = await runPlay(play(tasks, { force_handlers: true }), {}, { hosts });
    expect(run.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["web2"]', unrescued: "1" });
  });

  test.each(["end_play", "end_batch", "end_host"])("when %s comes between it and its rescue", async (meta) => {
    const inner = { block: [{ fail: {}, ...on("web2") }], always: [{ meta }] };
    const run = await runPlay(play([{ block: [inner], rescue: [{ raw: "touch rescued" }] }]), {}, { hosts });
    const wasRescued = existsSync(join(run.workspace, "rescued"));
    expect(run.outputs).toMatchObject({ failed_hosts: wasRescued ? "[]" : '["web2"]' });
    expect(run.outputs.rescued_hosts).toBe(wasRescued ? '["web2"]' : "[]");
  });

  test.each([{ any_errors_fatal: true }, { run_once: true }])(
    "and the hosts that it took with it through %o stay cut short after an end_play",
    async (keyword) => {
      const tasks = [
        { block: [{ fail: {}, ...on("web1"), ...keyword }, { raw: "touch deployed" }], always: [{ meta: "end_play" }] },
      ];
      const run = await runPlay(play(tasks), { max_failed_hosts: 1 }, { hosts });
      const allowed = existsSync(join(run.workspace, "deployed")) ? ["none", "incomplete"] : ["incomplete"];
      expect(allowed).toContain(run.outputs.reason);
    },
  );

  test("though Ansible exits with 0", async () => {
    const tasks = [{ fail: {}, ...on("web2") }, { meta: "end_play" }];
    const run = await runPlay(play(tasks, { force_handlers: true }), {}, { hosts });
    expect(run.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["web2"]', rescued_hosts: "[]" });
  });
});

describe("a retry", () => {
  const listing = named("List", "localhost", [add("web2", "todo")]);

  test("that never gets back to the failed task leaves the host failed", async () => {
    const plays = [listing, named("All", "web", [hello]), named("Todo", "todo", [{ name: "Boom", fail: {} }])];
    const run = await runPlay(plays, RETRY, { hosts });
    expect(run.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["web2"]', unrescued: "1" });
  });

  test("that cannot take a host through a later play names that play", async () => {
    const plays = [listing, named("All", "web", [{ ...failsOnce, ...on("web2") }]), named("Todo", "todo", [hello])];
    const run = await runPlay(plays, RETRY, { hosts });
    expect(run.outputs).toMatchObject({
      reason: "incomplete",
      message: expect.stringContaining('play "Todo" on web2'),
    });
  });

  const adding = (host) => [named("First", "web1", [failsOnce, add(host, "app")]), named("Second", "app", [hello])];

  test("deploys to a host that it adds", async () => {
    const run = await runPlay(adding("app1"), RETRY, { hosts });
    expect([run.outputs.status, hostsOf(run)]).toEqual(["success", ["app1", "web1"]]);
  });

  test("that adds a finished host to a play owes it that play", async () => {
    const run = await runPlay([named("All", "web", [hello]), ...adding("web3")], RETRY, { hosts });
    expect(run.outputs).toMatchObject({ reason: "incomplete", incomplete_hosts: '["web3"]' });
  });

  test("is needed: a tolerance does not hide the play that never began", async () => {
    const run = await runPlay(adding("app1"), { max_failed_hosts: 1 }, { hosts });
    expect(run.outputs).toMatchObject({ reason: "incomplete", message: expect.stringContaining('"Second"') });
  });

  const copy = { copy: { content: "x", dest: "made" } };
  const handlers = [{ name: "Restart", raw: "touch restarted", listen: "config" }];

  test.each([
    ["by name", [{ ...copy, notify: "Restart" }, failsOnce]],
    ["by its topic", [{ ...copy, notify: ["config"] }, failsOnce]],
    ["from a loop", [{ ...copy, notify: "{{ item }}", loop: ["Restart"] }, failsOnce]],
    ["by the task that failed", [{ ...copy, notify: "Restart", register: "made", failed_when: "made is changed" }]],
  ])("runs a handler that was notified %s", async (_, tasks) => {
    const run = await runPlay(play(tasks, { handlers }), RETRY);
    expect(existsSync(join(run.workspace, "restarted"))).toBe(true);
    expect(run.outputs).toMatchObject({ status: "success", owed_handlers: "[]" });
  });

  test.each([
    ["force_handlers ran it", { ...copy, notify: "Restart" }, { force_handlers: true }],
    ["the retry notified it again", { raw: "true", notify: "Restart" }, {}],
  ])("passes if %s", async (_, task, keywords) => {
    const run = await runPlay(play([task, failsOnce], { handlers, ...keywords }), RETRY);
    expect([run.outputs.status, existsSync(join(run.workspace, "restarted"))]).toEqual(["success", true]);
  });

  const firstTime = { when: "'once' is not exists" };
  const migrate = { name: "Migrate", raw: "mkdir once; false" };

  test.each([
    ["the failed task", [{ ...migrate, ...firstTime }]],
    ["the include around it", [{ include_tasks: "migrate.yml", ...firstTime }]],
    [
      "the failed item",
      [
        {
          ...migrate,
          raw: "{{ item }}",
          loop: ["true", "mkdir once; false"],
          when: "item == 'true' or 'once' is not exists",
        },
      ],
    ],
    ["its second coming-up", [{ include_tasks: "second.yml", loop: [1, 2] }]],
    ["the cause of a failed rescue", [{ block: [{ ...migrate, ...firstTime }], rescue: [{ fail: {} }] }]],
  ])("that skips %s is incomplete", async (_, tasks) => {
    const files = {
      "migrate.yml": JSON.stringify([migrate]),
      "second.yml": `- {name: Migrate, raw: "[ {{ item }} = 1 ] || ! mkdir once", when: "item == 1 or 'once' is not exists"}`,
    };
    const run = await runPlay(play([hello, ...tasks]), RETRY, { files });
    expect(run.outputs).toMatchObject({
      reason: "incomplete",
      message: expect.stringContaining('task "Migrate" on web1'),
    });
  });

  test.each([
    [
      "a fail guard that is now skipped",
      [
        { raw: "mkdir once", register: "made", failed_when: false },
        { fail: {}, when: "made.rc == 0" },
      ],
    ],
    ["a rescue that is no longer needed", [{ block: [failsOnce], rescue: [{ raw: "false" }] }]],
    [
      "a task whose name renders otherwise",
      [{ ...failsOnce, name: "For {{ inventory_hostname }} {{ 'once' is exists }}" }],
    ],
  ])("recovers through %s", async (_, tasks) => {
    expect((await runPlay(play(tasks), RETRY)).outputs).toMatchObject({ status: "success", unrescued: "0" });
  });

  test("does not forget a rescue or an ignored error of the first attempt", async () => {
    const tasks = [{ block: [{ fail: {}, ...firstTime }], rescue: [hello] }, failsOnce];
    const run = await runPlay(play(tasks), { ...RETRY, fail_on: "rescued" });
    expect(run.outputs).toMatchObject({ reason: "rescued", rescued_hosts: '["web1"]' });
  });

  test("that runs a play whose hosts were unknown passes", async () => {
    const plays = [
      named("First", "web1", [failsOnce, { set_fact: { t: "web2" } }]),
      named("Second", "{{ hostvars.web1.t }}", [hello]),
    ];
    const run = await runPlay(plays, RETRY, { hosts });
    expect([run.outputs.status, hostsOf(run)]).toEqual(["success", ["web1", "web2"]]);
  });

  test("works for the implicit localhost", async () => {
    expect((await runPlay(named("Local", "localhost", [failsOnce]), RETRY)).outputs.status).toBe("success");
  });
});

test("a host that is also a group is that host, in a JSON limit and in a retry", async () => {
  const files = { "hosts.ini": `${localHosts("grüppe", "a", "b")}[grüppe]\na\nb\n` };
  const visit = { raw: "echo {{ inventory_hostname }} >> visits" };
  const visits = async (...args) =>
    read((await runPlay(...args, { files })).workspace, "visits")
      .trim()
      .split("\n")
      .sort();
  expect(await visits(play([visit]), { limit: '["grüppe"]' })).toEqual(["grüppe"]);
  expect(await visits(play([visit, { ...failsOnce, ...on("grüppe") }]), RETRY)).toEqual(["a", "b", "grüppe", "grüppe"]);
});

test("no tolerance covers a host that fails only in the idempotence run", async () => {
  const tasks = [{ raw: "mkdir once", changed_when: false, ...on("web2") }];
  const run = await runPlay(play(tasks), { idempotence: true, max_failed_hosts: 1 }, { hosts });
  expect(run.outputs).toMatchObject({ reason: "failed_hosts", message: expect.stringContaining("idempotence run") });
});

test.each([
  ["a loop's first item", { copy: { content: "x\n", dest: "{{ item }}" }, loop: ["made", "absent/made"] }],
  ["a task with failed_when", { copy: { content: "x\n", dest: "made" }, failed_when: true }],
])("what %s changed before a rescue is a change, and the counts stay Ansible's", async (_, task) => {
  const run = await runPlay(play([{ block: [task], rescue: [hello] }]), { fail_on: "changed", diff: true });
  expect(run.outputs).toMatchObject({ reason: "changed", has_changes: "true", changed: "0" });
  expect(run.summary).toContain("\n  +x\n");
});

test("a command that only fails is no change", async () => {
  expect((await runPlay(play([{ block: [{ raw: "false" }], rescue: [hello] }]))).outputs.has_changes).toBe("false");
});

test("a pass in which every host failed says that none succeeded", async () => {
  const run = await runPlay([play([{ fail: {} }]), play([hello])], { max_failed_hosts: "100%" }, { hosts });
  expect(run.outputs).toMatchObject({ status: "success", message: expect.stringMatching(/^No host succeeded;/) });
});

test.each([
  ["typo", "ansible_error"],
  ["Second", "none"],
])("--start-at-task %s gives %s", async (name, reason) => {
  const run = await runPlay(play([{ fail: {} }, { name: "Second", ...hello }]), { options: `--start-at-task ${name}` });
  expect(run.outputs.reason).toBe(reason);
  expect(run.outputs.message.includes('"typo"')).toBe(name === "typo");
});

test("the result holds what each task did on each host, the handlers and the batches", async () => {
  const tasks = [
    { name: "Change", ...hello, changed_when: "inventory_hostname != 'web3'", notify: "Restart" },
    { name: "Boom", fail: {}, ...on("web2") },
  ];
  const { result } = await runPlay(
    play(tasks, { serial: [2, 1], handlers: [{ name: "Restart", ...hello }] }),
    {},
    { hosts },
  );
  expect(Object.fromEntries(result.tasks.map(({ name, handler, marks }) => [name, [handler, marks]]))).toEqual({
    Change: [false, "c2o"],
    Boom: [false, "sfs"],
    Restart: [true, "on"],
  });
  expect(result.plays[0].batches.map((batch) => batch.hosts)).toEqual([[0, 1], [2]]);
});
