import { createHash } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { play } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { BOT, startGitHub } from "../support/github-server.ts";
import { render } from "../support/markdown.ts";
import { taped } from "../support/replay.ts";

// The delays between tries.
vi.mock("node:timers/promises", () => ({ setTimeout: async () => {}, setImmediate: async () => {} }));

const { runPlay } = taped("comment", 0);
const REQUEST_TIMEOUT_MS = 5000;
const clean = play([{ debug: {} }]);
const changing = play([{ name: "Change", debug: {}, changed_when: true }]);
const failing = play([{ name: "Tell @octocat", fail: { msg: "the host's own words" } }]);

async function pullRequest(options) {
  const github = await startGitHub(options);
  onTestFinished(github.stop);
  const run = (plays, inputs, env) =>
    runPlay(plays, { comment: "always", github_token: "token-Secret", ...inputs }, { env: { ...github.env, ...env } });
  return { ...github, run };
}

test("one comment is kept up to date, on whatever page it is, and nobody else's is touched", async () => {
  const { comments, requests, run } = await pullRequest();
  const others = (count, user, body) =>
    comments.push(...Array.from({ length: count }, (_, n) => ({ id: comments.length + n + 1, user, body })));
  others(230, { login: "reviewer", type: "User" }, "Looks fine");
  await run(changing);
  const first = comments.at(-1).body;
  others(1, { login: "copycat", type: "User" }, first);
  others(1, { login: "other[bot]", type: "Bot" }, first);
  others(1, BOT, `> ${first}`);
  await run(clean);
  expect(comments.slice(230).map(({ body }) => body.includes("nothing changed"))).toEqual([true, false, false, false]);
  expect(requests[0].authorization).toBe("token token-Secret");
});

test.each([
  { login: "deployer", type: "User" },
  { login: "deploy-app[bot]", type: "Bot" },
])("a token of $login finds its own comment", async (user) => {
  const { comments, run } = await pullRequest({ user });
  await run(clean);
  await run(changing);
  expect(comments).toMatchObject([{ body: expect.stringContaining("1 changed") }]);
});

test("each workflow, job, matrix leg and title has its own comment", async () => {
  const { comments, run } = await pullRequest();
  await run(clean);
  await run(clean, {}, { GITHUB_WORKFLOW: "Other" });
  await run(clean, {}, { GITHUB_JOB: "other" });
  await run(clean, { matrix_leg: '{"env":"prod"}' });
  await run(clean, { title: "Other" });
  expect(comments).toHaveLength(5);
});

test.each([
  ["changes", changing],
  ["failure", failing],
])("comment: %s stays silent until then, and later says that it is over", async (comment, plays) => {
  const { comments, run } = await pullRequest();
  await run(clean, { comment });
  expect(comments).toEqual([]);
  await run(plays, { comment });
  await run(clean, { comment });
  expect(comments).toMatchObject([{ body: expect.stringContaining("nothing changed") }]);
});

test("messages appear only with comment_details, and nobody is mentioned", async () => {
  const { comments, run } = await pullRequest();
  await run(failing, { title: "For @team" });
  expect(comments[0].body).not.toContain("own words");
  expect(comments[0].body).toContain("Set `comment_details: true`");
  expect(render(comments[0].body).replace(/<code.*?<\/code>/gs, "")).not.toMatch(/@\w/);
  await run(failing, { title: "For @team", comment_details: true });
  expect(comments[0].body).toContain("own words");
  expect(comments[0].body).not.toContain("comment_details");
});

test("a large plan fits GitHub's limit", async () => {
  const { comments, run } = await pullRequest();
  const copies = play([
    { copy: { content: "{{ (item ~ ' é\\n') * 2000 }}", dest: "f{{ item }}" }, loop: [1, 2, 3, 4, 5, 6, 7, 8] },
  ]);
  const env = { GITHUB_SHA: "a".repeat(40) };
  expect((await run(copies, { comment_details: true, diff: true, check_mode: true }, env)).warnings).toEqual([]);
  expect(comments[0].body).toContain("left out to fit");
  expect(comments[0].body.match(/commit `\w{7}`/gi)).toHaveLength(1);
});

test.each([
  ["a read-only token", 403, {}, 1, "pull-requests: write"],
  ["a refused body", 422, {}, 1, "HTTP 422"],
  ["a server error", 502, {}, 3, "HTTP 502"],
  ["a short rate limit", 429, { "retry-after": "0" }, 3, "rate limit"],
  ["a long rate limit", 403, { "retry-after": "3600" }, 1, "rate limit"],
])("%s is a warning, after bounded retries", async (_, status, headers, tries, advice) => {
  const { requests, run } = await pullRequest({
    intercept: ({ method, send }) => method === "POST" && send(status, { message: "No" }, headers),
  });
  const { code, warnings, outputs } = await run(clean);
  expect([code, outputs.status]).toEqual([0, "success"]);
  expect(warnings[0].message).toContain(advice);
  expect(requests.filter(({ method }) => method === "POST")).toHaveLength(tries);
});

test("a passing server error is retried without a second comment", async () => {
  const { comments, run } = await pullRequest({ intercept: ({ count, send }) => count === 2 && send(500, {}) });
  expect((await run(clean)).warnings).toEqual([]);
  expect(comments).toHaveLength(1);
});

test("a hung connection is a warning", async () => {
  const wait = setTimeout;
  const hurried = vi.spyOn(globalThis, "setTimeout");
  hurried.mockImplementation((then, ms, ...rest) => wait(then, ms === REQUEST_TIMEOUT_MS ? 50 : ms, ...rest));
  onTestFinished(() => hurried.mockRestore());
  const { code, warnings } = await (await pullRequest({ intercept: () => true })).run(clean);
  expect(code).toBe(0);
  expect(warnings[0].message).toContain("did not answer in time");
});

test.each([
  ["inventory", { inventory: "a," }, { inventory: "b," }],
  ["limit", { limit: "web1" }, { limit: "web" }],
  ["extra_vars", { extra_vars: "env=production" }, { extra_vars: "env=staging" }],
])("two calls of one workflow that differ in %s have a comment each, push after push", async (_, one, other) => {
  const { comments, run } = await pullRequest();
  for (const GITHUB_RUN_ID of ["100", "101"]) {
    await run(changing, one, { GITHUB_RUN_ID });
    await run(clean, other, { GITHUB_RUN_ID });
  }
  expect(comments.map(({ body }) => [body.includes("1 changed"), body.includes("runs/101")])).toEqual([
    [true, true],
    [false, true],
  ]);
});

test("a variable that changes with each push makes no new comment", async () => {
  const { comments, run } = await pullRequest();
  for (const id of ["100", "101"]) await run(clean, { extra_vars: `release=${id}` }, { GITHUB_RUN_ID: id });
  expect(comments).toHaveLength(1);
});

test("a comment from the first release is still found", async () => {
  const identity = createHash("sha256").update('["Plan","plan","",null,"site.yml"]').digest("hex").slice(0, 32);
  const body = `<!-- ansible-playbook-action ${identity} -->\n\nOld\n\n[The full summary and log](https://github.com/acme/infra/actions/runs/98)`;
  const { comments, run } = await pullRequest({ comments: [{ id: 1, user: BOT, body }] });
  await run(changing);
  expect(comments).toMatchObject([{ body: expect.stringContaining("1 changed") }]);
});

test("a run that ends after a newer one leaves the newer comment, which shows its commit", async () => {
  const { comments, run } = await pullRequest();
  await run(changing, {}, { GITHUB_RUN_ID: "101", GITHUB_SHA: "bbbbbbbbbb" });
  const older = await run(clean, {}, { GITHUB_RUN_ID: "100", GITHUB_SHA: "aaaaaaaaaa" });
  expect(comments).toMatchObject([{ body: expect.stringMatching(/1 changed.*`bbbbbbb`/s) }]);
  expect(older.notices[0].message).toContain("a newer run");
});

test.each([
  ["other/infra", 0],
  ["acme/infra", 1],
])("a workflow_run event with a pull request of %s makes %i comments", async (repository, count) => {
  const { comments, run } = await pullRequest();
  const pull = { number: 7, base: { repo: { url: `https://api.github.com/repos/${repository}` } } };
  const event = JSON.stringify({ workflow_run: { pull_requests: [pull] } });
  await run(clean, {}, { GITHUB_EVENT_PATH: `${folderWith({ event })}/event` });
  expect(comments).toHaveLength(count);
});

test("nothing is sent by default, or outside a pull request", async () => {
  const { requests, run } = await pullRequest();
  await run(clean, { comment: "" });
  expect((await run(clean, {}, { GITHUB_EVENT_PATH: "" })).notices[0].message).toContain("not for a pull request");
  expect(requests).toEqual([]);
});
