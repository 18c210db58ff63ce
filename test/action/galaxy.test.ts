import { expect, onTestFinished, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { folderWith } from "../support/folders.ts";
import { buildCollection, startGalaxy } from "../support/galaxy-server.ts";
import { hurried } from "../support/hurried.ts";

const [first, second] = ["1.0.0", "1.1.0"].map(buildCollection);
const SHORT_PAUSES = hurried({ 2000: 20, 8000: 80 });
const PINNED = "collections:\n- {name: acme.web, version: 1.0.0}\n";
const FLOATING = "collections: [acme.web]\n";
const versionOf = ({ result }) => result.galaxy.map(({ name, version }) => `${name} ${version}`).join();

async function servers() {
  const [galaxy, cache] = [await startGalaxy([first]), await startCache()];
  onTestFinished(() => [galaxy.stop(), cache.stop()]);
  const run = (requirements, inputs, env) =>
    runPlay(
      play([], { roles: ["acme.web.site"] }),
      { requirements, ...inputs },
      { env: { ...SHORT_PAUSES, ...galaxy.env, ...cache.env, ...env } },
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
