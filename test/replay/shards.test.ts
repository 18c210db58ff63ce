import { beforeAll, describe, expect, test } from "vitest";
import { hostsOf, localHosts, play } from "../support/action.ts";
import { read, root } from "../support/folders.ts";
import { taped } from "../support/replay.ts";
import { mergeStep } from "../support/step-in-process.ts";

const { runPlay } = taped("shards", 0);
const hosts = ["e", "d", "c", "b", "a"];
const plays = [
  play([{ debug: {} }, { add_host: { name: "added", ansible_connection: "local" } }], {
    name: "Prepare",
    hosts: "localhost",
  }),
  play([
    { name: "Change", debug: {}, changed_when: "inventory_hostname < 'c'" },
    { set_stats: { data: { total: 2 } } },
    { set_stats: { data: { who: "{{ inventory_hostname }}" }, per_host: true } },
    { name: "Boom", fail: {}, when: "inventory_hostname == 'd'" },
  ]),
];
const hello = play([{ debug: {} }]);
const fileOf = (run) => read(run.outputs.result_file);

function merge(contents, inputs) {
  const files = Object.fromEntries(contents.map((content, index) => [`results/${index}/result.json`, content]));
  return mergeStep({ merge: "results/**/*.json", ...inputs }, files);
}

describe("three shards", () => {
  let shards;
  let files;
  beforeAll(async () => {
    shards = await Promise.all([1, 2, 3].map((index) => runPlay(plays, { shard: `${index}/3` }, { hosts })));
    files = shards.map(fileOf);
  });
  const edited = (index, fields) => files.with(index, JSON.stringify({ ...JSON.parse(files[index]), ...fields }));

  test("share the hosts evenly, and the first also runs localhost and added hosts", () => {
    expect(shards.map(hostsOf)).toEqual([["a", "added", "d", "localhost"], ["b", "e"], ["c"]]);
    expect(shards[1].notices[0].message).toContain('"Prepare" is on the implicit localhost, which belongs to shard 1');
  });

  test("merge into the unsharded run", async () => {
    const [merged, whole] = [await merge(files), await runPlay(plays, {}, { hosts })];
    const comparable = ({
      outputs: { duration, result_file, log_file, summary_file, output, custom_stats, ...rest },
    }) => ({ ...rest, custom: JSON.parse(custom_stats) });
    expect(Object.keys(whole.json("custom_stats").hosts)).toEqual(["a", "added", "b", "c", "d", "e"]);
    expect(comparable(merged)).toEqual(comparable(whole));
    expect(merged.errors).toEqual(whole.errors);
    const marks = ({ result }) => result.tasks.map(({ name, line, marks }) => [line, name, marks]).sort();
    expect(marks(merged)).toEqual(marks(whole));
  });

  test("are tolerated over the whole fleet", async () => {
    expect((await merge(files, { max_failed_hosts: "15%" })).outputs.reason).toBe("none");
    expect((await merge(files, { max_failed_hosts: "14%" })).outputs.reason).toBe("failed_hosts");
  });

  test("are incomplete with one missing", async () => {
    const run = await merge([files[1], files[2]]);
    expect(run.outputs).toMatchObject({ reason: "incomplete", complete: "false" });
    expect(run.lastMessage).toContain("shard 1/3");
  });

  test("are never green with one that was cancelled", async () => {
    const fault = { reason: "cancelled", message: "Stopped.", detail: "", file: null, line: null };
    expect((await merge(edited(2, { fault, complete: false }), { max_failed_hosts: "100%" })).outputs.status).toBe(
      "cancelled",
    );
  });

  test("refuse a shard that saw other hosts", async () => {
    const other = await runPlay(plays, { shard: "3/3" }, { hosts: hosts.slice(1) });
    expect((await merge(files.with(2, fileOf(other)))).lastMessage).toContain("disagree on the host list");
  });

  test.each([
    ["a duplicate", () => [...files, files[1]], "duplicates of shard 2/3"],
    [
      "another matrix",
      () => edited(2, { shard: { index: 3, total: 4, fleet: null } }),
      "disagree on the number of shards",
    ],
    ["a cut file", () => files.with(1, files[1].slice(0, 300)), "results/1/result.json is corrupt"],
    [
      "a damaged file",
      () => edited(1, { hosts: [{ name: "b", state: "fine" }] }),
      '"hosts.0.state" is missing or wrong',
    ],
    ["a newer version", () => edited(1, { schema: 2 }), "Upgrade the action"],
    ["another JSON file", () => [...files, "null"], "is not a result file"],
    ["no file", () => [], "matches no file"],
  ])("refuse %s", async (_, contents, message) => {
    const run = await merge(contents());
    expect(run.outputs.reason).toBe("invalid_input");
    expect(run.lastMessage).toContain(message);
  });
});

test("shards stay inside the limit, and an empty one passes with its result", async () => {
  const shards = await Promise.all(
    [1, 2, 3].map((index) => runPlay(hello, { shard: `${index}/3`, options: "-l web:!a:!b:!c" }, { hosts })),
  );
  expect(shards.map(hostsOf)).toEqual([["d"], ["e"], []]);
  expect(shards[2].outputs.status).toBe("success");
  expect((await merge(shards.map(fileOf))).outputs).toMatchObject({ status: "success", ok: "2" });
});

test("a shard passes if the plays are for another shard's hosts, but not if they are for nobody", async () => {
  expect((await runPlay({ ...hello, hosts: "b" }, { shard: "1/2" }, { hosts })).outputs.reason).toBe("none");
  expect((await runPlay({ ...hello, hosts: "typo" }, { shard: "1/2" }, { hosts })).outputs.reason).toBe("no_hosts");
});

test("a group with the name of another shard's host loses no host", async () => {
  const run = await runPlay(
    hello,
    { shard: "1/2" },
    { files: { "hosts.ini": `${localHosts("a", "b", "c")}[b]\na\n` } },
  );
  expect(hostsOf(run)).toEqual(["a", "c"]);
});

test("a limit that leaves out a localhost play says so", async () => {
  const run = await runPlay([{ ...hello, name: "Local", hosts: "localhost" }, hello], { limit: "web" });
  expect(run.warnings[0].message).toContain('"Local" did not run');
});

test("separate runs add up, and one that matched nothing keeps the merge red", async () => {
  const [passed, failed, empty] = await Promise.all(
    [hello, play([{ fail: {} }]), { ...hello, hosts: "typo" }].map((each) => runPlay(each)),
  );
  expect((await merge([failed, passed].map(fileOf))).outputs).toMatchObject({
    reason: "failed_hosts",
    ok: "1",
    failed: "1",
  });
  expect((await merge([passed, empty].map(fileOf))).outputs.reason).toBe("no_hosts");
});

describe("shards merge only as parts of one run", () => {
  const shardOf = async (index, inputs, options) =>
    fileOf(await runPlay(hello, { shard: `${index}/2`, ...inputs }, { hosts, ...options }));
  const production = [{ inventory: "prod.ini" }, { files: { "prod.ini": localHosts(...hosts) } }];
  let staging;
  beforeAll(async () => {
    staging = await Promise.all([1, 2].map((index) => shardOf(index)));
  });

  test.each([
    ["check mode", "the mode", { check_mode: true }],
    ["a syntax check", "the mode", { options: "--syntax-check" }],
    ["other tags", "the tags", { options: "--tags untagged" }],
    ["another inventory with the same names", "the inventory", ...production],
  ])("and not with one from %s", async (_, aspect, inputs, options = {}) => {
    const run = await merge([await shardOf(1, inputs, options), staging[1]]);
    expect(run.outputs).toMatchObject({
      reason: "invalid_input",
      message: expect.stringContaining(`disagree on ${aspect}`),
    });
  });

  test("and those of two environments are two runs with one verdict", async () => {
    const others = await Promise.all([1, 2].map((index) => shardOf(index, ...production)));
    expect((await merge([...staging, ...others])).outputs).toMatchObject({ status: "success", ok: "10" });
    expect((await merge([...staging, others[0]])).outputs.reason).toBe("incomplete");
  });
});

const inTwoShards = async (plays) =>
  merge((await Promise.all([1, 2].map((index) => runPlay(plays, { shard: `${index}/2` }, { hosts })))).map(fileOf));

test("what each shard repeats counts once in set_stats", async () => {
  const stats = play([
    { set_stats: { data: { release: "v7", build: 41, mixed: 100 } }, run_once: true },
    { set_stats: { data: { reset: 50 }, aggregate: false } },
    { set_stats: { data: { mixed: 1, reset: 1, hosts: 1 } } },
  ]);
  const whole = await runPlay(stats, {}, { hosts });
  expect(whole.json("custom_stats").run).toEqual({ release: "v7", build: 41, mixed: 105, reset: 55, hosts: 5 });
  expect((await inTwoShards(stats)).json("custom_stats")).toEqual(whole.json("custom_stats"));
});

test("a host that only a later shard adds runs nowhere, so the merge is incomplete", async () => {
  const adding = play([{ add_host: { name: "new", groups: "app" } }], { hosts: "b" });
  const run = await inTwoShards([adding, { ...hello, name: "App", hosts: "app" }]);
  expect(run.outputs).toMatchObject({ reason: "incomplete", incomplete_hosts: '["new"]' });
});

test("a merge that tolerates a shard's failed host says that its second run was skipped", async () => {
  const failing = play([{ fail: {}, when: "inventory_hostname == 'd'" }, { debug: {} }]);
  const shards = await Promise.all(
    [1, 2].map((index) => runPlay(failing, { shard: `${index}/2`, idempotence: true }, { hosts })),
  );
  const run = await merge(shards.map(fileOf), { max_failed_hosts: 1 });
  expect(run.outputs).toMatchObject({ status: "success", failed_hosts: '["d"]' });
  expect(run.warnings.map(({ message }) => message).filter((text) => text.includes("Idempotence"))).toEqual([
    expect.stringContaining("Idempotence was not checked on b,"),
  ]);
});

test("a result file of schema 1 merges with a new one", async () => {
  const { result } = await merge([
    read(root, "test/fixtures/result-schema-1.json"),
    fileOf(await runPlay(hello, {}, { hosts: ["web3"] })),
  ]);
  expect(result).toMatchObject({ status: "success", totals: { ok: 6 } });
  expect(result.tasks.map(({ marks }) => marks)).toEqual(["", "", "", "", "-2o"]);
});

test("a result file of schema 1 opens whole", async () => {
  const content = read(root, "test/fixtures/result-schema-1.json");
  const { result } = await merge([content]);
  const { duration, ...original } = JSON.parse(content);
  expect(result).toMatchObject(original);
});
