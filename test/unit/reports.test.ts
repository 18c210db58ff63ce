import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { annotationsOf } from "../../src/report/annotations.ts";
import { code, prose, table } from "../../src/report/markdown.ts";
import { outputsOf } from "../../src/report/outputs.ts";
import { MAX_SUMMARY_BYTES, summaryOf } from "../../src/report/summary.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { hintsFor } from "../../src/view/hints.ts";
import { HOSTILE, render, tagsIn } from "../support/markdown.ts";
import { failure, finished, host, task } from "../support/results.ts";

const verdictOf = (result) => judge(result, STRICT_GATES);
const summarise = (result, maxBytes = MAX_SUMMARY_BYTES) =>
  summaryOf(result, verdictOf(result), [], { showOutput: true, maxBytes });
const names = (count) =>
  Array.from({ length: count }, (_, index) => `host-${String(index).padStart(5, "0")}.example.com`);

describe("Markdown", () => {
  const markup = fc.string({
    unit: fc.constantFrom(..."a1 \n`\\|*_[]()<>&#@:~$!-+=.", "www.a.bc", "http://a.bc", "a@b.cd", "<b>", "&lt;"),
  });
  const seeded = { seed: 2026, numRuns: 1000 };
  const shown = (html) =>
    html
      .replace(/<[^>]*>|\u200b/g, "")
      .replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: "<", gt: ">", quot: '"', amp: "&" })[name])
      .trim();
  const onOneLine = (text) => text.replace(/\s+/g, " ").trim();

  test("prose reads as it was written, with no markup", () => {
    fc.assert(
      fc.property(markup, (text) => {
        expect([...tagsIn(`x ${prose(text)}`)]).toEqual(["p"]);
        expect(shown(render(prose(text)))).toBe(onOneLine(text));
      }),
      seeded,
    );
  });

  test("a name stays inside its table cell", () => {
    fc.assert(
      fc.property(markup, (text) => {
        const cells = render(table(["a", "b"], [[code(text), "end"]])).match(/<td>.*<\/td>/g);
        expect(cells.map(shown)).toEqual([onOneLine(text), "end"]);
      }),
      seeded,
    );
  });

  test("hostile text in every field adds no element to a summary", () => {
    const withText = (text) => {
      const entry = { task: { play: text, name: text, file: text, line: 1 }, hosts: [text] };
      return finished([host(text, "failed")], {
        title: text,
        failures: [failure([text], { ...entry, message: `x\n${text}` })],
        changes: [entry],
        diffs: [{ ...entry, path: text, text: `\`\`\`\n${text}`, omitted: null }],
        ansibleWarnings: [text],
        customStats: { run: { [text]: text }, hosts: {}, hidden: {} },
      });
    };
    const elements = (text) => render(summarise(withText(text))).match(/<\/?[a-z]+/g);
    expect(elements(HOSTILE)).toEqual(elements("plain"));
  });
});

describe("at 10,000 hosts", () => {
  const all = names(10_000);
  const result = finished(
    all.map((name, index) => host(name, index % 2 ? "failed" : "ok", { changed: 1 })),
    {
      failures: all.map((name, index) =>
        failure([name], {
          task: task(`Task ${index % 300}`),
          message: `${name} ${"é".repeat(3000)}`,
          outcome: index % 2 ? "fatal" : "rescued",
        }),
      ),
      diffs: all.map((name) => ({
        task: task("Copy"),
        hosts: [name],
        path: name,
        text: "+x\n".repeat(5000),
        omitted: null,
      })),
      changes: [{ task: task("Copy"), hosts: all }],
    },
  );

  test.each([MAX_SUMMARY_BYTES, 64_000])(
    "the summary fits %i bytes, keeps real failures, and says what it dropped",
    (limit) => {
      const summary = summarise(result, limit);
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(limit);
      expect(summary).toContain("`Task 1`");
      expect(summary).toContain("left out to fit");
      expect(summary.match(/^\| `host.*/m)[0]).toContain("failed");
    },
  );

  test("an output that cannot fit is null, never a shorter list", () => {
    const { values, notes } = outputsOf(
      result,
      verdictOf(result),
      { result: "r", log: "l", summary: "s" },
      "🚀".repeat(50_000),
    );
    expect(JSON.parse(values.failed_hosts)).toHaveLength(5000);
    expect([values.stats, values.changed_hosts, values.changed]).toEqual(["null", "null", "10000"]);
    expect(notes[0].text).toMatch(/changed_hosts, stats.*result_file/);
    expect(Math.max(...Object.values(values).map((value) => Buffer.byteLength(value)))).toBeLessThan(131_000);
  });
});

test("all outputs together fit a job's megabyte", () => {
  const hosts = ["failed", "unreachable", "incomplete", "ok"].flatMap((state) =>
    names(4500).map((name) => host(state[0] + name, state, { changed: Number(state === "ok") })),
  );
  const { values } = outputsOf(
    finished(hosts),
    verdictOf(finished(hosts)),
    { result: "r", log: "l", summary: "s" },
    "x".repeat(200_000),
  );
  expect(Object.entries(values).flat().join("").length * 2).toBeLessThan(1_000_000);
  expect(JSON.parse(values.failed_hosts)).toHaveLength(4500);
});

test("annotations go to the failures with the most hosts, and count the rest", () => {
  const failures = Array.from({ length: 14 }, (_, index) =>
    failure(names(index + 1), { task: task(`T${index}`, index + 1), message: "x".repeat(9000) }),
  );
  const result = finished([host("a", "failed")], { failures });
  const errors = annotationsOf(result, verdictOf(result), []);
  expect(errors.map(({ line }) => line)).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6]);
  expect(errors.at(-1).message).toContain("5 more errors left out");
  expect(errors.at(-1).message.length).toBeLessThan(4096);
});

test("a missing sshpass gets its hint", () => {
  const message =
    "to use the 'ssh' connection type with passwords or pkcs11_provider, you must install the sshpass program";
  expect(hintsFor(finished([], { failures: [failure(["a"], { message })] }))).toEqual([
    expect.stringContaining("ssh_password needs the sshpass"),
  ]);
});

test("a verdict and a refusal's annotation give each host its own cause", () => {
  const failures = [
    failure(["a"], { task: task("Start"), outcome: "rescued", isCause: true }),
    failure(["a"], { task: task("Roll back", 2) }),
    failure(["b"], { task: task("Check", 3) }),
  ];
  expect(verdictOf(finished([host("a", "failed"), host("b", "failed")], { failures, exitCode: 2 })).message).toBe(
    '1 of 2 hosts (a) failed at "Start", and after a rescue at "Roll back"; 1 of 2 hosts (b) failed at "Check".',
  );
  const refusal = (name, cause) => ({
    task: task("Write"),
    hosts: [name],
    cause,
    isNew: false,
    differs: [],
    edited: [],
  });
  const outside = [refusal("a", "edit"), refusal("b", "source")];
  const refused = finished([host("a"), host("b")], { approval: { applied: false, outside, unplanned: [] } });
  expect(
    annotationsOf(refused, verdictOf(refused), []).find(({ title }) => title === "Not approved: Write").message,
  ).toMatch(/^On a, [^\n]*edited since the plan\.\nOn b, this is different from the approved plan\.$/);
});
