import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { cleanEnvironment, localHosts, play, playbookOf, runAction } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { buildCollection, buildRole, startGalaxy } from "../support/galaxy-server.ts";
import { commit, git, repositoryWith } from "../support/git.ts";

const hasLfs = spawnSync("git", ["lfs", "version"]).status === 0;
const canMount = process.getuid() === 0 && spawnSync("unshare", ["-m", "true"]).status === 0;

/** Each role sends the file of its own name. */
const project = (roles, more = {}) => ({
  "hosts.ini": localHosts("a"),
  "site.yml": playbookOf(play([], { roles })),
  ...Object.fromEntries(
    roles.flatMap((role) => [
      [`roles/${role}/tasks/main.yml`, `- debug: {msg: "{{ lookup('file', '${role}.dat') }}"}\n`],
      [`roles/${role}/files/${role}.dat`, `${role} 1\n`],
    ]),
  ),
  ...more,
});
const edit = (role, version) => ({ [`roles/${role}/files/${role}.dat`]: `${role} ${version}\n` });

function cloneOf(origin, ...flags) {
  const workspace = folderWith();
  git(workspace, "clone", "--quiet", "--depth=1", ...flags, `file://${origin}`, ".");
  return workspace;
}

const site = { playbook: "site.yml", inventory: "hosts.ini" };
async function impact(workspace, ref, inputs = {}, options = {}) {
  const run = await runAction({ ...site, changed_since: ref, impact_only: true, ...inputs }, { workspace, ...options });
  expect(run.outputs.status, run.stdout).toBe("success");
  return [...run.result.affected.map(({ role }) => role).sort(), ...run.warnings.map(({ message }) => message)];
}

test("a workflow compares with the remote's branch of today, and a person with the clone's", async () => {
  const origin = repositoryWith(project(["app", "db"]));
  const workspace = cloneOf(origin);
  commit(origin, edit("app", 2));
  expect(await impact(workspace, "origin/main")).toEqual(["app"]);

  rmSync(origin, { recursive: true });
  const command = (env) =>
    spawnSync(
      process.execPath,
      [join(root, "dist/cli.js"), "site.yml", "-i", "hosts.ini", "--changed-since", "origin/main", "--impact-only"],
      { cwd: workspace, env: { ...cleanEnvironment(folderWith()), ...env }, encoding: "utf8" },
    ).output.join("");
  expect(command()).toContain("Nothing is affected");
  expect(command({ CI: "true" })).toContain("because origin/main may be out of date in this clone, and git ls-remote");
});

test("forks.yml leaves out other merges, in a sparse and blobless clone, with a few fetches", async () => {
  const many = (folder, text) => Object.fromEntries([...Array(20).keys()].map((n) => [`${folder}/${n}`, text + n]));
  const origin = repositoryWith(
    project(["app", "db", "all"], {
      ...many("roles/app/unread", "old"),
      ...many("other", "other"),
      "roles/all/tasks/main.yml": `- debug: {msg: "{{ lookup('file', playbook_dir + '/other/1', errors='ignore') }}"}\n`,
    }),
  );
  git(origin, "config", "uploadpack.allowFilter", "true");
  git(origin, "switch", "--quiet", "--create", "pull");
  commit(origin, { ...edit("app", 2), ...many("roles/app/unread", "new") });
  git(origin, "switch", "--quiet", "main");
  commit(origin, edit("db", 2));
  git(origin, "merge", "--quiet", "--no-edit", "pull");
  const workspace = cloneOf(origin, "--filter=blob:none", "--sparse");
  git(workspace, "sparse-checkout", "set", "roles");
  const packs = () => readdirSync(join(workspace, ".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
  const before = packs();
  const { changed_since } = parse(read(root, "docs/workflows/forks.yml")).jobs.plan.steps.at(-1).with;
  expect(await impact(workspace, changed_since)).toEqual(["app"]);
  expect([packs() - before, git(workspace, "status", "--porcelain")]).toEqual([2, ""]);
});

test.for(["pointers", "files"])("LFS %s are compared with no download", async (left, { skip }) => {
  skip(!hasLfs, "git-lfs is not installed");
  const origin = repositoryWith({});
  git(origin, "lfs", "install", "--local");
  const pointer = execFileSync("git", ["lfs", "clean"], { cwd: origin, input: "raw 1\n", encoding: "utf8" });
  const attributes = (...names) => ({ ".gitattributes": names.map((name) => `${name}.dat filter=lfs\n`).join("") });
  commit(origin, project(["app", "db", "raw"], { ...attributes("app", "db"), "roles/raw/files/raw.dat": pointer }));
  commit(origin, { ...edit("app", 2), ...attributes("app", "db", "raw") });
  const workspace = cloneOf(origin, "--no-checkout");
  git(workspace, "lfs", "install", "--local", ...(left === "pointers" ? ["--skip-smudge"] : []));
  git(workspace, "checkout", "--quiet", "main");
  git(workspace, "lfs", "install", "--local", "--force");
  for (const each of [origin, workspace]) rmSync(join(each, ".git/lfs"), { recursive: true, force: true });
  expect(read(workspace, "roles/db/files/db.dat") === "db 1\n").toBe(left === "files");
  expect(await impact(workspace, "HEAD^")).toEqual(left === "files" ? ["app", "raw"] : ["app"]);
});

test.for([
  [30, "git read-tree failed"],
  [15, "too little space is left"],
])("everything runs if an old commit of %i MiB fills the temporary disk", async ([size, cause], { skip }) => {
  skip(!canMount, "a small disk needs root and a mount namespace");
  const workspace = repositoryWith(project(["app", "db"], { big: "x".repeat(size * 2 ** 20) }));
  commit(workspace, { big: null });
  // The result file has to outlast the mount.
  const script = 'cd "$0"; mount -t tmpfs -o size=20m tmpfs "$0"; (cd "$OLDPWD"; "$@"); cp -r "$0"/* .';
  const disk = folderWith();
  const run = await runAction(
    { ...site, changed_since: "HEAD^" },
    { workspace, prefix: ["unshare", "-m", "sh", "-c", script, disk], env: { RUNNER_TEMP: disk } },
  );
  expect([run.outputs.status, run.stdout]).toEqual(["success", expect.stringMatching(/"app 1".*"db 1"/s)]);
  expect(run.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining(`Everything runs, because HEAD^ could not be copied to the temporary folder: ${cause}`),
  ]);
});

test.for(["this step", "an earlier step"])(
  "only bumped and unpinned content differs, if %s installs it",
  async (who) => {
    const galaxy = await startGalaxy([buildCollection("1.0.0")]);
    onTestFinished(galaxy.stop);
    galaxy.roles = [buildRole("bumped", "2.0.0"), buildRole("kept", "1.0.0"), buildRole("loose", "1.0.0")];
    const roles = (version) => `- {src: acme.bumped, version: ${version}}\n- acme.kept,1.0.0\n- acme.loose\n`;
    const workspace = repositoryWith(
      project(["app"], {
        "site.yml": playbookOf(play([], { roles: ["app", "acme.bumped", "acme.kept", "acme.loose", "acme.web.site"] })),
        "requirements.yml": "roles: [{include: galaxy/web.yml}]\ncollections: [{name: acme.web, version: 1.0.0}]\n",
        "galaxy/web.yml": roles("1.0.0"),
      }),
    );
    commit(workspace, { "galaxy/web.yml": roles("2.0.0") });
    if (who === "an earlier step") {
      const paths = { ANSIBLE_ROLES_PATH: "roles", ANSIBLE_COLLECTIONS_PATH: "collections" };
      const env = { ...cleanEnvironment(folderWith()), ...galaxy.env, ...paths };
      await promisify(execFile)("ansible-galaxy", ["install", "-r", "requirements.yml"], { cwd: workspace, env });
    }
    const inputs = who === "this step" ? { requirements: "requirements.yml" } : {};
    expect(await impact(workspace, "HEAD^", inputs, { env: galaxy.env })).toEqual(["acme.bumped", "acme.loose"]);
  },
);

test("everything counts as affected if Ansible cannot load the old commit", async () => {
  const files = project(["app"]);
  const workspace = repositoryWith({ ...files, "site.yml": "[" });
  commit(workspace, files);
  expect(await impact(workspace, "HEAD^")).toEqual(["app", expect.stringContaining("could not load the playbooks")]);
});
