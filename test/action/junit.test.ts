import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { parse } from "junit2json";
import { expect, test } from "vitest";
import { junitOf } from "../../src/report/junit.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { play, runAction, runPlay } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { failure, finished, host, largeFleet, task } from "../support/results.ts";

const xmlOf = (result) => junitOf(result, judge(result, STRICT_GATES));

async function outcomesIn(xml) {
  const cases = (await parse(xml)).testsuite.flatMap(({ testcase }) => testcase);
  return Object.fromEntries(
    cases.map((each) => [each.name, ["failure", "error", "skipped"].find((kind) => kind in each) ?? "passed"]),
  );
}

test("handled failures pass, and unreachable and cut-short hosts are errors", async () => {
  const on = (name) => `inventory_hostname == '${name}'`;
  const tasks = [
    { name: "Ignored", fail: {}, ignore_errors: true },
    { block: [{ name: "Rescued", fail: {} }], rescue: [{ name: "Mend", debug: {} }] },
    { name: "Skipped", debug: {}, when: false },
    { name: "Connect", ping: {}, when: on("down") },
    { name: "Break", fail: { msg: "<a> & hunter2-secret" }, when: on("bad") },
  ];
  const hosts = ["down ansible_connection=ssh ansible_host=127.0.0.1 ansible_port=1", "bad", "late"];
  const inputs = { junit_report: "out/junit.xml", redact: "hunter2-secret" };
  const run = await runPlay(play(tasks, { serial: 2 }), inputs, { hosts });
  const xml = read(run.workspace, "out/junit.xml");
  expect(await outcomesIn(xml)).toEqual({
    Ignored: "passed",
    Rescued: "passed",
    Mend: "passed",
    Skipped: "skipped",
    Connect: "error",
    Break: "failure",
    "Every host got to the end": "error",
  });
  expect(JSON.stringify(await parse(xml))).toContain("bad: <a> & ***");
});

test("a task that a stop cut off has not passed", async () => {
  const tasks = [{ ...task("Wait"), start: 0, duration: 1, handler: false, marks: "x" }];
  expect(await outcomesIn(xmlOf(finished([host("a", "incomplete")], { tasks })))).toMatchObject({ Wait: "error" });
});

test("it is red whenever the step is", async () => {
  const run = await runAction({ playbook: "missing.yml", junit_report: "junit.xml" });
  expect(await outcomesIn(read(run.workspace, "junit.xml"))).toEqual({ Verdict: "error" });
  expect(await outcomesIn(xmlOf(finished([], { matched: false })))).toEqual({ Verdict: "failure" });
  expect(await outcomesIn(xmlOf(finished([host("a")])))).toEqual({ Verdict: "passed" });
});

test.each([
  [{ junit_report: "." }, "is not a file"],
  [{ html_report: "site.yml/a.html" }, "is not a folder"],
  [{ html_report: "true" }, "is not the path of a file"],
  [{ html_report: "a", junit_report: "./a" }, "the same file"],
])("%j is refused before anything runs", async (inputs, words) => {
  const { outputs } = await runPlay(play([]), inputs);
  expect([outputs.reason, outputs.message]).toEqual(["invalid_input", expect.stringContaining(words)]);
});

test("Python's strict parser accepts it, whatever a host printed", () => {
  const piece = fc.oneof(
    fc.constantFrom("]]>", "<!--", "&", '"', "\0", "\x1b", "\ud800", "\uffff"),
    fc.string({ unit: "binary" }),
  );
  const texts = fc.sample(fc.array(piece), { seed: 1, numRuns: 200 }).map((pieces) => pieces.join(""));
  const documents = texts.map((text) => {
    const failures = [failure([text], { task: { ...task(text), play: text, file: text }, message: text })];
    return Buffer.from(xmlOf(finished([host(text, "failed")], { title: text, failures }))).toString("hex");
  });
  const script = `import sys, xml.etree.ElementTree as x
print(sum(len(x.fromstring(bytes.fromhex(line)).findall("testsuite/testcase/failure")) for line in sys.stdin))`;
  expect(execFileSync("python3", ["-c", script], { input: documents.join("\n"), encoding: "utf8" })).toBe("200\n");
});

test("its size does not grow with the fleet", () => {
  expect(xmlOf(largeFleet()).length).toBeLessThan(20_000);
});
