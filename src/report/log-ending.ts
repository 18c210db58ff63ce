import type { Note, Result } from "../result/result.ts";
import { verdictWithCause } from "../result/verdict.ts";
import type { View } from "../view/view.ts";
import { viewOf } from "../view/view-of.ts";
import { type Annotation, annotationsOf } from "./annotations.ts";
import type { Judged } from "./report.ts";

/** What a log ends with. */
export interface LogEnding {
  annotations: Annotation[];
  message: string;
  /** Only a terminal draws it, and a large fleet's takes much memory. */
  view(): View;
}

export function logEndingOf(report: Judged, notes: Note[]): LogEnding {
  const shown = onScreen(report);
  const { verdict } = report;
  return {
    annotations: annotationsOf(shown, verdict, notes),
    message: verdictWithCause(shown, verdict),
    view: () => viewOf(shown, verdict, []),
  };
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
