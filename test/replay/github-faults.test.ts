import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { clientFor, explain } from "../../src/github/api.ts";
import { MARKER_START, stampText } from "../../src/github/comment-stamp.ts";
import { isMerged } from "../../src/github/merged-pull.ts";
import { loadApprovedPlans } from "../../src/plan/approved-plan.ts";
import { pack } from "../../src/plan/packing.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import { play } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { BOT, startGitHub } from "../support/github-server.ts";
import { planOf } from "../support/plans.ts";
import { taped } from "../support/replay.ts";

const slept = vi.hoisted(() => []);
vi.mock("node:timers/promises", () => ({
  setTimeout: async (ms) => void slept.push(ms),
  setImmediate: async () => {},
}));

const REQUEST_TIMEOUT_MS = 5000;
const { runPlay } = taped("comment", 0);
const merged = { number: 7, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: "abc123" };
const planned = { ...planOf({ kinds: [["web1"]], tasks: [{ name: "Deploy" }] }), inventory: ["hosts.ini"] };
const PLAN_COMMENT = stampText({
  marker: `${MARKER_START}1 -->`,
  place: "a",
  details: "b",
  run: 1,
  plan: pack([planned], [], true).text,
});
const many = (make) => Array.from({ length: 120 }, (_, n) => make(1000 + n));
const chatter = () => many((id) => ({ id, user: { login: "reviewer" }, body: "Fine" }));

beforeEach(() => {
  slept.length = 0;
  return () => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  };
});

/** What is looked for is always on a second page. */
async function serve(options) {
  const pulls = { abc123: [...(options.gitea ? [] : many((number) => ({ number, merged_at: null }))), merged] };
  const github = await startGitHub({ pulls, comments: chatter(), ...options });
  onTestFinished(github.stop);
  return github;
}

async function readPlan({ timeout = null, author, edits, ...options }) {
  const user = options.user ?? (options.gitea ? { login: "gitea-actions" } : BOT);
  const plan = { id: 1, user: author ?? user, body: PLAN_COMMENT, ...edits };
  const { env } = await serve({ comments: [...chatter(), plan], ...options, user });
  for (const [name, value] of Object.entries({ ...env, GITHUB_EVENT_PATH: "", GITHUB_SHA: "abc123" }))
    vi.stubEnv(name, value);
  const said = [];
  const problem = await loadApprovedPlans(
    { playbooks: ["site.yml"], inventory: ["hosts.ini"] },
    {
      project: {
        settings: { run: { approvedPlan: "pull_request", timeout }, report: { githubToken: "token-Secret" } },
        redactor: new Redactor(),
      },
      log: { say: (line) => said.push(line), note() {} },
      clock: { signal: new AbortController().signal, sleep: async (seconds) => void slept.push(seconds * 1000) },
    },
  ).then(
    () => "",
    ({ fault }) => `${fault.reason}: ${fault.message}`,
  );
  return { problem, log: said.join("\n") };
}

const comment = (github, env, inputs) =>
  runPlay(
    play([{ debug: {} }]),
    { comment: "always", github_token: "token-Secret", ...inputs },
    { env: { ...github.env, ...env } },
  );

const spent = (seconds) => ({
  date: new Date(1e12).toUTCString(),
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": String(1e9 + seconds),
});
const answer =
  (status, message, headers) =>
  ({ send }) =>
    send(status, { message }, headers);
const SECONDARY = "You have exceeded a secondary rate limit.";
const FAULTS = [
  { fault: "403, primary", act: answer(403, "No", spent(900)), wait: 901_000, words: "primary rate limit" },
  { fault: "429, primary", act: answer(429, "No", spent(9)), wait: 10_000, words: "primary rate limit" },
  {
    fault: "403, retry-after",
    act: answer(403, SECONDARY, { "retry-after": "20" }),
    wait: 20_000,
    words: "secondary rate limit",
  },
  { fault: "403, secondary", act: answer(403, SECONDARY), wait: 60_000, words: "secondary rate limit" },
  { fault: "429", act: answer(429, "No"), wait: 60_000, words: "secondary rate limit" },
  { fault: "503", act: answer(503, "No"), wait: 500, words: "HTTP 503" },
  { fault: "no reply", act: () => {}, wait: 500, words: "in time", slow: true },
  {
    fault: "half a reply",
    act: ({ response }) => response.writeHead(200, { "content-type": "application/json" }).write("["),
    wait: 500,
    words: /in time|abort/,
    slow: true,
  },
];
const GRAPHQL = "POST /api/graphql";
const COMMENTS = "GET /repos/acme/infra/issues/7/comments";
const RATE_LIMITED = {
  route: GRAPHQL,
  fault: "200, RATE_LIMITED",
  act: ({ send }) => send(200, { errors: [{ type: "RATE_LIMITED", message: "No" }] }, spent(120)),
  wait: 121_000,
  words: "primary rate limit",
};
const table = (...routes) => [...routes.flatMap((route) => FAULTS.map((fault) => ({ route, ...fault }))), RATE_LIMITED];

/** Spoils the first `times` requests of a route. A slow one's time runs out as soon as the client has what was sent. */
function spoil({ route, act, slow }, times) {
  const timers = vi.spyOn(globalThis, "setTimeout");
  let left = times;
  return (request) => {
    if (request.route !== route || left-- <= 0) return false;
    act(request);
    if (slow) setTimeout(timers.mock.calls.findLast(([, ms]) => ms === REQUEST_TIMEOUT_MS)[0], 20);
    return true;
  };
}

const ON_GITEA = "GET /repos/acme/infra/commits/abc123/pull";
describe.each(table(`${ON_GITEA}s`, ON_GITEA, COMMENTS, "GET /user", GRAPHQL))(
  "reading a plan: $route, $fault",
  (row) => {
    const gitea = row.route === ON_GITEA;

    test("is waited out", async () => {
      const { problem, log } = await readPlan({ gitea, intercept: spoil(row, 1) });
      expect([problem, slept.filter(Boolean), log.includes("Waiting")]).toEqual(["", [row.wait], row.wait > 500]);
    });

    test("is named if it lasts", async () => {
      const { problem } = await readPlan({ gitea, intercept: spoil(row, Infinity) });
      expect(problem).toMatch(/^plan_missing(?!.*permission)/);
      expect(problem).toMatch(row.words);
    });
  },
);

const [CREATE, EDIT, PULL] = [
  "POST /repos/acme/infra/issues/7/comments",
  "PATCH /repos/acme/infra/issues/comments/121",
  "GET /repos/acme/infra/pulls/7",
];
test.each(table(COMMENTS, "GET /user", GRAPHQL, CREATE, EDIT))("a comment: $route, $fault", async (row) => {
  const github = await serve({ intercept: spoil(row, 1) });
  const runs = [await comment(github), await comment(github)];
  const warnings = runs.flatMap((run) => run.warnings.map(({ message }) => message));
  expect([runs.map(({ outputs }) => outputs.status), github.comments.length]).toEqual([["success", "success"], 121]);
  expect([slept, warnings]).toEqual(row.wait < 30_000 ? [[row.wait], []] : [[], [expect.stringContaining(row.words)]]);
});

test.each(FAULTS)("a plan that is run again never guesses that there was no merge: $fault", async (fault) => {
  const { env } = await serve({ intercept: spoil({ route: PULL, ...fault }, Infinity) });
  for (const [name, value] of Object.entries({ ...env, GITHUB_RUN_ATTEMPT: "2" })) vi.stubEnv(name, value);
  const octokit = await clientFor("token", new AbortController().signal);
  const error = await isMerged(octokit, { owner: "acme", repo: "infra", number: 7 }).catch((thrown) => thrown);
  expect(explain(error, "token", "")).toMatch(fault.words);
});

test.each([
  [`${ON_GITEA}s`, "pull-requests: read"],
  [COMMENTS, "pull-requests: read"],
  [GRAPHQL, "no comment is trusted"],
])("a plain 403 for %s gives no plan", async (route, words) => {
  const intercept = spoil({ route, act: answer(403, "Resource not accessible") }, Infinity);
  expect((await readPlan({ intercept })).problem).toContain(words);
});

test("an app's token does not trust the workflow bot while GraphQL is limited", async () => {
  const user = { login: "deploy-app[bot]", type: "Bot" };
  expect((await readPlan({ user, author: BOT, intercept: spoil(RATE_LIMITED, Infinity) })).problem).toMatch(
    /^plan_missing/,
  );
});

test.each([
  [600, 900],
  [null, 7200],
])("with a timeout of %s, a wait of %i seconds is refused at once", async (timeout, seconds) => {
  const intercept = spoil({ route: COMMENTS, act: answer(403, "No", spent(seconds)) }, 1);
  expect((await readPlan({ timeout, intercept })).problem).toContain("primary rate limit");
  expect(slept.filter(Boolean)).toEqual([]);
});

const PERSON = { login: "deployer", type: "User" };

test.each([
  [BOT, ""],
  [PERSON, "edited by deployer"],
  [{ login: "github-actions", type: "User" }, "edited by github-actions"],
  [null, "edited by an account that is gone"],
])("a plan's comment that %j edited last", async (editor, words) => {
  const { problem } = await readPlan({ edits: { node_id: "IC_1", editor } });
  expect([problem !== "", problem]).toEqual([words !== "", expect.stringContaining(words)]);
});

test.each([
  ["no GraphQL", answer(404, "Not Found"), ""],
  ["a refusal", ({ send }) => send(200, { data: { nodes: [null] }, errors: [{ type: "FORBIDDEN", message: "" }] }), ""],
  ["an outage", answer(503, "No"), "HTTP 503"],
  ["a rate limit", RATE_LIMITED.act, "rate limit"],
])("asking who edited a plan meets %s", async (_, act, words) => {
  const intercept = spoil({ route: GRAPHQL, act }, Infinity);
  const { problem } = await readPlan({ user: PERSON, edits: { node_id: "IC_1" }, intercept });
  expect([problem !== "", problem]).toEqual([words !== "", expect.stringContaining(words)]);
});

test("a wait that GitHub leaves unsaid doubles", async () => {
  await readPlan({ intercept: spoil({ route: COMMENTS, act: answer(429, "No") }, 3) });
  expect(slept.filter(Boolean)).toEqual([60_000, 120_000, 240_000]);
});

test("on Gitea, a commit that merged nothing is not a missing permission", async () => {
  expect((await readPlan({ gitea: true, pulls: {} })).problem).toContain("no pull request was found");
});

test.each([
  ["pull_request", "refs/pull/7/merge", "ddddddd"],
  ["pull_request_target", "refs/heads/main", "bbbbbbb"],
])("the comment of %s names the commit that ran", async (GITHUB_EVENT_NAME, GITHUB_REF, commit) => {
  const github = await serve({});
  const event = JSON.stringify({ pull_request: { number: 7, head: { sha: "dddddddddd" } } });
  await comment(github, {
    GITHUB_EVENT_NAME,
    GITHUB_REF,
    GITHUB_SHA: "bbbbbbbbbb",
    GITHUB_EVENT_PATH: `${folderWith({ event })}/event`,
  });
  expect(github.comments.at(-1).body).toContain(`Commit \`${commit}\``);
});
