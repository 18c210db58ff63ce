import { type Annotation, PROBLEM } from "../report/annotations.ts";
import type { LogEnding } from "../report/log-ending.ts";
import type { Report } from "../report/report.ts";
import { placeText, pulledInAt } from "../result/location.ts";
import { failingProblems, problemText } from "../result/problem.ts";
import type { Result } from "../result/result.ts";
import { cutMiddle } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";
import { viewText } from "./view-text.ts";

const HEADLINES = { success: "Passed", failure: "Failed", cancelled: "Cancelled" };
const COLOURS = { error: 31, warning: 33, notice: 36, success: 32, failure: 31, cancelled: 33 };
const MAX_MESSAGE = 1500;

/** What the annotations say, with the errors last, then the view, and then the verdict. */
export function endingText({ result, verdict, colour, settings }: Report, ending: LogEnding): string {
  const paint = (kind: keyof typeof COLOURS, text: string): string =>
    colour ? `\x1b[1;${COLOURS[kind]}m${text}\x1b[0m` : text;
  const entries = ending.annotations
    .filter(({ title }) => title !== PROBLEM)
    .map((annotation) => {
      const { level, title, message } = annotation;
      if (!title) return `${paint(level, `${level}:`)} ${message.replaceAll("\n", "\n  ")}\n`;
      const text = cutMiddle(message, MAX_MESSAGE).replace(/^/gm, "  | ");
      return `\n${paint(level, `${level}: ${title}`)}\n${placeLine(annotation, result)}${text}\n`;
    });
  const reason = verdict.status === "failure" ? ` (${verdict.reason})` : "";
  const view = ending.view();
  const help = verdict.status === "success" ? "" : `What to do: ${settings.helpPage}#${view.help}\n`;
  const headline = paint(
    verdict.status,
    `${HEADLINES[verdict.status]}${reason}: ${verdict.headline ?? ending.message}`,
  );
  return `${entries.join("")}\n${problemLines(result)}${viewText(view)}${help}\n${headline}\n`;
}

/** As a compiler prints them, so that an editor can follow each. */
function problemLines(result: Result): string {
  const failing = failingProblems(result);
  const lines = result.problems.map((each) => {
    const level = failing.includes(each) ? "error" : "warning";
    return `${placeText(each)}: ${level}: ${oneLine(problemText(each))}\n`;
  });
  return lines.join("") + (lines.length > 0 ? "\n" : "");
}

function placeLine({ file, line = 1, play }: Annotation, result: Result): string {
  if (!file) return "";
  const via = pulledInAt({ file, line, play }, result);
  return `  at ${placeText({ file, line })}${via ? `, from ${placeText(via)}` : ""}\n`;
}

/** The outputs and the job summary that a workflow would get. */
export function reportText({ outputs, summary, result }: Report): string {
  const holdsSecret = Object.keys(result.customStats.hidden).length > 0;
  const shown = {
    ...outputs,
    output: "(the log above)",
    ...(holdsSecret && { custom_stats: "(holds a secret; result_file has the other values)" }),
  };
  const values = Object.entries(shown).map(([name, value]) => `  ${name}: ${value}`);
  return `Outputs\n${values.join("\n")}\n\nSummary\n\n${summary}`;
}
