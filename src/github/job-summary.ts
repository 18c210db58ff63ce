import { appendFileSync } from "node:fs";
import type { Report } from "../report/report.ts";
import type { Note } from "../result/result.ts";
import { messageOf } from "../text/words.ts";

export function publishSummary({ settings, verdict, summary }: Report): Note[] {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const isWanted = settings.summary === "always" || (settings.summary === "failure" && verdict.status !== "success");
  try {
    if (file && isWanted) appendFileSync(file, summary);
    return [];
  } catch (error) {
    return [{ level: "warning", text: `The job summary could not be written: ${messageOf(error)}` }];
  }
}
