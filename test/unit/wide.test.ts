import { expect, test } from "vitest";
import { viewText } from "../../src/cli/view-text.ts";
import { mergeParts } from "../../src/merge/merge.ts";
import { redactResult } from "../../src/result/redact-result.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { plainWords } from "../../src/view/plain-words.ts";
import { viewOf } from "../../src/view/view-of.ts";
import { finished, host, task } from "../support/results.ts";

const build = { task: task("Build"), hosts: ["a"], scope: "checkout", why: "it runs a command on the runner" };
const wide = [
  build,
  { ...build, hosts: ["b"], scope: "variables", why: "it reads vars" },
  { task: task("Group", 2), hosts: ["a"], scope: "role", why: "it makes a group" },
];

function sectionOf(fields) {
  const result = finished([host("a")], { wide, ...fields });
  return viewOf(result, judge(result, STRICT_GATES), []).sections.find(({ topic }) => topic === "wide");
}

test.each([
  ["a plan", { checkMode: true }],
  ["an impact report", { narrowing: { since: "HEAD^", impactOnly: true, roles: [], hosts: [] } }],
])("%s names each wide task once, why, and the line to add", (_, fields) => {
  const { title, entries } = sectionOf(fields);
  expect(title).toBe("2 tasks with a wide source");
  expect(
    entries.map(({ task, hosts, remarks }) => [task.name, hosts, ...remarks.map((each) => plainWords(each, 10))]),
  ).toEqual([
    [
      "Build",
      ["a", "b"],
      "It counts as reading the whole checkout, because it runs a command on the runner.",
      "It counts as reading all variables, because it reads vars.",
      expect.stringMatching(/playbook_action_reads: \[paths and globs\].* under its .?vars/),
    ],
    ["Group", ["a"], "Its role cannot be skipped, because it makes a group."],
  ]);
});

test("a terminal joins the sentences of a wide task without semicolons", () => {
  const result = finished([host("a")], { wide, checkMode: true });
  expect(viewText(viewOf(result, judge(result, STRICT_GATES), []))).toContain(
    "Build on a, b; It counts as reading the whole checkout, because it runs a command on the runner. It counts",
  );
});

test("there is no section in an apply without changed_since, or with no wide task", () => {
  expect([sectionOf({}), sectionOf({ checkMode: true, wide: [] })]).toEqual([undefined, undefined]);
});

test("a merge joins the hosts of one wide task", () => {
  const partOn = (name) => ({
    file: name,
    reason: "none",
    result: finished([host(name)], { title: name, wide: [{ ...build, hosts: [name] }] }),
  });
  expect(mergeParts(["a", "b"].map(partOn)).wide).toEqual([{ ...build, hosts: ["a", "b"] }]);
});

test("the reason is redacted, and so is a host that no run had", () => {
  const hide = (text) => text.replaceAll("hunter2", "***");
  const result = finished([], { wide: [{ ...build, hosts: ["hunter2"], why: "it reads hunter2" }] });
  const redacted = redactResult(result, { text: hide, data: hide, value: hide, isSecret: () => false });
  expect(redacted.wide).toEqual([{ ...build, hosts: ["***"], why: "it reads ***" }]);
});
