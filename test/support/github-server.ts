import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { folderWith } from "./folders.ts";

export const BOT = { login: "github-actions[bot]", type: "Bot" };

/** The part of GitHub's API that comments and plans use. `pulls` has each commit's pull requests. `branches` has the commit of each ref. A comment is on pull request 7, unless it has a `pull`, and its `editor` is null if that account is gone. `intercept` may answer a request first, by returning true. */
export async function startGitHub({
  comments = [],
  pulls = {},
  branches = {},
  user = BOT,
  gitea = false,
  intercept = () => false,
} = {}) {
  const requests = [];
  const api = gitea ? "/api/v1" : "/api/v3";
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const { body, variables } = JSON.parse((await text(request)) || "{}");
    const send = (status, json, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    requests.push({ method: request.method, path: url.pathname, authorization: request.headers.authorization });
    const route = `${request.method} ${url.pathname.replace(api, "")}`;
    if (intercept({ method: request.method, route, send, response, count: requests.length })) return;
    if (body?.length > 65_536) send(422, { message: "Body is too long" });
    else if (variables?.ids) send(200, { data: { nodes: variables.ids.map(editsOf) } });
    else send(...answer(route, url, body));
  });

  const nodeOf = (id) => (gitea ? {} : { node_id: `IC_${id}` });

  /** GraphQL names a bot without its suffix. */
  function editsOf(id) {
    const actor = (who) => who && { __typename: who.type, login: who.login.replace("[bot]", "") };
    const { user: author, editor } = comments.find(({ node_id }) => node_id === id);
    const lastEditedAt = editor === undefined ? null : "2020-01-01T00:00:00Z";
    return { id, lastEditedAt, author: actor(author), editor: actor(editor) ?? null };
  }

  function answer(route, url, body) {
    const [, commit, kind] = /^GET \/repos\/acme\/infra\/commits\/(\w+)\/(pulls?)$/.exec(route) ?? [];
    if (kind === "pulls" && !gitea) return page(url, pulls[commit] ?? []);
    if (kind === "pull" && gitea && pulls[commit]) return [200, pulls[commit][0]];
    if (route === "GET /repos/acme/infra/pulls/7") return [200, { number: 7, merged_at: null }];
    if (route === "GET /repos/acme/infra/pulls") return page(url, Object.values(pulls).flat());
    const [, prefix] = /^GET \/repos\/acme\/infra\/git\/matching-refs\/(.*)/.exec(decodeURIComponent(route)) ?? [];
    if (!prefix) return answerOfComments(route, url, body);
    const refs = Object.entries(branches).map(([ref, sha]) => ({ ref, object: { sha } }));
    return page(
      url,
      refs.filter(({ ref }) => ref.startsWith(`refs/${prefix}`)),
    );
  }

  function answerOfComments(route, url, body) {
    if (route === "GET /user")
      return user.type === "Bot" ? [403, { message: "Resource not accessible by integration" }] : [200, user];
    if (route === "POST /api/graphql") return [200, { data: { viewer: { login: user.login } } }];
    const [, method, number] = /^(GET|POST) \/repos\/acme\/infra\/issues\/(\d+)\/comments$/.exec(route) ?? [];
    if (method === "GET")
      return page(
        url,
        comments.filter(({ pull = 7 }) => pull === Number(number)),
      );
    const id = comments.length + 1;
    if (method) return [201, { id: comments.push({ id, ...nodeOf(id), pull: Number(number), user, body }) }];
    const edited = comments.find(({ id }) => route === `PATCH /repos/acme/infra/issues/comments/${id}`);
    return edited ? [200, Object.assign(edited, { body, editor: user })] : [404, { message: "Not Found" }];
  }

  function page(url, items) {
    const [number, size] = [Number(url.searchParams.get("page") ?? 1), Number(url.searchParams.get("per_page") ?? 30)];
    url.searchParams.set("page", String(number + 1));
    const link = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
    return [200, items.slice((number - 1) * size, number * size), link];
  }

  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    comments,
    requests,
    env: {
      GITHUB_API_URL: `http://127.0.0.1:${server.address().port}${api}`,
      GITHUB_EVENT_PATH: join(folderWith({ "event.json": '{"pull_request":{"number":7}}' }), "event.json"),
      GITHUB_REPOSITORY: "acme/infra",
      GITHUB_WORKFLOW: "Plan",
      GITHUB_JOB: "plan",
      GITHUB_RUN_ID: "99",
    },
    stop: () => server.close().closeAllConnections(),
  };
}
