// The path from real shards to a merge. The rules of both are in test/replay/shards.test.ts.
import { beforeAll, expect, test } from "vitest";
import { hostsOf, localHosts, play, runAction, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";

const plays = [play([{ debug: {} }], { hosts: "localhost" }), play([{ debug: {} }])];
const withoutAnsible = { env: { PATH: folderWith() } };
const shard = (index, options) =>
  runPlay(plays, { shard: `${index}/2`, options: "-l web:localhost:!d" }, { ...options, files });
const merge = (runs, inputs) =>
  runAction({ merge: runs.map(({ outputs }) => outputs.result_file).join("\n"), ...inputs }, withoutAnsible);
/** Leaving out the host b would also leave out a. */
const files = { "hosts.ini": `${localHosts("a", "b", "c", "d")}[b]\na\n` };

let shards;
beforeAll(async () => {
  shards = [await shard(1), await shard(2)];
});

test("shards share the hosts of the limit, and merge with no Ansible on PATH", async () => {
  expect(shards.flatMap(hostsOf).sort()).toEqual(["a", "b", "c", "localhost"]);
  expect((await merge(shards)).outputs).toMatchObject({ status: "success", ok: "4" });
});

test("shards are never green with one that broke before it ran", async () => {
  const run = await merge([await shard(1, withoutAnsible), shards[1]], { max_failed_hosts: "100%" });
  expect(run.outputs.reason).toBe("setup_error");
  expect(run.lastMessage).toContain("Shard 1/2");
});
