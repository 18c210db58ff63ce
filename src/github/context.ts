import { readFileSync } from "node:fs";

export function repositoryUrl(repository: string, rest: string): string {
  return `${(process.env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "")}/${repository}/${rest}`;
}

export function runUrl(): string | undefined {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  return GITHUB_REPOSITORY && GITHUB_RUN_ID
    ? repositoryUrl(GITHUB_REPOSITORY, `actions/runs/${GITHUB_RUN_ID}`)
    : undefined;
}

export interface PullRequest {
  owner: string;
  repo: string;
  number: number;
  /** The commit that its author pushed, where the event says. */
  head?: string;
  mergedAt?: string | null;
}

interface ListedPull {
  number?: unknown;
  merged_at?: string | null;
  head?: { sha?: string };
  base?: { repo?: { id?: number; url?: string } };
}

/** A merge queue names each branch after its pull request, and after the commit that it builds on. */
export function queueEntryOf(ref: string): { number: number; parent: string } | undefined {
  const [, number, parent] = /^refs\/heads\/gh-readonly-queue\/.*\/pr-(\d+)-(\w+)$/.exec(ref) ?? [];
  return parent ? { number: Number(number), parent } : undefined;
}

/** The commits from a push's `before` to its `after`, oldest first. GitHub lists up to 2,048. */
export function pushedCommits(): string[] {
  const { GITHUB_EVENT_NAME, GITHUB_EVENT_PATH } = process.env;
  if (GITHUB_EVENT_NAME !== "push" || !GITHUB_EVENT_PATH) return [];
  const commits: { id: string }[] = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")).commits ?? [];
  return commits.map(({ id }) => id);
}

/** The pull request that the workflow's event is about. */
export function pullRequest(): PullRequest | undefined {
  const { GITHUB_EVENT_PATH, GITHUB_REPOSITORY = "" } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY.split("/");
  if (!GITHUB_EVENT_PATH || !owner || !repo) return undefined;
  const event = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8"));
  const commentedOn = event.issue?.pull_request ? event.issue : undefined;
  // A workflow_run event also lists pull requests that a fork has opened from our branch into its own.
  const isOurs = ({ base }: ListedPull): boolean =>
    base?.repo?.url
      ? base.repo.url.toLowerCase().endsWith(`/repos/${GITHUB_REPOSITORY.toLowerCase()}`)
      : base?.repo?.id === event.repository?.id;
  const pull: ListedPull | undefined =
    event.pull_request ?? commentedOn ?? event.workflow_run?.pull_requests?.find(isOurs);
  return Number.isInteger(pull?.number)
    ? { owner, repo, number: Number(pull?.number), head: pull?.head?.sha, mergedAt: pull?.merged_at }
    : undefined;
}
