import fc from "fast-check";
import { expect, test } from "vitest";
import { GROUP_MARKS } from "../../src/action/workflow-log.ts";
import { Folds } from "../../src/log/folds.ts";
import { unfoldedLines } from "../support/runner-log.ts";

function folded(text, sizes = [Infinity]) {
  const [folds, bytes, pieces] = [new Folds(GROUP_MARKS), Buffer.from(text), []];
  for (let at = 0; at < bytes.length; at += sizes[(pieces.length - 1) % sizes.length]) {
    pieces.push(folds.push(bytes.subarray(at, at + sizes[pieces.length % sizes.length])));
  }
  return Buffer.concat([...pieces, folds.interrupt()]).toString();
}

const line = fc.constantFrom(
  "",
  "PLAY [Déploy] ***",
  "TASK [web : One 🚀] ***",
  "TASK [Two] ***",
  "\x1b[0;32mok: [a]\x1b[0m",
  "\x1b[0;31mfatal: [a]: FAILED!\x1b[0m",
  "[Ask]",
  "x".repeat(900),
  "##[endgroup]",
  "a\r##[error]forged",
);

test("however the output is cut, it gains only whole lines, and no line of a host's is a mark", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });
  const property = fc.property(fc.array(line, { size: "large" }), sizes, (lines, cuts) => {
    const text = [...lines, "PLAY RECAP ***", "a : ok=1", ""].join("\n");
    const shown = folded(text, cuts);
    const added = /^(?:##\[(?:end)?group\].*|In the task .*)\n/gm;
    expect(shown.replace(added, "")).toBe(text.replace(/^##\[/gm, " ##["));
    expect(unfoldedLines(shown).slice(-3)).toEqual(["PLAY RECAP ***", "a : ok=1", ""]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

const banner = (name) => `\nTASK [${name}] ***\n`;
test.each([
  ["one role", (index) => `${banner(`web : Task ${index}`)}ok: [a]\n`],
  ["a role each", (index) => `${banner(`role${index} : Task`)}ok: [a]\n`],
  ["a play each", (index) => `\nPLAY [${index}] ***\n${banner("Task")}ok: [a]\n`],
  ["ignored failures", (index) => `${banner(index)}${index % 3 ? "ok: [a]" : "fatal: [a]: FAILED!\n...ignoring"}\n`],
])("200 tasks with %s open as at most 50 lines", (_, taskText) => {
  const text = Array.from({ length: 200 }, (_, index) => taskText(index)).join("");
  expect(unfoldedLines(folded(text)).length).toBeLessThanOrEqual(50);
});

test("a pause's question stays in the open, and the action speaks for one that it cannot tell apart", () => {
  const long = Array.from({ length: 10 }, (_, index) => `${banner(index)}ok: [a]\n`).join("") + banner("Ask");
  const shownAfter = (question) => {
    const folds = new Folds(GROUP_MARKS);
    const pieces = [
      folds.push(Buffer.from(long + question)),
      folds.tell("prompt", () => "It asks."),
      folds.interrupt(),
    ];
    return unfoldedLines(Buffer.concat(pieces).toString()).filter((text) => /Go on|asks/.test(text));
  };
  expect(shownAfter("[Ask]\nGo on?:\n")).toEqual(["Go on?:"]);
  expect(shownAfter("y[Ask]\nGo on?:\n")).toEqual(["It asks."]);
});

const numbered = (sign, length) => Array.from({ length }, (_, index) => `${sign}line ${index}\n`).join("");
const unified = (lines) => `\x1b[0;31m--- before: /etc/a\x1b[0m\n+++ after: /etc/a\n@@ -0,0 +1,60 @@\n${lines}\n`;
const opening = `\nPLAY [Deploy] ***\n${banner("Write")}`;
const later = opening + numbered("ok: [a] ", 30);

test.each([
  ["begins in the run's opening lines", opening, unified(numbered("+", 60))],
  ["follows another host's failure", `${later}fatal: [b]: FAILED!\n`, unified(numbered("+", 60))],
  ["has carriage returns", later, unified("+a\rfatal: [x]\r\n+b\rPLAY RECAP ***\n+c\n")],
  ["is a Junos device's", later, "[edit]\n+  a;\n[edit interfaces]\n+  b;\n"],
  ["is apt's", opening, `The following NEW packages will be installed:\n${numbered("  ", 30)}`],
  ["holds lines like Ansible's", later, "--- running\n[main]\nfailed: 0\nPLAY RECAP\nok: 1\n+a\n"],
])("a diff that %s is whole and in a fold", (_, before, diff) => {
  for (const size of [1, 7, Infinity]) {
    const shown = folded(`${before}${diff}changed: [a]\n`, [size]);
    expect(shown).toContain(`${diff}changed: [a]\n##[endgroup]`);
  }
});

test("the action's line for a failure waits for the end of a diff", () => {
  const folds = new Folds(GROUP_MARKS);
  const failures = `fatal: [b]: FAILED!\n${numbered("", 10)}ok: [c]\n`;
  const pieces = [
    folds.push(Buffer.from(`${later}${failures}--- before\n+++ after\n+one\n`)),
    folds.tell("failure", () => "It failed."),
    folds.push(Buffer.from("+two\n\nchanged: [a]\n")),
  ];
  expect(Buffer.concat(pieces).toString()).toContain("+one\n+two\n\n##[endgroup]\nIt failed.\n");
});

test("a diff that a failure quotes stays in the open with it", () => {
  expect(unfoldedLines(folded(`${later}fatal: [a]: FAILED!\n--- expected\n+++ found\n`))).toContain("+++ found");
});
