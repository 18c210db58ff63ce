import type { Client } from "./api.ts";
import type { PullRequest } from "./context.ts";
import { type ApiError, rateLimitOf } from "./rate-limit.ts";
import { isRefusal } from "./retries.ts";

export interface Comment {
  id: number;
  body: string;
  writtenAt?: string;
  /** GraphQL's name for it. Gitea has none. */
  nodeId?: string;
}

interface Actor {
  __typename: string;
  login: string;
}

type Edits = { id: string; lastEditedAt: string | null; author: Actor | null; editor: Actor | null } | null;

const EDITS = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment {
  id lastEditedAt author { __typename login } editor { __typename login } } } }`;
const MAX_NODES = 100;

/** The comments that start with `marker`, oldest first. Anyone can paste one, so the author has to be us too. */
export async function ownComments(
  octokit: Client,
  { owner, repo, number }: PullRequest,
  marker: string,
): Promise<Comment[]> {
  const comments = await octokit.paginate(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    { owner, repo, issue_number: number, per_page: 100 },
    ({ data }) => data.filter((comment) => comment.body?.startsWith(marker)),
  );
  const login = comments.length > 0 ? await ownLogin(octokit) : undefined;
  return comments
    .filter(({ user }) => user?.login === login)
    .map(({ id, body = "", updated_at, node_id }) => ({
      id: Number(id),
      body,
      writtenAt: updated_at,
      nodeId: node_id,
    }));
}

/** By `nodeId`, who last edited each comment, if not its author. A server that will not say gives none. */
export async function otherEditors(octokit: Client, comments: Comment[]): Promise<Map<string, string>> {
  const all = comments.flatMap(({ nodeId }) => nodeId ?? []);
  const editors = new Map<string, string>();
  while (all.length > 0) {
    const answer = await octokit
      .graphql<{ nodes?: Edits[] } | null>(EDITS, { ids: all.splice(0, MAX_NODES) })
      .catch((error: ApiError & { data?: { nodes?: Edits[] } }) => {
        // GraphQL refuses with 200, beside whatever part of the answer it has.
        if (error.errors ? rateLimitOf(error) : !isRefusal(error)) throw error;
        return error.data;
      });
    for (const { id, lastEditedAt, author, editor } of answer?.nodes?.filter((node) => node !== null) ?? []) {
      const isOwn = editor && editor.login === author?.login && editor.__typename === author.__typename;
      if (lastEditedAt && !isOwn) editors.set(id, editor?.login ?? "an account that is gone");
    }
  }
  return editors;
}

/** With no `id`, it makes a new comment. */
export async function writeComment(octokit: Client, pull: PullRequest, body: string, id?: number): Promise<void> {
  const fields = { owner: pull.owner, repo: pull.repo, body };
  await (id === undefined
    ? octokit.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
        ...fields,
        issue_number: pull.number,
      })
    : octokit.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", { ...fields, comment_id: id }));
}

/** REST names a person's token, and refuses an app's, which only GraphQL names. The job's own token is an app's. */
async function ownLogin(octokit: Client): Promise<string> {
  const unlessRefused = (error: ApiError): undefined => {
    if (!isRefusal(error)) throw error;
    return undefined;
  };
  const user = await octokit.request("GET /user").catch(unlessRefused);
  if (user?.data.login) return user.data.login;
  const app = await octokit.graphql<{ viewer?: { login?: string } }>("{ viewer { login } }").catch(unlessRefused);
  // A guess would trust what any workflow of the repository wrote.
  if (!app?.viewer?.login)
    throw new Error(
      "GitHub did not say which account github_token belongs to, so no comment is trusted. Run the job again.",
    );
  return app.viewer.login.replace(/(\[bot\])?$/, "[bot]");
}
