import { readFileSync } from "node:fs";

/** Unlike pull_request_target and workflow_run, these give a fork's run no secrets. */
const FORKS_EVENTS = ["pull_request", "pull_request_review", "pull_request_review_comment"];

/** What this run is, if it is of a kind that GitHub gives no Actions secrets. */
export function runWithoutSecrets(): string | undefined {
  const { GITHUB_ACTOR, GITHUB_EVENT_NAME = "", GITHUB_EVENT_PATH = "" } = process.env;
  if (GITHUB_ACTOR === "dependabot[bot]") return "a run that Dependabot started";
  if (!FORKS_EVENTS.includes(GITHUB_EVENT_NAME)) return undefined;
  try {
    const { head, base } = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")).pull_request;
    return head.repo?.full_name === base.repo.full_name ? undefined : "a pull request from a fork";
  } catch {
    // This is only for a hint, so an unreadable event must not cost the report.
    return undefined;
  }
}
