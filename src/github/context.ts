import { readFileSync } from "node:fs";

function repositoryUrl(section: string, id: string | undefined): string | undefined {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY } = process.env;
  return GITHUB_REPOSITORY && id ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/${section}/${id}` : undefined;
}

/** The repository's files at the commit that is checked out. */
export function sourceUrl(): string | undefined {
  return repositoryUrl("blob", process.env.GITHUB_SHA);
}

export function runUrl(): string | undefined {
  return repositoryUrl("actions/runs", process.env.GITHUB_RUN_ID);
}

export interface PullRequest {
  owner: string;
  repo: string;
  number: number;
}

/** The pull request that the workflow's event is about. */
export function pullRequest(): PullRequest | undefined {
  const { GITHUB_EVENT_PATH, GITHUB_REPOSITORY = "" } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY.split("/");
  if (!GITHUB_EVENT_PATH || !owner || !repo) return undefined;
  const event = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8"));
  const commentedOn = event.issue?.pull_request ? event.issue : undefined;
  const number = (event.pull_request ?? commentedOn ?? event.workflow_run?.pull_requests?.[0])?.number;
  return Number.isInteger(number) ? { owner, repo, number } : undefined;
}
