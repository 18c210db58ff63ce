import { expect, onTestFinished, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { localHosts, play, playbookOf, runAction } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { folderWith, read } from "../support/folders.ts";
import { hurried } from "../support/hurried.ts";

/** `apply` writes a value to two hosts, and says how it ended and what they hold. With `fails`, it then fails on one. */
async function hostsAndCache() {
  const [disk, cache] = [folderWith(), await startCache()];
  onTestFinished(cache.stop);
  async function apply(value, env = cache.envOf(), { fails, ...inputs } = {}) {
    const tasks = [
      { raw: `echo ${value} > ${disk}/{{ inventory_hostname }}; test {{ inventory_hostname }} != ${fails ?? "none"}` },
    ];
    const files = { "hosts.ini": localHosts("a", "b"), "site.yml": playbookOf(play(tasks)) };
    const run = await runAction({ changed_since: "last_apply", ...inputs }, { files, env });
    return `${run.outputs.reason} ${read(disk, "a").trim()} ${read(disk, "b").trim()}${run.outputs.exit_code ? "" : " skipped"}`;
  }
  await apply("good");
  return { apply, cache };
}

test("a token that cannot write runs everything, and fails only if it has made the record wrong", async () => {
  const { apply, cache } = await hostsAndCache();
  expect(await apply("new", cache.envOf("read-only"))).toBe("unrecorded new new");
  expect(await apply("good", cache.envOf("read-only"))).toBe("none good good");
  expect(await apply("new", cache.envOf("forgetful"))).toBe("unrecorded new new");
  expect(await apply("good", { ...cache.envOf(), ACTIONS_CACHE_MODE: "none" })).toBe("unrecorded good good");
});

test("a tag believes no record, not even its own, and a pull request's plan reads its base's", async () => {
  const { apply, cache } = await hostsAndCache();
  const pull = { ...cache.envOf("", "refs/pull/7/merge"), GITHUB_BASE_REF: "main" };
  expect(await apply("good", pull, { check_mode: true })).toBe("none good good skipped");
  for (const [value, tag] of [
    ["good", "v1"],
    ["new", "v2"],
    ["good", "v1"],
  ])
    expect(await apply(value, cache.envOf("", `refs/tags/${tag}`))).toBe(`none ${value} ${value}`);
});

test("runners with and without zstd share the record", async () => {
  const { apply, cache } = await hostsAndCache();
  const programs = folderWith(
    which("zstd", process.env.PATH) ? { zstd: "#!/bin/sh\n" } : { zstd: "#!/bin/sh\necho 1.5.0\n" },
  );
  expect(await apply("new", { ...cache.envOf(), PATH: `${programs}:${process.env.PATH}` })).toBe("none new new");
  expect(await apply("good")).toBe("none good good");
});

test("a record that cannot be found yet is not passed over, and the one before it is not believed", async () => {
  const { apply, cache } = await hostsAndCache();
  const late = { ...cache.envOf("late"), ...hurried({ 1000: 10, 2000: 10, 4000: 10 }) };
  expect(await apply("new", late, { fails: "b" })).toBe("failed_hosts new new");
  expect(await apply("good", late)).toBe("none good good");
  cache.catchUp();
  expect(await apply("good")).toBe("none good good skipped");
});

test("an apply that cannot read the record still keeps the next from believing it", async () => {
  const { apply, cache } = await hostsAndCache();
  expect(await apply("new", cache.envOf("write-only"), { changed_since: "ever", fails: "b" })).toBe(
    "failed_hosts new new",
  );
  expect(await apply("good")).toBe("none good good");
  expect(await apply("good")).toBe("none good good skipped");
});

test("two inline inventories with the same host names have a record each", async () => {
  const { apply, cache } = await hostsAndCache();
  const at = (address) => ({ inventory: localHosts(`a ansible_host=${address}`, `b ansible_host=${address}`) });
  const ends = [];
  for (const address of ["staging", "prod", "staging"]) ends.push(await apply("good", cache.envOf(), at(address)));
  expect(ends).toEqual(["none good good", "none good good", "none good good skipped"]);
});
