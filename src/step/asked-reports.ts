import { closeSync, constants, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { htmlOf } from "../html/html-report.ts";
import { makeFolder } from "../inputs/make-folder.ts";
import { junitOf } from "../report/junit.ts";
import type { Judged } from "../report/report.ts";
import { type Note, warning } from "../result/result.ts";
import { cleanText } from "../secrets/clean-text.ts";
import { messageOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";

/** Writes `html_report` and `junit_report`. One that cannot be written is a warning, and leaves the verdict alone. */
export function writeAskedReports(
  { settings, result, verdict, notes: known }: Judged & { notes: Note[] },
  { frontend, redactor }: StepContext,
): Note[] {
  const reports: [input: string, path: string | null, make: () => string][] = [
    ["junit_report", settings.junitReport, () => junitOf(result, verdict)],
    ["html_report", settings.htmlReport, () => htmlOf(result, verdict, frontend.assets, known, settings.helpPage)],
  ];
  const notes: Note[] = [];
  for (const [input, path, make] of reports) {
    if (path === null) continue;
    try {
      writeWithoutWaiting(path, make());
    } catch (error) {
      notes.push(warning(cleanText(`${input} could not be written: ${messageOf(error)}`, redactor)));
    }
  }
  return notes;
}

/** The run may have left a named pipe there, whose reader would never come. */
function writeWithoutWaiting(path: string, text: string): void {
  makeFolder(dirname(path));
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NONBLOCK);
  try {
    writeFileSync(file, text);
  } finally {
    closeSync(file);
  }
}
