import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../support/action.ts";
import { folderWith, root } from "../support/folders.ts";
import { startGitHub } from "../support/github-server.ts";

test("a real wait for a rate limit is in the log, and does not count towards idle_timeout", async () => {
  const github = await startGitHub({
    intercept: ({ count, send }) => count === 1 && send(429, {}, { "retry-after": "5" }),
  });
  onTestFinished(github.stop);
  const workspace = folderWith();
  cpSync(join(root, "test/fixtures/released/project"), workspace, { recursive: true });
  const inputs = { playbook: "site.yml", inventory: "hosts.ini", approved_plan: "pull_request", github_token: "token" };
  const { outputs, stdout } = await runAction(
    { ...inputs, timeout: "1m", idle_timeout: "4s" },
    { workspace, env: github.env },
  );
  expect(stdout).toContain("secondary rate limit was reached. Waiting");
  expect(outputs.message).toContain("pull request 7 has no complete, passing plan");
});
