import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { metadata, play, playbookOf, runAction, runPlay, startPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { HOSTILE, render, tagsIn } from "../support/markdown.ts";
import { until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";

const hello = play([{ name: "Say", debug: { msg: "hello" } }]);

const callback = (name, type, body) => `from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "${type}"
    CALLBACK_NAME = "${name}"
    CALLBACK_NEEDS_ENABLED = False
    ${body}
`;

test("a run sets every output and writes its files", async () => {
  const run = await runPlay(
    play([
      { name: "Change", debug: { msg: "x" }, changed_when: "inventory_hostname == 'web2'" },
      { block: [{ name: "Try", fail: { msg: "no" }, when: "inventory_hostname == 'web1'" }], rescue: [{ debug: {} }] },
      { set_stats: { data: { release: "v7" } }, run_once: true },
    ]),
    {},
    { hosts: ["web2", "web1"] },
  );
  expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(metadata.outputs).sort());
  expect(run.outputs).toMatchObject({
    status: "success",
    reason: "none",
    exit_code: "0",
    ok: "4",
    changed: "1",
    rescued: "1",
    skipped: "1",
    has_changes: "true",
    changed_hosts: '["web2"]',
    rescued_hosts: '["web1"]',
    custom_stats: '{"run":{"release":"v7"},"hosts":{}}',
  });
  expect(run.lastMessage).toBe("Succeeded on 2 hosts (web1, web2); 1 changed; a rescue ran on web1.");
  expect(run.result).toMatchObject({ schema: 1, plays: [{ name: "Deploy", hostCount: 2 }] });
  expect(run.result.tasks[0]).toMatchObject({
    name: "Change",
    file: "site.yml",
    line: 5,
    duration: expect.any(Number),
  });
  expect(read(run.outputs.summary_file)).toBe(run.summary);
  expect(read(run.outputs.log_file)).toBe(run.outputs.output);
  expect(run.outputs.output).toContain("PLAY RECAP");
  expect(run.outputs.output).not.toContain("\x1b");
  expect(run.text).toContain("\x1b[");
  expect(run.stderr).toBe("");
  expect(readdirSync(run.workspace).sort()).toEqual(["hosts.ini", "site.yml"]);
  expect(readdirSync(join(root, "dist/callback"), { recursive: true }).join()).not.toContain("pycache");
});

describe.each(["false", "true"])("with tty: %s", (tty) => {
  test("output is live", async () => {
    const action = startPlay(play([{ name: "Wait", raw: "until [ -e go ]; do sleep 0.1; done" }]), { tty });
    await until(() => action.seen.stdout.includes("TASK [Wait]"));
    writeFileSync(join(action.workspace, "go"), "");
    expect((await action.done).outputs.status).toBe("success");
  });

  test("a stalled reader loses nothing, and `output` is the log's end", async () => {
    const action = startPlay(play([{ debug: { msg: "{{ 'é🚀' * 100000 }}" } }]), {
      tty,
      no_color: true,
      idle_timeout: "60s",
    });
    action.child.stdout.pause();
    setTimeout(() => action.child.stdout.resume(), 2500);
    const run = await action.done;
    const log = read(run.outputs.log_file);
    expect(log).toContain("é🚀".repeat(100_000));
    expect(run.stdout).toContain(log);
    expect(run.stdout).not.toContain("\x1b");
    expect(run.outputs.output).toMatch(/^\[The log is cut.*\n[é🚀]/u);
    expect(run.outputs.output).toContain("PLAY RECAP");
    expect(Buffer.byteLength(run.outputs.output)).toBeLessThan(131_000);
  });

  test("nothing that a host prints acts as a command or as markup", async () => {
    const attack = `\n::error::injected\n  ::add-mask::web1\r::warning::x\n##[error]old\n${HOSTILE}`;
    const tasks = [{ name: `##[error]name ${HOSTILE}`, command: "sh -c 'cat attack; cat attack >&2; exit 1'" }];
    const run = await runPlay(
      play(tasks, { name: HOSTILE }),
      { tty, title: HOSTILE },
      { files: { attack }, env: { ANSIBLE_STDOUT_CALLBACK: "minimal" } },
    );
    expect(run.text).toContain("::error::injected");
    expect(run.commands.map(({ name }) => name)).toEqual(["error", "error"]);
    expect(run.commandsLeftStopped).toBe(false);
    expect([...tagsIn(run.summary)].filter((tag) => ["img", "a", "del"].includes(tag))).toEqual([]);
    expect(render(run.summary).match(/<details>/g).length).toBe(render(run.summary).match(/<\/details>/g).length);
    expect(run.outputs.failed).toBe("1");
  });
});

test("with pipes read as on macOS, large messages and events arrive whole", async () => {
  const run = await runPlay(
    play([{ fail: { msg: "{{ 'é' * 200000 }}" } }]),
    {},
    { env: { PLAYBOOK_ACTION_POLL_PIPES: "1" } },
  );
  expect(read(run.outputs.log_file)).toContain("é".repeat(200_000));
  expect(run.outputs).toMatchObject({ reason: "failed_hosts", complete: "true" });
  expect(run.result.failures[0].message).toContain("é".repeat(1000));
});

describe("the plugin", () => {
  const mine = callback("mine", "notification", "def v2_playbook_on_stats(self, stats): print('MINE RAN')");

  test.each(
    sampleOf(
      [
        [
          "ansible.cfg",
          { "ansible.cfg": "[defaults]\ncallback_plugins = plugins\nstdout_callback = minimal\n" },
          {},
          {},
        ],
        ["the environment", {}, { ANSIBLE_CALLBACK_PLUGINS: "plugins" }, {}],
        ["the configuration input", {}, {}, { configuration: "[defaults]\ncallback_plugins = ./plugins\n" }],
      ],
      1,
    ),
  )("works beside a callback path from %s", async (_, files, env, inputs) => {
    const run = await runPlay(hello, inputs, { files: { "plugins/mine.py": mine, ...files }, env });
    expect(run.text).toContain("MINE RAN");
    expect(run.outputs).toMatchObject({ status: "success", ok: "1" });
  });

  test("keeps the default callback path", async () => {
    const run = await runPlay(hello, {}, { env: { ANSIBLE_HOME: folderWith({ "plugins/callback/mine.py": mine }) } });
    expect(run.text).toContain("MINE RAN");
  });

  test("does not mute Ansible's own check of host patterns", async () => {
    const env = { ANSIBLE_HOST_PATTERN_MISMATCH: "error" };
    expect((await runPlay({ ...hello, hosts: "web:absent" }, {}, { env })).outputs.reason).toBe("ansible_error");
  });

  test("ignores a nested ansible-playbook", async () => {
    const files = { "inner.yml": JSON.stringify([play([{ fail: {} }])]) };
    const run = await runPlay(
      play([{ command: "ansible-playbook -i hosts.ini inner.yml", failed_when: false }]),
      {},
      { files },
    );
    expect(run.outputs).toMatchObject({ status: "success", ok: "1", failed: "0" });
    expect(run.result.plays).toHaveLength(1);
  });

  test("ignores a playbook that an inventory script runs", async () => {
    const script = "#!/bin/sh\nansible-playbook -i other, inner.yml >/dev/null\necho '{}'\n";
    const run = await runPlay(
      hello,
      { inventory: "list.sh\nhosts.ini" },
      { files: { "list.sh": script, "inner.yml": playbookOf(hello) } },
    );
    expect(Object.keys(run.json("stats"))).toEqual(["web1"]);
  });

  /** Loaded before the action's plugin, so it can break what that relies on. */
  const saboteur = (code) => ({
    files: { "callback_plugins/a.py": `import os, sys\n${code}\n${callback("a", "notification", "pass")}` },
  });

  test("that cannot start lets no task run", async () => {
    const run = await runPlay(hello, {}, saboteur("os.environ['PLAYBOOK_ACTION_EVENTS'] = '/nowhere'"));
    expect(run.text).toContain("plugin could not start");
    expect([run.outputs.reason, run.text.includes("TASK [")]).toEqual(["ansible_error", false]);
  });

  test("never arriving is a failure, though the playbook ran", async () => {
    const run = await runPlay(hello, {}, saboteur("os.environ.pop('PLAYBOOK_ACTION_EVENTS', None)"));
    expect(run.text).toContain("PLAY RECAP");
    expect(run.outputs).toMatchObject({ reason: "ansible_error", exit_code: "0", complete: "false" });
    expect(run.lastMessage).toContain("stats never arrived");
  });

  test("has a fault without breaking the deployment", async () => {
    const run = await runPlay(
      play([{ copy: { content: "x", dest: "made" } }]),
      { diff: true },
      {
        files: {
          "callback_plugins/a.py": `import sys, types\nsys.modules['difflib'] = types.ModuleType('difflib')\n${callback("a", "notification", "pass")}`,
        },
      },
    );
    expect(read(run.workspace, "made")).toBe("x");
    expect(run.outputs).toMatchObject({ status: "success", changed: "1" });
    expect(run.warnings.map(({ message }) => message).join()).toContain("The stats plugin had a fault");
  });
});

test("no_log hides names, messages, diffs and set_stats values from the reports", async () => {
  const hidden = (task) => ({ ...task, no_log: true, vars: { word: "{{ 'hush' + 'hush' }}" } });
  const run = await runPlay(
    play([
      hidden({ name: "Write {{ word }}", copy: { content: "{{ word }}", dest: "made" } }),
      hidden({ set_stats: { data: { token: "{{ word }}" } } }),
      hidden({ fail: { msg: "{{ word }} {{ item }}" }, loop: ["{{ word }}"] }),
    ]),
    { diff: true },
  );
  expect(run.summary + JSON.stringify([run.result, run.commands, run.outputs.custom_stats])).not.toContain("hushhush");
  expect(run.summary).toContain("hidden by no_log");
  expect(run.summary).toContain("the task is no_log");
});

test("set_stats values that JSON lacks still make valid JSON", async () => {
  const playbook =
    "- hosts: all\n  gather_facts: false\n  tasks:\n    - set_stats: {data: {day: 2024-01-02, n: {1: a}}, per_host: true}\n";
  expect((await runPlay(playbook)).json("custom_stats")).toEqual({
    run: {},
    hosts: { web1: { day: "2024-01-02", n: { 1: "a" } } },
  });
});

describe("before Ansible starts", () => {
  test("all mistakes are reported together, with their fixes", async () => {
    const run = await runAction({ playbook: "absent.yml", timeout: "30", sudo: "maybe", summary: "sometimes" });
    expect(run.outputs).toMatchObject({ status: "failure", reason: "invalid_input", exit_code: "", complete: "false" });
    for (const part of [
      'playbook: "absent.yml" was not found',
      "90s, 30m or 1h30m",
      "sudo: ",
      "always, failure, never",
    ]) {
      expect(run.lastMessage).toContain(part);
    }
    expect(run.summary).toContain("absent.yml");
  });

  test("a missing Ansible says how to install it", async () => {
    const run = await runPlay(hello, {}, { env: { PATH: folderWith() } });
    expect(run.outputs).toMatchObject({ status: "failure", reason: "setup_error" });
    expect(run.lastMessage).toContain("pipx install ansible-core");
  });

  test("a broken Ansible is red", async () => {
    const bin = folderWith({ "ansible-playbook": "#!/nowhere/python\n" });
    const run = await runPlay(hello, {}, { env: { PATH: bin } });
    expect(run.outputs.reason).toBe("setup_error");
    expect(run.leftInTemp()).toEqual([]);
  });
});

test("odd folders work: a linked workspace, and a long temp path with spaces", async () => {
  const real = folderWith({
    "infra/site.yml": playbookOf(play([{ fail: {} }], { hosts: "localhost" })),
  });
  const workspace = join(folderWith(), "link");
  symlinkSync(real, workspace);
  const temp = join(folderWith(), "a b", "c".repeat(100));
  const run = await runAction({ playbook: "site.yml", directory: "infra" }, { workspace, env: { RUNNER_TEMP: temp } });
  expect(run.errors[0]).toMatchObject({ file: "infra/site.yml", line: "5" });
});
