import { expect, test } from "vitest";
import { emptyResult } from "../../src/result/result.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";

const role = (name, hosts, since) => ({ play: "Deploy", role: name, hosts, since });
const affected = [
  role("web", ["a"], "1111111aaa"),
  role("", ["b"], "1111111aaa"),
  role("db", ["c"], "2222222bbb"),
  role("new", ["a", "d"], ""),
];
const missing = { fault: { reason: "plan_missing", message: "No plan." } };
const refusedOn = (host) => ({
  approval: { applied: false, outside: [{ task: { name: "Write" }, hosts: [host], cause: "source", differs: [] }] },
});
const messageOf = (fields) =>
  judge(emptyResult({ complete: true, matched: true, affected, ...fields }), STRICT_GATES).message;

test("an apply with no plan names the roles that are owed, their commits, and the way to catch up", () => {
  expect(messageOf(missing)).toMatch(
    /^No plan\. This branch still owes earlier work: web, the tasks of Deploy on a, b \(since commit 1111111\), db on c \(since commit 2222222\)\. To catch up, .*catch-up\.yml/,
  );
});

test("a refusal names what is owed on its own hosts", () => {
  expect(messageOf(refusedOn("c"))).toContain("earlier work: db on c (since commit 2222222).");
});

test.each([
  ["a refusal of this commit's own work", refusedOn("d")],
  ["a missing plan with nothing owed", { ...missing, affected: affected.slice(3) }],
  ["another fault", { fault: { reason: "timeout", message: "Too slow." } }],
])("%s blames no earlier commit", (_, fields) => {
  expect(messageOf(fields)).not.toContain("owes");
});
