import { expect, onTestFinished, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { startGitHub } from "../support/github-server.ts";

const check = { check_mode: true, diff: true };
const unfolded = (summary) => summary.replace(/<details>.*?<\/details>/gs, "");
const namesOf = ({ result }, kind) => [
  ...new Set(result.plans[0].entries.filter((entry) => entry.kind === kind).map(({ task }) => task.name)),
];

test("a plan says what it cannot see", async () => {
  const tasks = [
    { name: "command", command: "dropdb {{ db }}" },
    { name: "raw", raw: "true" },
    { name: "script", script: "run.sh" },
    { name: "tempfile", tempfile: {} },
    { name: "hidden", command: "echo hush{{ db }}", no_log: true },
    { name: "loop", shell: "echo {{ item }}", loop: ["one", "two"], when: "item == 'two'" },
    { name: "guarded", file: { path: "x", state: "touch" }, when: "not ansible_check_mode" },
    { name: "forgiven", lineinfile: { path: "absent", line: "x" }, ignore_errors: "{{ ansible_check_mode }}" },
    { name: "probe", command: "id", changed_when: false },
    { name: "real", command: "touch real", check_mode: false },
    { name: "previewed", command: "touch made", args: { creates: "made" } },
    { name: "skipped", command: "true", when: false },
    { name: "hidden and skipped", command: "true", when: false, no_log: true },
    { name: "no items", command: "true", loop: [] },
    { name: "harmless", wait_for: { timeout: 1 } },
    { name: "too verbose", debug: { verbosity: 4 } },
  ];
  const run = await runPlay(play(tasks, { vars: { db: "prod" } }), check, { files: { "run.sh": "#!/bin/sh\n" } });
  expect(namesOf(run, "unchecked")).toEqual([
    "command",
    "raw",
    "script",
    "tempfile",
    "hidden",
    "loop",
    "guarded",
    "forgiven",
  ]);
  expect([namesOf(run, "quiet"), namesOf(run, "ran"), namesOf(run, "change")]).toEqual([
    ["probe"],
    ["real"],
    ["previewed"],
  ]);
  expect(run.outputs).toMatchObject({ status: "success", unchecked: "8", changed: "2" });
  expect(run.outputs.message).toContain(
    "1 task would change 1 host; 8 tasks unchecked, which could change 1 host; 1 task really changed 1 host",
  );
  expect(unfolded(run.summary)).toMatch(/^## ⚠️.*dropdb prod.*echo two.*changed for real.*`hidden` \(no_log\)/s);
  expect(unfolded(run.summary)).not.toContain("probe");
  expect(run.summary).toMatch(/changed_when: false.*`check_mode: false`.*`probe`/s);
  expect(run.summary + JSON.stringify(run.result)).not.toMatch(/hushprod|echo one/);
});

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
