// The pull requests whose work one run holds, which a merge queue or one push can make several.
import type { Client } from "./api.ts";
import { type PullRequest, pushedCommits, queueEntryOf } from "./context.ts";
import { findPull } from "./merged-pull.ts";

/** GitHub marks the pull requests of one push as merged one by one. */
const SAME_PUSH_MS = 10 * 60_000;

type Repository = Pick<PullRequest, "owner" | "repo">;

/** In the order of their merges. `last` is the one that the run's own commit is from, if there is one. */
export async function findPulls(
  octokit: Client,
  signal: AbortSignal,
): Promise<{ pulls: PullRequest[]; last?: PullRequest }> {
  const { GITHUB_REPOSITORY = "", GITHUB_REF = "" } = process.env;
  const [owner = "", repo = ""] = GITHUB_REPOSITORY.split("/");
  const last = await findPull(octokit, signal);
  const earlier = queueEntryOf(GITHUB_REF)
    ? await queuedAhead(octokit, { owner, repo }, GITHUB_REF)
    : await mergedByThePush(octokit, { owner, repo }, GITHUB_REF, last);
  return { pulls: [...earlier.filter(({ number }) => number !== last?.number), ...(last ? [last] : [])], last };
}

/** These are not merged yet, so only the queue's branches tie their commits to them. */
async function queuedAhead(octokit: Client, repository: Repository, ref: string): Promise<PullRequest[]> {
  const branches = await octokit.paginate<{ ref: string; object: { sha: string } }>(
    "GET /repos/{owner}/{repo}/git/matching-refs/{ref}",
    {
      ...repository,
      ref: ref.slice("refs/".length, ref.lastIndexOf("/")),
    },
  );
  const entries = new Map(branches.map((branch) => [branch.object.sha, queueEntryOf(branch.ref)]));
  const ahead: PullRequest[] = [];
  for (let parent = queueEntryOf(ref)?.parent ?? ""; ; ) {
    const entry = entries.get(parent);
    if (!entry) return ahead;
    entries.delete(parent);
    ahead.unshift({ ...repository, number: entry.number });
    parent = entry.parent;
  }
}

/** One list serves any number of commits, where asking about each would spend the rate limit. */
async function mergedByThePush(
  octokit: Client,
  repository: Repository,
  ref: string,
  last: PullRequest | undefined,
): Promise<PullRequest[]> {
  const commits = pushedCommits();
  if (commits.length < 2 || !ref.startsWith("refs/heads/")) return [];
  const base = ref.slice("refs/heads/".length);
  const earliest = (Date.parse(last?.mergedAt ?? "") || Date.now()) - SAME_PUSH_MS;
  const closed = await octokit.paginate(
    "GET /repos/{owner}/{repo}/pulls",
    { ...repository, base, state: "closed", sort: "updated", direction: "desc" },
    ({ data }, done) => {
      if (data.some(({ updated_at }) => Date.parse(updated_at) < earliest)) done();
      return data;
    },
  );
  // One that was merged into another branch was reviewed for that branch.
  const merged = closed.filter((pull) => pull.merged_at && pull.base.ref === base);
  return commits
    .flatMap((commit) => merged.find(({ merge_commit_sha }) => merge_commit_sha === commit) ?? [])
    .map(({ number, merged_at }) => ({ ...repository, number, mergedAt: merged_at }));
}
