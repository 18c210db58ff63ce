import { blocks, code } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";
import { summaryOf } from "../report/summary.ts";
import { type Note, warning } from "../result/result.ts";
import { type Client, clientFor, explain } from "./api.ts";
import { ownComments, writeComment } from "./comment-api.ts";
import { commentFor, type Stamp, stampFor, stampOf, stampText } from "./comment-stamp.ts";
import { type PullRequest, pullRequest, runUrl } from "./context.ts";
import { isMerged, madeAfterTheMerge } from "./merged-pull.ts";
import { findPulls } from "./merged-together.ts";
import { withRetries } from "./retries.ts";

/** GitHub takes 65,536 characters. Bytes are never fewer, and the rest is for the marker and the link. */
const MAX_COMMENT_BYTES = 64_000;
const DEADLINE_MS = 30_000;
/** What is left of the runner's 7.5 s once a stubborn run has been stopped. */
const DEADLINE_WHEN_CANCELLED_MS = 1500;

const NO_PULL: Note = { level: "notice", text: "No comment was posted, because this run is not for a pull request." };

const isApply = ({ settings, result }: Report): boolean => settings.isApply || result.approval !== null;

/** Brings the pull request's comment up to date. A failure is a note, and never changes the verdict. */
export async function publishComment(report: Report): Promise<Note[]> {
  const { githubToken } = report.settings;
  try {
    if (!isApply(report) && !pullRequest()) return [NO_PULL];
    if (!githubToken) return [warning("No comment was posted, because github_token is empty.")];
    const signal = deadline(report.cancelled);
    const until = Date.now() + (report.cancelled.aborted ? DEADLINE_WHEN_CANCELLED_MS : DEADLINE_MS);
    return await withRetries(() => upsertAll(report, signal), { signal, until, waits: 2 });
  } catch (error) {
    return [
      warning(`The pull request comment could not be posted: ${explain(error, githubToken, "pull-requests: write")}`),
    ];
  }
}

async function upsertAll(report: Report, signal: AbortSignal): Promise<Note[]> {
  const octokit = await clientFor(report.settings.githubToken, signal);
  const { pulls, last } = isApply(report) ? await findPulls(octokit, signal) : { pulls: [], last: pullRequest() };
  // One that is ahead in a queue has a run of its own. One that was merged with this has none.
  const told = [...(last ? [last] : []), ...pulls.filter((pull) => pull !== last && pull.mergedAt)];
  const notes = told.length > 0 ? [] : [NO_PULL];
  for (const pull of told) notes.push(...(await upsert(report, octokit, pull)));
  return notes;
}

/** Safe to repeat, since it looks before it writes. */
async function upsert(report: Report, octokit: Client, pull: PullRequest): Promise<Note[]> {
  const isLate = report.result.checkMode && (await isMerged(octokit, pull));
  const stamp = stampFor(report, isApply(report) ? "apply" : isLate ? "late plan" : "plan");
  const earlier = await ownComments(octokit, pull, stamp.marker);
  // Each apply's outcome stays. It finds its own comment only when a request is repeated.
  const existing = isApply(report)
    ? earlier.find((each) => stampOf(each).details === stamp.details)
    : commentFor(stamp, earlier);
  if (existing && stamp.run > 0 && stampOf(existing).run > stamp.run) {
    return [{ level: "notice", text: "The comment was left as it is, because a newer run has written it." }];
  }
  if (!existing && !isWanted(report) && !(isApply(report) && earlier.length > 0)) return [];
  const notes = isLate ? [madeAfterTheMerge(process.env.GITHUB_TRIGGERING_ACTOR ?? process.env.GITHUB_ACTOR)] : [];
  await writeComment(
    octokit,
    pull,
    bodyOf({ ...report, notes: [...notes, ...report.notes] }, pull, stamp),
    existing?.id,
  );
  return [];
}

/** A plan that failed is worth a comment too: silence would read as "no changes". */
function isWanted({ settings, verdict, outputs }: Report): boolean {
  if (settings.comment === "always" || verdict.status !== "success") return true;
  return (
    settings.comment === "changes" &&
    (outputs.has_changes === "true" ||
      outputs.unchecked !== "0" ||
      outputs.affected_hosts !== "[]" ||
      outputs.rendered_changes !== "0")
  );
}

export function bodyOf(
  { settings, result, verdict, notes, storedPlan }: Report,
  pull: PullRequest,
  stamp: Stamp,
): string {
  const packed = storedPlan();
  const hidden = stampText({ ...stamp, plan: packed?.text });
  const options = {
    showOutput: settings.commentDetails,
    helpPage: settings.helpPage,
    withoutCommit: true,
    showTimes: !result.checkMode,
    maxBytes: MAX_COMMENT_BYTES - hidden.length,
  };
  const shownNotes = [...(packed?.notes ?? []), ...notes];
  const checkedOut = result.checkouts.find(({ own }) => own)?.commit ?? process.env.GITHUB_SHA;
  // A pull request's run is on a merge commit that its page shows nowhere. That of pull_request_target is on the base.
  const isTrialMerge =
    checkedOut === process.env.GITHUB_SHA && process.env.GITHUB_REF === `refs/pull/${pull.number}/merge`;
  const commit = isTrialMerge ? (pull.head ?? checkedOut) : checkedOut;
  const url = runUrl();
  const footer = [commit && `Commit ${code(commit.slice(0, 7))}`, url && `[The full summary and log](${url})`];
  return blocks(hidden, summaryOf(result, verdict, shownNotes, options).trimEnd(), footer.filter(Boolean).join(" · "));
}

function deadline(cancelled: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abortIn = (ms: number): void => void setTimeout(() => controller.abort(), ms).unref();
  abortIn(cancelled.aborted ? DEADLINE_WHEN_CANCELLED_MS : DEADLINE_MS);
  cancelled.addEventListener("abort", () => abortIn(DEADLINE_WHEN_CANCELLED_MS));
  return controller.signal;
}
