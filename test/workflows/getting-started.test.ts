// Follows docs/getting-started.md under act, with the files that the page itself gives.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { codeBlocks, hasAct, NEEDS_ACT, offline, privateNetwork, reachableFrom, runAct } from "../support/act.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { startGitHub } from "../support/github-server.ts";

const page = read(root, "docs/getting-started.md");
const [MERGE, DIRECT_PUSH] = ["a".repeat(40), "b".repeat(40)];

/** The reader's folder at the end of a numbered section. The playbook writes to `greeting`, and not to /tmp. */
function filesAfter(section, greeting) {
  const upToThere = page.slice(0, page.indexOf(`\n## ${section + 1}. `));
  const files = codeBlocks(upToThere, "ini|yaml").map((code) => [
    /^# (\S+)\n/.exec(code)[1],
    offline(code).replaceAll("/tmp/greeting.txt", greeting),
  ]);
  return Object.fromEntries(files);
}

beforeEach(({ skip }) => skip(!hasAct, NEEDS_ACT));

test("the first push runs the playbook", async () => {
  const greeting = join(folderWith(), "greeting.txt");
  const { code, outputs, log } = await runAct(filesAfter(1, greeting), await privateNetwork());
  expect([code, outputs.changed_hosts], log).toEqual([0, '["runner"]']);
  expect(read(greeting)).toBe("Hello\n");
});

test("the pull request is planned, and its merge applies that and nothing else", async () => {
  const greeting = join(folderWith(), "greeting.txt");
  const files = filesAfter(2, greeting);
  const merged = { number: 7, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: MERGE };
  const github = await startGitHub({ pulls: { [MERGE]: [merged] } });
  onTestFinished(github.stop);
  const network = await privateNetwork();
  const { GITHUB_API_URL, GITHUB_REPOSITORY } = github.env;
  const env = { GITHUB_REPOSITORY, GITHUB_API_URL: await reachableFrom(network, GITHUB_API_URL) };

  let runs = 0;
  function on(event, payload, edits = {}) {
    const path = join(folderWith({ "event.json": JSON.stringify(payload) }), "event.json");
    return runAct({ ...files, ...edits }, network, {
      args: [event, "--eventpath", path, "--secret", "GITHUB_TOKEN=token-Secret"],
      env: { ...env, GITHUB_RUN_ID: ++runs },
    });
  }
  const push = (after, edits = {}) => on("push", { ref: "refs/heads/main", after, deleted: false }, edits);

  const plan = await on("pull_request", { number: 7, pull_request: { number: 7 } });
  expect([plan.code, plan.outputs.changed_hosts], plan.log).toEqual([0, '["runner"]']);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Write the greeting") }]);
  expect(github.comments[0].body).not.toContain("Hello again");
  expect(plan.log).toContain("+Hello again");

  const [direct, other] = await Promise.all([
    push(DIRECT_PUSH),
    push(MERGE, { "group_vars/web.yml": "greeting: Goodbye\n" }),
  ]);
  expect([direct.code, direct.outputs.reason], direct.log).toEqual([1, "plan_missing"]);
  expect([other.code, other.outputs.reason], other.log).toEqual([1, "plan_changed"]);
  expect(existsSync(greeting)).toBe(false);

  const before = github.comments.length;
  const apply = await push(MERGE);
  expect([apply.code, apply.outputs.changed, apply.outputs.unplanned], apply.log).toEqual([0, "1", "0"]);
  expect([read(greeting), github.comments.length]).toEqual(["Hello again\n", before + 1]);
});
