import { expect, test } from "vitest";
import { play, runPlay } from "../support/action.ts";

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
    { name: "harmless", wait_for: { timeout: 0 } },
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

test("a rescue is unchecked if check mode passed over a task of its block that could fail", async () => {
  const rescued = (name, when) => ({ block: [{ fail: {}, when }], rescue: [{ name, command: "true" }] });
  const tasks = [rescued("guarded", "not ansible_check_mode"), rescued("never", false)];
  expect(namesOf(await runPlay(play(tasks), check), "unchecked")).toEqual(["guarded"]);
});
