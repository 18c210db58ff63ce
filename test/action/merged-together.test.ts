import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { commit, git } from "../support/git.ts";
import { startGitHub } from "../support/github-server.ts";

const merged = (number, ref = "main") => ({
  number,
  merged_at: "2999-01-01T00:00:00Z",
  merge_commit_sha: `c${number}`,
  base: { ref },
});
const queued = (number, parent) => `refs/heads/gh-readonly-queue/main/pr-${number}-${parent}`;
const eventOf = (event) => ({ GITHUB_EVENT_PATH: join(folderWith({ event: JSON.stringify(event) }), "event") });
const pushOf = (...ids) => ({
  ...eventOf({ commits: ids.map((id) => ({ id })) }),
  GITHUB_EVENT_NAME: "push",
  GITHUB_REF: "refs/heads/main",
  GITHUB_SHA: ids.at(-1),
});
const OLD = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

/** Two roles, each of which writes its template. A step is given the files that differ from the base commit's. */
async function repository(inputs = {}) {
  const pulls = { c1: [merged(1)], c2: [merged(2)], c3: [merged(3)], c4: [merged(4, "develop")] };
  const branches = { [queued(1, "base")]: "c1", [queued(2, "c1")]: "c2", [queued(3, "c2")]: "c3" };
  const github = await startGitHub({ pulls, branches });
  onTestFinished(github.stop);
  const disk = folderWith({ web: OLD, db: OLD });
  const base = Object.fromEntries(
    ["web", "db"].flatMap((role) => [
      [`roles/${role}/tasks/main.yml`, `- name: Write\n  template: {src: t.j2, dest: ${disk}/${role}}\n`],
      [`roles/${role}/templates/t.j2`, OLD],
    ]),
  );
  const step = (edits, more, env) =>
    runPlay(
      play([], { roles: ["web", "db"] }),
      { comment: "always", github_token: "token", ...inputs, ...more },
      {
        files: base,
        env: { ...github.env, ...env },
        before({ workspace }) {
          git(workspace, "init", "--quiet");
          commit(workspace);
          for (const [role, text] of Object.entries(edits))
            writeFileSync(join(workspace, `roles/${role}/templates/t.j2`), text);
        },
      },
    );
  return {
    comments: github.comments,
    onHost: () => readdirSync(disk).map((name) => read(disk, name)),
    plan: (number, edits) => step(edits, { check_mode: true, diff: true }, eventOf({ pull_request: { number } })),
    apply: (env, edits) => step(edits, { approved_plan: "pull_request", fail_on: "unplanned" }, env),
  };
}

const BOTH = { db: "db\n", web: "web\n" };

test.each([
  ["full plans", {}],
  ["changed_since", { changed_since: "HEAD" }],
])("the plans of one push cover it between them, though the last changes nothing: %s", async (_, inputs) => {
  const { plan, apply, onHost, comments } = await repository(inputs);
  await Promise.all([plan(1, { web: BOTH.web }), plan(2, { db: BOTH.db }), plan(3, {})]);
  const run = await apply(pushOf("c1", "inner", "c2", "c3"), BOTH);
  expect([run.outputs.reason, run.warnings, onHost()]).toEqual(["none", [], [BOTH.db, BOTH.web]]);
  expect(comments.slice(3).map(({ pull }) => pull)).toEqual([3, 1, 2]);
});

test("a queue's branch has the plans of those ahead of it, and not of those behind", async () => {
  const { plan, apply } = await repository();
  await Promise.all([plan(1, { web: BOTH.web }), plan(2, { db: BOTH.db })]);
  const at = (GITHUB_REF) => ({ ...eventOf({}), GITHUB_EVENT_NAME: "merge_group", GITHUB_REF, GITHUB_SHA: "c" });
  expect((await apply(at(queued(1, "base")), BOTH)).outputs.reason).toBe("plan_changed");
  expect((await apply(at(queued(2, "c1")), BOTH)).outputs.reason).toBe("none");
});

test("a failed or missing plan approves nothing and is named, and one for another branch is not asked", async () => {
  const { plan, apply, onHost } = await repository();
  await Promise.all([plan(1, { db: BOTH.db }), plan(3, { web: BOTH.web }), plan(4, { db: BOTH.db })]);
  await plan(1, { db: "{{ undefined_name }}" });
  const run = await apply(pushOf("c4", "c1", "c2", "c3"), BOTH);
  expect([run.outputs.reason, onHost()]).toEqual(["plan_changed", [OLD, OLD]]);
  expect(run.outputs.message).toContain('does not cover "db : Write" on');
  expect(run.summary).toMatch(/Pull request 1 approves nothing.*The plan failed.*Pull request 2 approves nothing/s);
  expect((await apply(pushOf("c1", "c2"), BOTH)).outputs).toMatchObject({
    reason: "plan_missing",
    message: expect.stringMatching(/pull request 1 has no.*pull request 2 has no/),
  });
});

test("two edits of one template are refused, since neither plan shows the result", async () => {
  const { plan, apply } = await repository();
  await Promise.all([plan(1, { web: OLD.replace("1", "one") }), plan(2, { web: OLD.replace("9", "nine") })]);
  const run = await apply(pushOf("c1", "c2"), { web: OLD.replace("1", "one").replace("9", "nine") });
  expect(run.outputs.reason).toBe("plan_changed");
  expect(run.summary).toContain("Pull requests 1, 2 were planned apart");
});
