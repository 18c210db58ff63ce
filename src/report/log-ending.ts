import type { Note, Result } from "../result/result.ts";
import { verdictWithCause } from "../result/verdict.ts";
import { type Annotation, annotationsOf } from "./annotations.ts";
import type { Judged } from "./report.ts";

/** What a log ends with. */
export interface LogEnding {
  annotations: Annotation[];
  message: string;
}

export function logEndingOf(report: Judged, notes: Note[]): LogEnding {
  const shown = onScreen(report);
  return { annotations: annotationsOf(shown, report.verdict, notes), message: verdictWithCause(shown, report.verdict) };
}

/** The result as the log may tell it. Annotations are lines of the log too. */
function onScreen({ result, settings }: Judged): Result {
  if (settings.logStyle !== "quiet") return result;
  const withheld = { message: "With log_style quiet, the message is in log_file.", stderr: "", stdout: "", rc: null };
  return {
    ...result,
    fault: result.fault && { ...result.fault, detail: "" },
    failures: result.failures.map((failure) => ({ ...failure, ...withheld })),
  };
}
