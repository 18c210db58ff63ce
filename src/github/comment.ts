import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { blocks } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";
import { summaryOf } from "../report/summary.ts";
import type { Note } from "../result/result.ts";
import { cutEnd } from "../text/cut.ts";
import { messageOf, oneLine } from "../text/words.ts";
import { type CommentRequest, upsertComment } from "./comment-api.ts";
import { pullRequest, runUrl, sourceUrl } from "./context.ts";

/** GitHub takes 65,536 characters. Bytes are never fewer, and the rest is for the marker and the link. */
const MAX_COMMENT_BYTES = 64_000;
const RETRY_DELAYS_MS = [500, 1500];
const MAX_RETRY_AFTER_MS = 5000;
const DEADLINE_MS = 30_000;
/** What is left of the runner's 7.5 s once a stubborn run has been stopped. */
const DEADLINE_WHEN_CANCELLED_MS = 1500;

interface ApiError {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

/** Brings the pull request's comment up to date. A failure is a note, and never changes the verdict. */
export async function publishComment(report: Report): Promise<Note[]> {
  const { githubToken } = report.settings;
  try {
    const pull = pullRequest();
    if (!pull) return [{ level: "notice", text: "No comment was posted, because this run is not for a pull request." }];
    if (!githubToken) return [{ level: "warning", text: "No comment was posted, because github_token is empty." }];
    const marker = markerFor(report);
    const signal = deadline(report.cancelled);
    await withRetries({
      pull,
      token: githubToken,
      marker,
      body: bodyOf(report, marker),
      create: isWanted(report),
      signal,
    });
    return [];
  } catch (error) {
    const cause = cutEnd(oneLine(messageOf(error)).replaceAll(githubToken, "***"), 200);
    return [
      {
        level: "warning",
        text: `The pull request comment could not be posted: ${cause}${adviceFor(error as ApiError)}`,
      },
    ];
  }
}

/** A plan that failed is worth a comment too: silence would read as "no changes". */
function isWanted({ settings, verdict, outputs }: Report): boolean {
  if (settings.comment === "always" || verdict.status !== "success") return true;
  return settings.comment === "changes" && outputs.has_changes === "true";
}

function markerFor({ settings, result }: Report): string {
  const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
  const identity = [GITHUB_WORKFLOW, GITHUB_JOB, settings.matrixLeg, result.shard?.index, settings.title];
  return `<!-- ansible-playbook-action ${createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32)} -->`;
}

function bodyOf({ settings, result, verdict, notes }: Report, marker: string): string {
  const options = { sourceUrl: sourceUrl(), showOutput: settings.commentDetails, maxBytes: MAX_COMMENT_BYTES };
  const url = runUrl();
  return blocks(
    marker,
    summaryOf(result, verdict, notes, options).trimEnd(),
    url && `[The full summary and log](${url})`,
  );
}

function deadline(cancelled: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abortIn = (ms: number): void => void setTimeout(() => controller.abort(), ms).unref();
  abortIn(cancelled.aborted ? DEADLINE_WHEN_CANCELLED_MS : DEADLINE_MS);
  cancelled.addEventListener("abort", () => abortIn(DEADLINE_WHEN_CANCELLED_MS));
  return controller.signal;
}

async function withRetries(request: CommentRequest): Promise<void> {
  for (const usualDelay of RETRY_DELAYS_MS) {
    try {
      return await upsertComment(request);
    } catch (error) {
      const delay = retryDelay(error as ApiError, usualDelay);
      if (delay === undefined || request.signal.aborted) throw error;
      await sleep(delay, undefined, { signal: request.signal });
    }
  }
  return upsertComment(request);
}

function isRateLimit({ status, response }: ApiError): boolean {
  const headers = response?.headers ?? {};
  return status === 429 || (status === 403 && ("retry-after" in headers || headers["x-ratelimit-remaining"] === "0"));
}

function retryDelay(error: ApiError, usual: number): number | undefined {
  // A 404 can mean that the comment was deleted between reading and writing.
  if (!isRateLimit(error)) return (error.status ?? 500) >= 500 || error.status === 404 ? usual : undefined;
  const asked = Number(error.response?.headers["retry-after"]) * 1000;
  return asked <= MAX_RETRY_AFTER_MS ? asked : undefined;
}

function adviceFor(error: ApiError): string {
  if (isRateLimit(error)) return " (GitHub's rate limit was reached.)";
  if (error.status === 403 || error.status === 404) {
    return " (Give the job the permission pull-requests: write. On a pull request from a fork the token is read-only.)";
  }
  return error.status && error.response ? ` (HTTP ${error.status})` : "";
}
