import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkoutsOf } from "../../src/github/checkouts.ts";
import { foreignOrigins } from "../../src/github/foreign-files.ts";
import { folderWith } from "../support/folders.ts";

function repository() {
  const folder = folderWith({ "site.yml": "", "inner/site.yml": "", "roles/[a].yml": "", "roles/a.yml": "" });
  const script = `git init -q . && git add site.yml roles/a.yml && git update-index --index-version 4 &&
    git -c user.name=test -c user.email=test@example.com commit -qm one && git rev-parse HEAD`;
  const env = { PATH: process.env.PATH };
  return { folder, head: execFileSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" }).trim() };
}
const commitIn = (workspace) => checkoutsOf(["site.yml"], workspace)[0].commit;

beforeEach(() => {
  vi.stubEnv("GITHUB_REPOSITORY", "acme/infra");
  vi.stubEnv("GITHUB_SHA", "abc123");
});
afterEach(() => vi.unstubAllEnvs());

test("the commit is the workspace's own, whatever git's variables point at", () => {
  const { folder, head } = repository();
  vi.stubEnv("GIT_COMMON_DIR", folderWith());
  expect(commitIn(folder)).toBe(head);
});

test("a workspace that only lies inside a repository has the workflow's commit", () => {
  expect(commitIn(join(repository().folder, "inner"))).toBe("abc123");
});

test("files that git does not track are foreign; without git none is, and the commit is the workflow's", () => {
  const { folder } = repository();
  const origins = ["roles/[a].yml", "roles/a.yml"].map((file) => ({ play: "Deploy", file, via: [] }));
  const foreign = () => foreignOrigins(origins, checkoutsOf(["site.yml"], folder), folder);
  expect(foreign()).toEqual([origins[0]]);
  vi.stubEnv("PATH", folderWith());
  expect([foreign(), commitIn(folder)]).toEqual([[], "abc123"]);
});
