import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitAt } from "../../src/github/git.ts";
import { trackedFiles } from "../../src/github/tracked-files.ts";
import { commitOf } from "../../src/narrow/git-ref.ts";
import { checkOut } from "../../src/narrow/old-commit.ts";
import { folderWith } from "../support/folders.ts";
import { commit, git, repositoryWith, writeFiles } from "../support/git.ts";

const runWith = (env) => async (file, args) => {
  const { status, stdout, stderr } = spawnSync(file, args, { encoding: "utf8", env });
  return { code: status, stdout, stderr };
};
const run = runWith({ PATH: process.env.PATH });
const oldCommit = (directory, ref) =>
  checkOut(ref, true, {
    project: { settings: { directory, run: { playbooks: [] } } },
    tools: { run, folder: { files: folderWith() } },
    clock: { signal: {} },
  });

test("in CI a name is the remote's, elsewhere the clone's, and the clone keeps its refs and history", async () => {
  const [origin, clone] = [repositoryWith({}), folderWith()];
  const [first, second, third] = [1, 2, 3].map((n) => commit(origin, { n: `${n}` }));
  git(origin, "tag", "--annotate", "--message=Tag", "deployed");
  git(origin, "branch", "gone");
  git(clone, "clone", "--quiet", "--depth=2", "--no-single-branch", `file://${origin}`, ".");
  git(clone, "switch", "--quiet", "--create", "pull");
  const find = (ref, inCi = true) => commitOf(gitAt(run, clone), ref, inCi).catch((error) => error.message);
  expect([await find("origin/main"), git(clone, "rev-list", "--count", "HEAD")]).toEqual([third, "2"]);
  expect([await find("HEAD^^"), await find("pull~2"), await find(second.slice(0, 8))]).toEqual([first, first, second]);

  const [fourth, fifth] = [4, 5].map((n) => commit(origin, { n: `${n}` }));
  git(origin, "tag", "--force", "--annotate", "--message=Tag", "deployed", fourth);
  git(origin, "branch", "--delete", "gone");
  for (const ref of ["origin/main", "main", "refs/remotes/origin/main", "origin/HEAD"])
    expect([ref, await find(ref), await find(ref, false)]).toEqual([ref, fifth, third]);
  expect([await find("deployed"), await find("origin/main~1")]).toEqual([fourth, fourth]);
  git(origin, "tag", "gone");
  expect(await find("origin/gone")).toBe(
    "origin/gone may be out of date in this clone, and origin has no such branch or tag",
  );
  expect(await find("HEAD~9")).toBe("HEAD~9 names no commit");
});

test("both trees list odd names and submodules, and not what is sparse or untracked, whoever owns them", async () => {
  const odd = ['a "b"\\', "line\nbreak\t", "é ☃", "-x", "[a]*"].map((name) => `in/${name}`);
  const folder = repositoryWith(Object.fromEntries([...odd, "out/file"].map((name) => [name, ""])));
  const bytes = process.platform === "linux" ? ["in/\udce9"] : [];
  if (bytes.length > 0) writeFileSync(Buffer.from(`${folder}/in/\xe9`, "latin1"), "");
  git(folder, "submodule", "add", `file://${repositoryWith({ "tasks/main.yml": "" })}`, "in/rôle");
  commit(folder);
  git(folder, "sparse-checkout", "set", "in");
  writeFiles(folder, { "in/untracked": "" });
  if (process.getuid() === 0) execFileSync("chown", ["-R", "12345", folder]);
  const expected = [".gitmodules", ...odd, ...bytes, "in/rôle/tasks/main.yml"].sort();
  const inHook = runWith({ PATH: process.env.PATH, GIT_INDEX_FILE: join(folderWith(), "index") });
  const { root, files } = await trackedFiles(inHook, join(folder, "in"), folder);
  const old = await oldCommit(folder, "HEAD");
  expect([root, files.sort(), old.files.sort()]).toEqual([folder, expected, expected]);
  expect(["out", "in/rôle/tasks/main.yml"].map((path) => existsSync(join(old.copy, path)))).toEqual([false, true]);
});

test("there is no list without a checkout, without git, or in a folder that the checkout does not track", async () => {
  const [plain, folder] = [folderWith({ "in/a": "" }), repositoryWith({ a: "" })];
  writeFiles(folder, { "in/a": "" });
  expect(await trackedFiles(run, join(plain, "in"), plain)).toEqual({ root: plain, files: null });
  expect(await trackedFiles(run, join(folder, "in"), plain)).toEqual({ root: join(folder, "in"), files: null });
  expect(await trackedFiles(runWith({ PATH: plain }), folder, folder)).toEqual({ root: folder, files: null });
});

test("a commit cannot be copied if its submodule has been removed since", async () => {
  const folder = repositoryWith({});
  git(folder, "submodule", "add", `file://${repositoryWith({ a: "" })}`, "keys");
  commit(folder);
  rmSync(join(folder, "keys"), { recursive: true });
  commit(folder);
  await expect(oldCommit(folder, "HEAD^")).rejects.toThrow("its submodule keys is no longer in the checkout");
});
