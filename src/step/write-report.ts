import { existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { makeFolder } from "../inputs/make-folder.ts";
import { type Files, MAX_OUTPUT_BYTES, outputsOf } from "../report/outputs.ts";
import type { Report, ReportSettings } from "../report/report.ts";
import { MAX_SUMMARY_BYTES, summaryOf } from "../report/summary.ts";
import { withoutHiddenStats } from "../result/custom-stats.ts";
import { type Note, type Result, warning } from "../result/result.ts";
import { serialiseResult } from "../result/result-file.ts";
import { judge } from "../result/verdict.ts";
import { cleanText } from "../secrets/clean-text.ts";
import type { StepContext } from "./context.ts";

/** For the ends of blocks, and for the runner's own small files. */
const SPARE_BYTES = 128 * 1024;

/** Judges a redacted result, and saves the files that the outputs name. */
export function writeReport(
  bare: Result,
  settings: ReportSettings,
  files: Files,
  context: StepContext,
): Omit<Report, "commentKey" | "storedPlan"> {
  const { log, stopper } = context;
  log.flush();
  log.endLine();
  restoreFolder(files, context);
  const verdict = judge(bare, settings.gates);
  context.debug(() => `Verdict: ${verdict.reason}, with the gates ${JSON.stringify(settings.gates)}.`);
  const outputs = outputsOf(bare, verdict, files, log.file.tail(2 * MAX_OUTPUT_BYTES));
  const compose = () => {
    const result = {
      ...bare,
      customStats: withoutHiddenStats(bare.customStats),
      notes: [...housekeepingNotes(context), ...bare.notes],
    };
    const notes = [...verdict.notes, ...result.notes, ...outputs.notes];
    const summary = summaryOf(result, verdict, notes, {
      showOutput: true,
      maxBytes: MAX_SUMMARY_BYTES,
      helpPage: settings.helpPage,
    });
    return { result, notes, summary, json: serialiseResult(result, verdict) };
  };
  let composed = compose();
  // The summary is written twice: here, and for the job.
  const texts = [composed.json, composed.summary, composed.summary, ...Object.values(outputs.values)];
  const needed = texts.reduce((sum, text) => sum + Buffer.byteLength(text), SPARE_BYTES);
  const known = context.housekeepingWarnings.length;
  context.attempt("The disk could not be checked for room", () => {
    if (log.file.makeRoom(needed)) composed = compose();
  });
  log.file.close();
  const { result, notes, summary, json } = composed;
  for (const [path, content] of Object.entries({ [files.result]: json, [files.summary]: summary })) {
    context.attempt(`${path} could not be written`, () => writeFileSync(path, content, { mode: 0o600 }));
  }
  notes.push(...context.housekeepingWarnings.slice(known).map(warning));
  return {
    settings,
    result,
    verdict,
    notes,
    outputs: outputs.values,
    files,
    summary,
    colour: log.colour,
    cancelled: stopper.cancelled,
  };
}

/** A playbook that tidies the runner can take the step's folder with it. */
function restoreFolder(files: Files, context: StepContext): void {
  if (existsSync(files.log)) return;
  context.housekeepingWarnings.push("The run removed the step's temporary files. The log was put back.");
  context.attempt("The log could not be put back", () => {
    makeFolder(dirname(files.log), 0o700);
    context.log.file.restore();
  });
}

function housekeepingNotes({ log, stopper, housekeepingWarnings, redactor }: StepContext): Note[] {
  return [
    ...(log.file.problem ? [`The log file is cut short: ${log.file.problem}`] : []),
    ...(stopper.survivors.length > 0 ? [`These processes could not be stopped: ${stopper.survivors.join(", ")}.`] : []),
    ...housekeepingWarnings,
  ].map((text) => warning(cleanText(text, redactor)));
}
