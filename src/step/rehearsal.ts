import { lastWordsOf } from "../report/last-words.ts";
import { outputsOf } from "../report/outputs.ts";
import type { ReportSettings } from "../report/report.ts";
import { MAX_SUMMARY_BYTES, summaryOf } from "../report/summary.ts";
import { combine } from "../result/combine.ts";
import { redactResult } from "../result/redact-result.ts";
import { emptyResult } from "../result/result.ts";
import { serialiseResult } from "../result/result-file.ts";
import { countsFrom } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";

/**
 * Makes the reports of a tiny result, and throws them away. V8 compiles a function or a pattern at its first use, which
 * is most of what a short run's reports cost. All that this calls is pure.
 */
export function rehearse(settings: ReportSettings): void {
  const span = { start: 0, duration: 1 };
  const tiny = emptyResult({
    complete: true,
    matched: true,
    exitCode: 0,
    hosts: [{ name: "host", state: "ok", counts: countsFrom([1]) }],
    plays: [{ name: "play", position: 0, hostCount: 1, batches: [], ...span }],
    tasks: [{ play: "play", name: "task", file: "site.yml", line: 1, handler: false, marks: "o", ...span }],
  });
  combine({ about: tiny, duration: 1, runs: [], fault: null, notes: [] });
  const result = redactResult(tiny, { text: String, data: String, value: String, isSecret: () => false });
  const verdict = judge(result, settings.gates);
  outputsOf(result, verdict, { result: "", log: "", summary: "" }, "");
  summaryOf(result, verdict, [], { showOutput: true, maxBytes: MAX_SUMMARY_BYTES });
  serialiseResult(result, verdict);
  lastWordsOf({ settings, result, verdict }, []);
}
