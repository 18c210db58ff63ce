// The path from a real run to a comment. The rules are in test/replay/comment.test.ts.
import { expect, onTestFinished, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { startGitHub } from "../support/github-server.ts";

test("a run comments on its pull request, through a passing server error", async () => {
  const { comments, env, stop } = await startGitHub({ intercept: ({ count, send }) => count === 2 && send(500, {}) });
  onTestFinished(stop);
  const inputs = { comment: "always", github_token: "token-Secret" };
  const run = await runPlay(play([{ debug: {}, changed_when: true }]), inputs, { env });
  expect([run.code, run.warnings]).toEqual([0, []]);
  expect(comments).toMatchObject([{ body: expect.stringContaining("1 changed") }]);
});
