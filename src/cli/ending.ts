import { annotationsOf } from "../report/annotations.ts";
import type { Report } from "../report/report.ts";
import type { Note } from "../result/result.ts";
import { lastWord } from "../result/verdict.ts";
import { cutEnd } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";

const HEADLINES = { success: "Passed", failure: "Failed", cancelled: "Cancelled" };

/** The annotations as short lines, then the verdict. */
export function endingText({ result, verdict }: Report, notes: Note[]): string {
  const lines = annotationsOf(result, verdict, notes).map(({ level, title, message, file, line }) => {
    const parts = [level, file && `${file}:${line}`, title, cutEnd(oneLine(message), 300)];
    return `${parts.filter(Boolean).join(": ")}\n`;
  });
  const reason = verdict.status === "failure" ? ` (${verdict.reason})` : "";
  return `${lines.join("")}${HEADLINES[verdict.status]}${reason}: ${lastWord(result, verdict)}\n`;
}

/** What a workflow would get. */
export function reportText({ outputs, summary, result }: Report): string {
  const holdsSecret = Object.keys(result.customStats.hidden).length > 0;
  const shown = {
    ...outputs,
    output: "(the log above)",
    ...(holdsSecret && { custom_stats: "(holds a secret; see result_file)" }),
  };
  const values = Object.entries(shown).map(([name, value]) => `  ${name}: ${value}`);
  return `Outputs\n${values.join("\n")}\n\nSummary\n\n${summary}`;
}
