import { expect, onTestFinished, test } from "vitest";
import { play } from "../support/action.ts";
import { startGitHub } from "../support/github-server.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("plan", 0);
const check = { check_mode: true, diff: true };

test("an unchecked task is never 'nothing would change': it gets a comment, and fail_on can refuse it", async () => {
  const github = await startGitHub();
  onTestFinished(github.stop);
  const dropping = play([{ name: "Drop", command: "dropdb prod" }]);
  const run = await runPlay(dropping, { ...check, comment: "changes", github_token: "token" }, { env: github.env });
  expect(run.outputs).toMatchObject({ has_changes: "false", unchecked: "1" });
  expect(run.summary + github.comments[0].body).not.toMatch(/nothing would change/i);
  expect([github.comments[0].body.includes("`Drop`"), /dropdb|gantt/.test(github.comments[0].body)]).toEqual([
    true,
    false,
  ]);
  expect((await runPlay(dropping, { ...check, fail_on: "unchecked" })).outputs.reason).toBe("unchecked");
  expect((await runPlay(play([{ raw: "true" }]), { fail_on: "unchecked" })).outputs).toMatchObject({
    reason: "none",
    unchecked: "0",
  });
});

test("a plan is grouped by role, with its files, and each diff under its task", async () => {
  const files = {
    "roles/app/tasks/main.yml":
      "- name: Config\n  copy: {content: \"a\\nc\\nd\\n\", dest: app.conf}\n- name: Mode\n  file: {path: app.conf, mode: '0600'}\n",
    "app.conf": "a\nb\n",
  };
  const long = {
    name: "Long",
    copy: { content: Array.from({ length: 9000 }, (_, line) => line).join("\n"), dest: "long" },
    when: "inventory_hostname == 'a'",
  };
  const inputs = { ...check, limit: "web", tags: "all" };
  const { summary, outputs } = await runPlay(play([long], { roles: ["app"] }), inputs, {
    files,
    hosts: ["a", "b", "c"],
    env: { GITHUB_SHA: "abcdef123456" },
  });
  expect(outputs.message).toContain("3 tasks would change 3 hosts and 2 files");
  expect(summary).toContain("For inventory `hosts.ini` · limit `web` · tags `all` · commit `abcdef1`");
  expect(summary).toContain("| `app.conf` | +2 −1, `mode 0644 → 0600` | all 3 hosts |");
  expect(summary).toMatch(
    /Role <code>app<.*`app : Config`.* on all 3 hosts.*-b\n {2}\+c.*`app : Mode`.*`app.conf`: `mode 0644 → 0600`.*own: 1 task.*\+100\n.*The diff is cut here/s,
  );
});

test("a host that was unreachable at an unchecked task is recovered by a retry", async () => {
  const files = { ssh: '#!/bin/sh\nmkdir once 2>/dev/null && exit 255\nfor last; do :; done\nexec sh -c "$last"\n' };
  const inventory =
    "a ansible_ssh_executable=./ssh ansible_pipelining=true ansible_python_interpreter='{{ ansible_playbook_python }}'";
  const run = await runPlay(
    play([{ command: "true" }]),
    { ...check, inventory, retries: 1, retry_delay: "0s" },
    { files },
  );
  expect([run.outputs.status, run.outputs.unchecked, run.result.attempts.length]).toEqual(["success", "1", 2]);
});
