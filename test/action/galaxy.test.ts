import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { filesUnder, folderWith, read } from "../support/folders.ts";
import { buildCollection, buildRole, roleFiles, startGalaxy } from "../support/galaxy-server.ts";
import { commit, git, repositoryWith } from "../support/git.ts";
import { hurried } from "../support/hurried.ts";
import { sampleOf } from "../support/sample.ts";

const [first, second] = ["1.0.0", "1.1.0"].map(buildCollection);
const SHORT_PAUSES = hurried({ 2000: 20, 8000: 80 });
const PINNED = "collections:\n- {name: acme.web, version: 1.0.0}\n";
const FLOATING = "collections: [acme.web]\n";
const versionOf = ({ result }) => result.galaxy.map(({ name, version }) => `${name} ${version}`).join();

async function servers(roles = ["acme.web.site"], cacheOptions = {}) {
  const [galaxy, cache] = [await startGalaxy([first]), await startCache(cacheOptions)];
  onTestFinished(() => [galaxy.stop(), cache.stop()]);
  const run = (requirements, inputs, env, files) =>
    runPlay(
      play([], { roles }),
      { requirements, ...inputs },
      { files, env: { ...SHORT_PAUSES, ...galaxy.env, ...cache.env, ...env } },
    );
  return { galaxy, cache, run };
}

test("a passing fault is retried, and the versions are recorded, also of what was there already", async () => {
  const { galaxy, run } = await servers();
  const env = { ANSIBLE_COLLECTIONS_PATH: folderWith() };
  galaxy.failures.push(500);
  const installed = await run(FLOATING, {}, env);
  expect([installed.outputs.status, installed.text]).toEqual([
    "success",
    expect.stringContaining("Trying again in 2s"),
  ]);
  expect(installed.summary).toContain("collection `acme.web` `1.0.0`");
  expect(versionOf(await run(FLOATING, {}, env))).toBe("acme.web 1.0.0");
});

test.each([
  ["a wrong name", "collections: [acme.typo]", []],
  ["a refused token", FLOATING, [401, 401]],
])("%s is not retried", async (_, requirements, failures) => {
  const { galaxy, run } = await servers();
  galaxy.failures.push(...failures);
  const { outputs, text } = await run(requirements);
  expect([outputs.reason, text.match(/\$ ansible-galaxy/g).length]).toEqual(["setup_error", 1]);
});

test("pinned requirements that are cached make no request, and a broken cache fails nothing", async () => {
  const { galaxy, cache, run } = await servers();
  await run(PINNED, { cache: true });
  const asked = galaxy.requests.length;
  const restored = await run(PINNED, { cache: true });
  expect([restored.outputs.ok, versionOf(restored), galaxy.requests.length, restored.warnings]).toEqual([
    "1",
    "acme.web 1.0.0",
    asked,
    [],
  ]);
  cache.entries[0].archive = Buffer.from("not an archive");
  for (const env of [{}, { ACTIONS_CACHE_URL: undefined }]) {
    const { outputs, warnings } = await run(PINNED, { cache: true }, env);
    expect([outputs.status, warnings[0].message]).toEqual(["success", expect.stringContaining("cache")]);
  }
});

test("floating ones are resolved again, and come from the cache while Galaxy is down", async () => {
  const { galaxy, run } = await servers();
  await run(FLOATING, { cache: true });
  galaxy.releases = [first, second];
  expect(versionOf(await run(FLOATING, { cache: true }))).toBe("acme.web 1.1.0");
  galaxy.stop();
  const fallen = await run(FLOATING, { cache: true });
  expect([fallen.outputs.status, versionOf(fallen)]).toEqual(["success", "acme.web 1.1.0"]);
  expect(fallen.warnings[0].message).toContain("Galaxy is down");
});

test("a mismatch with an approved plan names the versions that moved", async () => {
  const { galaxy, run } = await servers();
  const plan = await run(FLOATING, { check_mode: true });
  galaxy.releases = [first, second];
  const refused = await run(FLOATING, { approved_plan: plan.outputs.result_file });
  expect([refused.outputs.reason, refused.summary]).toEqual([
    "plan_changed",
    expect.stringContaining("acme.web 1.0.0 → 1.1.0"),
  ]);
});

const ran = ({ text }) => [...text.matchAll(/"msg": "ran (.*?)"/g)].map(([, words]) => words).join();
const ROLES = [buildRole("app", "1.0.0", ["acme.base"]), buildRole("base", "1.0.0"), buildRole("base", "2.0.0")];

// The roles take 8 requests, and the collection 5 or more.
const FAULTS = [
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((at) => [at, "[acme.app]", "acme.app", "acme.app 1.0.0,acme.base 2.0.0"]),
  ...[0, 1, 2, 3, 4].map((at) => [at, FLOATING, "acme.web.site", "acme.web 1.0.0"]),
];
// Galaxy itself asks again after some 502s, and never after a 500. At request 6 it then only warns, and takes the older version.
const CASES = [500, 502].flatMap((status) => FAULTS.map((fault) => [status, ...fault]));
test.each([...new Set([CASES[6], ...sampleOf(CASES, 2)])])(
  "a %i at request %i of %j is survived",
  async (status, at, requirements, role, versions) => {
    const { galaxy, run } = await servers([role]);
    Object.assign(galaxy, { roles: ROLES, failures: [...Array(at).fill(0), status] });
    const done = await run(requirements);
    expect([done.outputs.status, versionOf(done), galaxy.failures]).toEqual(["success", versions, []]);
  },
);

test("on a kept home the pins run as they move, and what was installed first is untouched", async () => {
  const { galaxy, run } = await servers(["base", "acme.web.site"]);
  galaxy.releases = [first, second];
  const repository = repositoryWith(roleFiles("base", "1.0.0"));
  git(repository, "tag", "1.0.0");
  commit(repository, roleFiles("base", "1.1.0"));
  git(repository, "tag", "1.1.0");
  const HOME = folderWith();
  const kept = () =>
    ["roles", "collections"].flatMap((name) => filesUnder(`${HOME}/.ansible/${name}`)).map((path) => read(path));
  const job = async (role, collection) => {
    const roles = [{ name: "base", src: `git+file://${repository}`, version: role }];
    const requirements = JSON.stringify({ roles, collections: [{ name: "acme.web", version: collection }] });
    const { text } = await run(requirements, { options: "-v" }, { HOME });
    return `${ran({ text })}, ${/release [\d.]+/.exec(text)}`;
  };
  expect(await job("1.0.0", "1.1.0")).toBe("base 1.0.0, release 1.1.0");
  const before = kept();
  expect(await job("1.1.0", "<1.1.0")).toBe("base 1.1.0, release 1.0.0");
  expect(await job("1.0.0", "1.1.0")).toBe("base 1.0.0, release 1.1.0");
  expect(kept()).toEqual(before);
});

test.each([
  ["- acme.base,2.0.0", "roles/acme.base", "meta/.galaxy_install_info", "2.0.0"],
  [PINNED, "collections/ansible_collections/acme/web", "galaxy.yml", "1.0.0"],
])("another version beside the playbook stops the step: %j", async (requirements, folder, file, asked) => {
  const { galaxy, run } = await servers();
  galaxy.roles = ROLES;
  const done = await run(requirements, {}, {}, { [`${folder}/${file}`]: "version: 0.9.0\n" });
  expect([done.outputs.reason, done.lastMessage]).toEqual([
    "setup_error",
    expect.stringContaining(`${asked}, but Ansible would load 0.9.0 from ${done.workspace}/${folder}.`),
  ]);
});

test("with the cache a dependency keeps its pin, and a key that another job is saving is no warning", async () => {
  const { galaxy, run } = await servers(["acme.app"], { isTaken: true });
  galaxy.roles = ROLES;
  const done = await run("- acme.base,1.0.0\n- acme.app,1.0.0", { cache: true });
  expect([ran(done), done.warnings]).toEqual(["base 1.0.0,app 1.0.0", []]);
});

test("the cache does not hold back a dependency that floats", async () => {
  const { galaxy, run } = await servers(["acme.app"]);
  for (const roles of [ROLES.slice(0, 2), ROLES]) {
    galaxy.roles = roles;
    expect(ran(await run("- acme.app,1.0.0", { cache: true }))).toBe(`base ${roles.at(-1).version},app 1.0.0`);
  }
});

test("the cache does not hold back a tarball that is built again", async () => {
  const { run } = await servers(["base"]);
  const src = `${folderWith()}/base.tar.gz`;
  for (const build of ["old", "new"]) {
    writeFileSync(src, buildRole("base", build).tarball);
    expect(ran(await run(`- {name: base, src: ${src}, version: 1.0.0}`, { cache: true }))).toBe(`base ${build}`);
  }
});

test.each([
  ["a role's source", (url) => ({ "r.yml": `- src: ${url}\n  scm: git\n` })],
  ["an included file", (url) => ({ "r.yml": "- include: more.yml\n", "more.yml": `- src: git+${url}\n` })],
  ["a collection's source", (url) => ({ "r.yml": `collections:\n- {name: "${url}", type: git}\n` })],
  [
    "a dependency",
    (url) => {
      const role = repositoryWith({ "meta/main.yml": `dependencies:\n- {src: "git+${url}", name: inner}\n` });
      return { "r.yml": `- {src: "git+file://${role}", name: outer}\n` };
    },
  ],
])("the login in the URL of %s is hidden when the clone fails", async (_, filesWith) => {
  const server = createServer((_, response) => response.writeHead(404).end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const login = "user-Zq9Wk7-is-a-token:pass-Zq9Wk7-long-enough-for-Ansible-to-wrap-it-Xk4Pq2";
  const files = filesWith(`http://${login}@127.0.0.1:${server.address().port}/r.git`);
  const run = await runPlay(play([]), { requirements: "r.yml" }, { files });
  expect([run.outputs.reason, run.everything().match(/.{0,40}(?:Zq9Wk7|Xk4Pq2).{0,40}/g)]).toEqual([
    "setup_error",
    null,
  ]);
  expect(run.summary).toMatch(/\*\*\*\s*@/);
});
