import type { Note, Result } from "../result/result.ts";
import { lastWord } from "../result/verdict.ts";
import { type Annotation, annotationsOf } from "./annotations.ts";
import type { Judged } from "./report.ts";

/** What a log ends with. */
export interface LastWords {
  annotations: Annotation[];
  message: string;
}

export function lastWordsOf(report: Judged, notes: Note[]): LastWords {
  const shown = onScreen(report);
  return { annotations: annotationsOf(shown, report.verdict, notes), message: lastWord(shown, report.verdict) };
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
