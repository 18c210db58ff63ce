import type { Note, Result } from "../result/result.ts";
import type { Gates, Verdict } from "../result/verdict.ts";
import type { Files } from "./outputs.ts";

export interface ReportSettings {
  title: string;
  gates: Gates;
  logStyle: "grouped" | "plain" | "quiet";
  /** Absolute paths. */
  htmlReport: string | null;
  junitReport: string | null;
  summary: "always" | "failure" | "never";
  comment: "always" | "changes" | "failure" | "never";
  commentDetails: boolean;
  /** `approved_plan` is set. */
  isApply: boolean;
  githubToken: string;
  matrixLeg: string;
  /** The troubleshooting page: its address, or else its path in the package. */
  helpPage: string;
}

/** Redacted text, for digests. */
export interface CommentKey {
  /** Another place is another environment. Empty where the user's title says so instead. */
  place: string;
  /** All else that selects hosts or tasks. It may differ from one push to the next. */
  details: string;
}

/** All that a frontend publishes. Nothing in it holds a secret but `settings`. */
export interface Report {
  settings: ReportSettings;
  result: Result;
  verdict: Verdict;
  notes: Note[];
  outputs: Record<string, string>;
  files: Files;
  /** Tells the steps of one job apart. */
  commentKey: CommentKey;
  summary: string;
  /** The plan for the comment to carry, if this is one that passed. */
  storedPlan(): { text: string; notes: Note[] } | undefined;
  /** Whether the log had colour. */
  colour: boolean;
  /** Aborts on a cancellation, also one that comes after the run. */
  cancelled: AbortSignal;
}

/** What the reports are made from. */
export type Judged = Pick<Report, "settings" | "result" | "verdict">;
