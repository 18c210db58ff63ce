import { describe, expect, test } from "vitest";
import { play, playbookOf } from "../support/action.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("gates", 1);
const hosts = ["a", "b", "c", "d"];
const failOn = (host) => ({ name: "Boom", fail: {}, when: `inventory_hostname == '${host}'` });
const down = { inventory: "hosts.ini\ndown.ini" };
const downFiles = { "down.ini": "down ansible_ssh_executable=./no-ssh\n", "no-ssh": "#!/bin/sh\nexit 255\n" };

describe("tolerance", () => {
  test.each([
    ["1", "none"],
    ["25%", "none"],
    ["24%", "failed_hosts"],
  ])("max_failed_hosts: %s gives %s for one host in four", async (max_failed_hosts, reason) => {
    const run = await runPlay(play([failOn("a")]), { max_failed_hosts }, { hosts });
    expect(run.outputs).toMatchObject({ reason, exit_code: "2", failed_hosts: '["a"]' });
    expect(run.warnings.some(({ message }) => message.startsWith("Tolerated: 1 of 4 hosts (a)"))).toBe(
      reason === "none",
    );
    expect(run.errors.length > 0).toBe(reason !== "none");
  });

  test("each kind has its own allowance", async () => {
    const tasks = play([{ raw: "true" }]);
    expect((await runPlay(tasks, { ...down, max_failed_hosts: 1 }, { files: downFiles })).outputs.reason).toBe(
      "unreachable_hosts",
    );
    expect((await runPlay(tasks, { ...down, max_unreachable_hosts: 1 }, { files: downFiles })).outputs.reason).toBe(
      "none",
    );
  });

  test.each([
    ["an aborted rollout", play([failOn("b")], { serial: 1 }), {}, ["c", "d"]],
    [
      "a later play that never ran",
      [play([failOn("a")], { hosts: "a" }), play([{ debug: {} }], { hosts: "{{ 'c' }}" })],
      {},
      ["c"],
    ],
    [
      "a later play whose hosts are unknown",
      [play([failOn("a")], { hosts: "a" }), play([], { hosts: "{{ unset }}" })],
      {},
      [],
    ],
    ["a later playbook that never ran", play([failOn("a")]), { playbook: "site.yml\nnext.yml" }, ["d"]],
    ["a later playbook that does not parse", play([failOn("a")]), { playbook: "site.yml\nbroken.yml" }, []],
  ])("never hides %s", async (_, plays, inputs, cutShort) => {
    const files = { "next.yml": playbookOf(play([{ debug: {} }], { hosts: "d" })), "broken.yml": "- a: b: c\n" };
    const run = await runPlay(plays, { max_failed_hosts: "100%", ...inputs }, { hosts, files });
    expect(run.outputs.reason).toBe("incomplete");
    expect(run.json("incomplete_hosts")).toEqual(cutShort);
  });

  test("never hides a parse error, whose exit code is also that of an unreachable host", async () => {
    const files = { ...downFiles, "bad.yml": "- no_such_module:\n" };
    const run = await runPlay(
      play([{ raw: "true" }, { include_tasks: "bad.yml" }]),
      { ...down, max_unreachable_hosts: 1 },
      { files },
    );
    expect(run.outputs).toMatchObject({ reason: "ansible_error", exit_code: "4" });
  });
});

test.each([
  ["changed", { debug: {}, changed_when: true }],
  ["rescued", { block: [{ fail: {} }], rescue: [{ debug: {} }] }],
  ["ignored", { fail: {}, ignore_errors: true }],
])("fail_on: %s fails on that alone", async (gate, task) => {
  const others = ["changed", "rescued", "ignored"].filter((other) => other !== gate);
  expect((await runPlay(play([task]), { fail_on: gate.toUpperCase() })).outputs).toMatchObject({
    reason: gate,
    exit_code: "0",
  });
  expect((await runPlay(play([task]), { fail_on: others.join(", ") })).outputs.reason).toBe("none");
});

describe("idempotence", () => {
  const settled = { name: "Settles", copy: { content: "x", dest: "made" } };

  test("passes with the first run's counts", async () => {
    expect((await runPlay(play([settled]), { idempotence: true })).outputs).toMatchObject({
      status: "success",
      ok: "1",
      changed: "1",
    });
  });

  test("names the tasks that changed again", async () => {
    const run = await runPlay(play([settled, { name: "Restless", raw: "true" }]), { idempotence: true });
    expect(run.outputs).toMatchObject({ reason: "not_idempotent", changed: "2" });
    expect(run.errors.map(({ title, message }) => title ?? message)).toEqual([
      "Not idempotent: Restless",
      'A second run changed "Restless" again.',
    ]);
  });

  test("fails if the second run fails", async () => {
    const run = await runPlay(play([{ command: "mkdir once" }]), { idempotence: true });
    expect(run.outputs).toMatchObject({
      reason: "failed_hosts",
      failed: "0",
      failed_hosts: '["web1"]',
      exit_code: "2",
    });
  });

  test("does not run again after a failure", async () => {
    expect(
      (await runPlay(play([{ fail: {} }]), { idempotence: true })).outputs.output.match(/PLAY RECAP/g),
    ).toHaveLength(1);
  });
});
