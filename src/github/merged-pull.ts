import { setTimeout as sleep } from "node:timers/promises";
import { type Note, warning } from "../result/result.ts";
import type { Client } from "./api.ts";
import { type PullRequest, pullRequest, queueEntryOf } from "./context.ts";
import type { ApiError } from "./rate-limit.ts";
import { isRefusal } from "./retries.ts";

/** Just after a merge, GitHub may not yet have tied the commit to its pull request. */
const LOOK_AGAIN_MS = [1000, 2000];

/** The pull request that this run is for, or that its commit merged: by a merge commit, a squash, a rebase or a queue. */
export async function findPull(octokit: Client, signal: AbortSignal): Promise<PullRequest | undefined> {
  const { GITHUB_REPOSITORY = "", GITHUB_SHA: commit_sha, GITHUB_REF = "" } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY.split("/");
  const ofEvent = pullRequest();
  if (ofEvent || !owner || !repo || !commit_sha) return ofEvent;
  const queued = queueEntryOf(GITHUB_REF);
  if (queued) return { owner, repo, number: queued.number };
  for (const delay of [0, ...LOOK_AGAIN_MS]) {
    await sleep(delay, undefined, { signal });
    const pulls = await pullsOf(octokit, { owner, repo, commit_sha });
    const merged = pulls.filter(
      ({ merged_at, base }) => merged_at && (base?.repo?.full_name ?? GITHUB_REPOSITORY) === GITHUB_REPOSITORY,
    );
    const pull =
      merged.find(({ merge_commit_sha }) => merge_commit_sha === commit_sha) ??
      (merged.length === 1 ? merged[0] : undefined);
    if (pull) return { owner, repo, number: pull.number, mergedAt: pull.merged_at };
  }
  return undefined;
}

interface PullOfCommit {
  number: number;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  base?: { repo?: { full_name?: string } };
}

async function pullsOf(
  octokit: Client,
  commit: { owner: string; repo: string; commit_sha: string },
): Promise<PullOfCommit[]> {
  try {
    return await octokit.paginate("GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls", { ...commit, per_page: 100 });
  } catch (error) {
    // Gitea and Forgejo, whose API is at /api/v1, have no such list. On GitHub a 404 means a missing permission.
    if ((error as ApiError).status !== 404 || !/\/api\/v1\/?$/.test(process.env.GITHUB_API_URL ?? "")) throw error;
    return octokit.request("GET /repos/{owner}/{repo}/commits/{commit_sha}/pull", commit).then(
      ({ data }) => [data],
      (other: ApiError) => (other.status === 404 ? [] : Promise.reject(other)),
    );
  }
}

/** A job that is run again has the event of its first attempt, which does not know of a merge since. */
export async function isMerged(octokit: Client, { owner, repo, number, mergedAt }: PullRequest): Promise<boolean> {
  if (mergedAt || Number(process.env.GITHUB_RUN_ATTEMPT ?? 1) === 1) return !!mergedAt;
  const pull = await octokit
    .request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { owner, repo, pull_number: number })
    // If a temporary error counted as "not merged", a late plan could write over the reviewed one.
    .catch((error: ApiError) => (isRefusal(error) ? undefined : Promise.reject(error)));
  return !!pull?.data.merged_at;
}

export function madeAfterTheMerge(actor: string | undefined): Note {
  return warning(`The plan was made after the merge${actor ? `, by ${actor}` : ""}, so it was not part of the review.`);
}
