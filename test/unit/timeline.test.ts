import fc from "fast-check";
import mermaid from "mermaid";
import { expect, test } from "vitest";
import { summaryOf } from "../../src/report/summary.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { HOSTILE } from "../support/markdown.ts";
import { finished, host, task } from "../support/results.ts";

const KEYWORDS = [
  "section x",
  "click a call b()",
  "title t",
  "dateFormat X",
  "%%{init: {}}%%",
  "accDescr {",
  "gantt",
  "2024-01-01",
  "after a",
  "done",
];
const name = fc.string({ unit: fc.constantFrom(...':;#,%`\n"<> é', HOSTILE, ...KEYWORDS) });

test("Mermaid reads one bar for each play and task, whatever they are called", async () => {
  await fc.assert(
    fc.asyncProperty(name, async (text) => {
      const plays = [{ name: text, start: 0, duration: 5, hostCount: 1, batches: [] }];
      const result = finished([host("a")], { duration: 5, plays, tasks: [{ ...task(text), start: 1.5, duration: 2 }] });
      const summary = summaryOf(result, judge(result, STRICT_GATES), [], { showOutput: true, maxBytes: 1e6 });
      const { svg, warnings } = await mermaid.render("timeline", /^```mermaid\n(.*?)\n```$/ms.exec(summary)[1]);
      const widths = [...svg.matchAll(/<rect class="task [^>]* width="(\d+)"/g)].map(([, width]) => Number(width));
      expect(widths.map((width) => width / widths[0])).toEqual([1, expect.closeTo(0.4)]);
      expect(warnings).toEqual([]);
    }),
    { seed: 2026, numRuns: 150 },
  );
});
