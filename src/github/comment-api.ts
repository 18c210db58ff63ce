import type { PullRequest } from "./context.ts";

const REQUEST_TIMEOUT_MS = 5000;
const WORKFLOW_BOT = "github-actions[bot]";

export interface CommentRequest {
  pull: PullRequest;
  token: string;
  marker: string;
  body: string;
  /** If false, only a comment that is already there is written to. */
  create: boolean;
  signal: AbortSignal;
}

/** Updates this step's comment, or creates it. Safe to repeat, since it looks before it writes. */
export async function upsertComment({ pull, token, marker, body, create, signal }: CommentRequest): Promise<void> {
  const octokit = await clientFor(token, signal);
  const { owner, repo, number: issue_number } = pull;
  const comments = await octokit.paginate(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    { owner, repo, issue_number, per_page: 100 },
    ({ data }) => data.filter((comment) => comment.body?.startsWith(marker)),
  );
  // Anyone can paste the marker, so the author has to be us too.
  const login = comments.length > 0 ? await ownLogin(octokit) : undefined;
  const own = comments.findLast((comment) => comment.user?.login === login);
  if (own) {
    await octokit.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
      owner,
      repo,
      comment_id: own.id,
      body,
    });
  } else if (create) {
    await octokit.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
      owner,
      repo,
      issue_number,
      body,
    });
  }
}

type Client = Awaited<ReturnType<typeof clientFor>>;

// The return type is the plugin's, which the library infers but does not export.
async function clientFor(token: string, signal: AbortSignal) {
  const [{ Octokit }, { paginateRest }] = await Promise.all([
    import("@octokit/core"),
    import("@octokit/plugin-paginate-rest"),
  ]);
  const timedFetch: typeof fetch = (url, options) => {
    const request = new AbortController();
    const abort = (): void => request.abort(new Error("GitHub did not answer in time"));
    // The timer also covers reading the body, which goes on after fetch has returned.
    setTimeout(abort, REQUEST_TIMEOUT_MS).unref();
    if (signal.aborted) abort();
    signal.onabort = abort;
    return fetch(url, { ...options, signal: request.signal });
  };
  return new (Octokit.plugin(paginateRest))({
    auth: token,
    baseUrl: (process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    userAgent: "ansible-playbook-action",
    request: { fetch: timedFetch },
    log: { debug() {}, info() {}, warn() {}, error() {} },
  });
}

/** REST names a person's token, and refuses an app's, which only GraphQL names. The job's own token is an app's. */
async function ownLogin(octokit: Client): Promise<string> {
  const unlessRefused = (error: { status?: number }): undefined => {
    if (error.status !== undefined && (error.status >= 500 || error.status === 429)) throw error;
    return undefined;
  };
  const user = await octokit.request("GET /user").catch(unlessRefused);
  if (user?.data.login) return user.data.login;
  const app = await octokit.graphql<{ viewer?: { login?: string } }>("{ viewer { login } }").catch(unlessRefused);
  return app?.viewer?.login?.replace(/(\[bot\])?$/, "[bot]") ?? WORKFLOW_BOT;
}
