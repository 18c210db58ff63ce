import type { Report } from "../report/report.ts";
import type { Note } from "../result/result.ts";
import { publishComment } from "./comment.ts";
import { publishSummary } from "./job-summary.ts";

/** Writes the job summary and then the comment. Returns the report's notes, led by any that this added. */
export async function publish(report: Report): Promise<Note[]> {
  const notes = publishSummary(report);
  if (report.settings.comment !== "never") notes.push(...(await publishComment(report)));
  return [...notes, ...report.notes];
}
