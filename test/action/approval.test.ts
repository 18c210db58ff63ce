import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { localHosts, play, runAction, runPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { startGitHub } from "../support/github-server.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";

const planning = { check_mode: true, diff: true };
const approving = (plan) => ({ approved_plan: plan.outputs.result_file });
const hosts = ["a", "b"];
/** Each step has a workspace of its own, so the hosts' files are elsewhere. */
const writing = (disk, name, content = "x\n") => ({
  name,
  copy: { content, dest: `${disk}/${name}-{{ inventory_hostname }}` },
});

test("a plan is applied from another folder, whatever has moved", async () => {
  const disk = folderWith();
  const tasks = [
    {
      name: "Template",
      template: { src: "{{ playbook_dir }}/t.j2", dest: `${disk}/t-{{ inventory_hostname }}` },
      notify: "Restart",
    },
    { name: "Touch", file: { path: `${disk}/touched`, state: "touch" }, run_once: true, delegate_to: "a" },
    { name: "Command", command: "cat {{ playbook_dir }}/t.j2 {{ inventory_file }}" },
  ];
  const more = { handlers: [{ name: "Restart", raw: "true" }] };
  const options = { files: { "t.j2": "{{ inventory_hostname }} in {{ playbook_dir }}\n" } };
  const plan = await runPlay(play(tasks, more), { ...planning, inventory: localHosts("a", "b") }, options);
  const moved = play([{ debug: {} }, ...tasks], more);
  const run = await runPlay(moved, { ...approving(plan), inventory: localHosts("b", "a") }, options);
  expect(run.outputs).toMatchObject({ status: "success", changed: "7", unplanned: "0", unchecked: "0" });
  expect(readdirSync(disk).sort()).toEqual(["t-a", "t-b", "touched"]);
});

test("one more host gives plan_changed", async () => {
  const plays = play([{ raw: "touch ran" }]);
  const run = await runPlay(plays, approving(await runPlay(plays, planning, { hosts: ["a"] })), { hosts });
  expect([run.outputs.reason, existsSync(join(run.workspace, "ran"))]).toEqual(["plan_changed", false]);
});

test("less is fine: a failed apply can be run again, and each shard checks its share", async () => {
  const disk = folderWith();
  const lines = ["one", "two"].map((line) => ({
    lineinfile: { path: `${disk}/lines-{{ inventory_hostname }}`, line },
  }));
  for (const host of hosts) writeFileSync(join(disk, `lines-${host}`), "first\n");
  const plays = play([lines[0], { raw: `test -e ${disk}/go` }, lines[1]]);
  const plan = await runPlay(plays, planning, { hosts });
  expect((await runPlay(plays, approving(plan), { hosts })).outputs.reason).toBe("failed_hosts");
  writeFileSync(join(disk, "go"), "");
  const shards = await Promise.all(
    ["1/2", "2/2"].map((shard) => runPlay(plays, { ...approving(plan), shard }, { hosts })),
  );
  expect((await runAction({ merge: shards.map(({ outputs }) => outputs.result_file).join("\n") })).outputs.status).toBe(
    "success",
  );
  expect(read(disk, "lines-b")).toBe("first\none\ntwo\n");
});

test("a fresh plan that fails applies nothing, and a host that is tolerated there is left out of the apply", async () => {
  const disk = folderWith();
  const plays = play([
    { fail: {}, when: `ansible_check_mode and inventory_hostname == 'b' and '${disk}/broken' is exists` },
    { raw: `touch ${disk}/made-{{ inventory_hostname }}` },
  ]);
  const plan = await runPlay(plays, planning, { hosts });
  writeFileSync(join(disk, "broken"), "");
  const strict = await runPlay(plays, approving(plan), { hosts });
  expect([strict.outputs.reason, strict.outputs.has_changes, readdirSync(disk)]).toEqual([
    "failed_hosts",
    "false",
    ["broken"],
  ]);
  expect((await runAction({ merge: strict.outputs.result_file, max_failed_hosts: 1 })).outputs.reason).toBe(
    "incomplete",
  );
  const tolerant = await runPlay(
    plays,
    { ...approving(plan), max_failed_hosts: 1, retries: 1, retry_on: "failed", retry_delay: "0s" },
    { hosts },
  );
  expect(tolerant.outputs).toMatchObject({ status: "success", failed_hosts: '["b"]', changed_hosts: '["a"]' });
  expect(readdirSync(disk).sort()).toEqual(["broken", "made-a"]);
});

test("a host that was tolerated in the plan is held back, and counts against the apply's tolerance", async () => {
  const disk = folderWith({ down: "" });
  const plays = play([
    { fail: {}, when: `inventory_hostname == 'b' and '${disk}/down' is exists` },
    { raw: `touch ${disk}/made-{{ inventory_hostname }}` },
  ]);
  const tolerance = { max_failed_hosts: 1 };
  const plan = await runPlay(plays, { ...planning, ...tolerance }, { hosts });
  rmSync(join(disk, "down"));
  expect((await runPlay(plays, approving(plan), { hosts })).outputs.reason).toBe("failed_hosts");
  const run = await runPlay(plays, { ...approving(plan), ...tolerance }, { hosts });
  expect([run.outputs.status, readdirSync(disk)]).toEqual(["success", ["made-a"]]);
  expect(run.summary).toContain("Nothing is applied to b, because the approved plan failed");
});

test("a task that does other than the plan showed is unplanned, with the difference", async () => {
  const disk = folderWith();
  const plays = play([
    { raw: "printf canary", register: "said" },
    writing(disk, "Channel", "channel={{ said.stdout | default('stable') }}\n"),
    writing(disk, "As planned"),
  ]);
  const run = await runPlay(plays, { ...approving(await runPlay(plays, planning)), fail_on: "unplanned" });
  expect(run.outputs).toMatchObject({ reason: "unplanned", unplanned: "1" });
  expect(run.summary).toMatch(/Changed outside the plan.*`Channel`.*\+channel=stable.*\+channel=canary/s);
});

describe("nothing runs", () => {
  const plays = play([{ raw: "touch ran", check_mode: false }]);
  const fileOf = async (...args) => (await runPlay(...args)).outputs.result_file;

  test.each([
    ["no file", () => "absent/*.json"],
    ["a damaged file", () => join(folderWith({ "plan.json": '{"schema":1' }), "plan.json")],
    ["a file of the first release", () => join(root, "test/fixtures/result-schema-1.json")],
    ["the result of a real run", () => fileOf(plays)],
    ["a plan that failed", () => fileOf(play([{ fail: {} }]), planning)],
    ["a plan for another inventory", () => fileOf(plays, { ...planning, inventory: "localhost," })],
  ])("with %s: plan_missing", async (_, source) => {
    const run = await runPlay(plays, { approved_plan: await source() });
    expect([run.outputs.reason, existsSync(join(run.workspace, "ran"))]).toEqual(["plan_missing", false]);
  });

  test("with the result of a step that was refused: no plan approves itself", async () => {
    const dropping = play([{ raw: "true" }]);
    const refused = await runPlay(dropping, approving(await runPlay(play([{ debug: {} }]), planning)));
    expect([refused.outputs.reason, (await runPlay(dropping, approving(refused))).outputs.reason]).toEqual([
      "plan_changed",
      "plan_missing",
    ]);
  });
});

describe("from the pull request", () => {
  const merged = { number: 7, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: "abc123" };
  const push = { GITHUB_EVENT_PATH: "", GITHUB_SHA: "abc123", GITHUB_RUN_ID: "200" };

  async function pullRequest(options) {
    const github = await startGitHub({ pulls: { abc123: [{ number: 9, merged_at: null }, merged] }, ...options });
    onTestFinished(github.stop);
    const step = (inputs, env) => (plays, more, rest) =>
      runPlay(
        plays,
        { comment: "always", github_token: "token", ...inputs, ...more },
        { ...rest, env: { ...github.env, ...env, ...rest?.env } },
      );
    return { ...github, plan: step(planning), apply: step({ approved_plan: "pull_request" }, push) };
  }
  const changing = play([{ name: "Change", raw: "true" }]);

  test("plan, merge and apply on a real host, over one connection, and the plan stays readable", async ({ skip }) => {
    skip(!hasSshd, NEEDS_SSHD);
    const key = makeKey();
    const server = await startSshd([key]);
    onTestFinished(server.stop);
    const { plan, apply, comments } = await pullRequest();
    const inputs = { inventory: server.hostLine("app"), key: key.private, known_hosts: server.knownHosts };
    const deploying = (content) => play([writing(server.home, "Config", content)]);
    await plan(deploying("approved\n"), inputs);
    const planned = comments[0].body;
    expect((await apply(deploying("smuggled\n"), inputs)).outputs.reason).toBe("plan_changed");
    const refusal = comments[1].body;
    expect(refusal).toContain("`Config`");
    const logins = server.logins();
    expect((await apply(deploying("approved\n"), inputs)).outputs.status).toBe("success");
    expect([read(server.home, "Config-app"), server.logins() - logins]).toEqual(["approved\n", 1]);
    expect(comments.map(({ body }) => body)).toEqual([planned, refusal, expect.stringContaining("Succeeded")]);
  });

  test("a plan made after the merge is the way out of a refusal, and is labelled so", async () => {
    const late = { ...merged, merged_at: "2020-01-01T00:00:00Z" };
    const { plan, apply } = await pullRequest({ pulls: { abc123: [late] } });
    await plan(changing, {}, { env: { GITHUB_TRIGGERING_ACTOR: "octocat" } });
    const run = await apply(changing);
    expect(run.outputs.status).toBe("success");
    expect(run.summary).toMatch(/after the merge.*octocat/);
  });

  test("a later plan that failed approves nothing, and the apply says where it failed", async () => {
    const { plan, apply } = await pullRequest();
    await plan(changing);
    await plan(play([{ name: "Broken", fail: {} }]));
    expect((await apply(changing)).outputs).toMatchObject({
      reason: "plan_missing",
      message: expect.stringMatching(/The plan failed: .*Broken/),
    });
  });

  test("a merge queue's branch names its pull request", async () => {
    const { plan, apply } = await pullRequest({ pulls: {} });
    await plan(changing);
    const env = { GITHUB_REF: "refs/heads/gh-readonly-queue/main/pr-7-0123abc" };
    expect((await apply(changing, {}, { env })).outputs.status).toBe("success");
  });

  test.each([
    [
      "someone else's comment",
      ({ comments }) => Object.assign(comments[0], { user: { login: "copycat", type: "User" } }),
    ],
    [
      "a damaged comment",
      ({ comments }) => Object.assign(comments[0], { body: comments[0].body.replace(/<!-- plan ..../, "<!-- plan ") }),
    ],
  ])("%s approves nothing", async (_, spoil) => {
    const github = await pullRequest();
    await github.plan(changing);
    await spoil(github);
    expect((await github.apply(changing)).outputs).toMatchObject({ reason: "plan_missing", exit_code: "" });
  });

  test("a comment that another account has edited approves nothing, until it is planned again", async () => {
    const { plan, apply, comments } = await pullRequest();
    await plan(changing, { title: "An older job" }, { env: { GITHUB_RUN_ID: "98" } });
    await plan(changing);
    comments[1].editor = { login: "octocat", type: "User" };
    expect((await apply(changing)).outputs).toMatchObject({
      reason: "plan_missing",
      message: expect.stringContaining("edited by octocat"),
    });
    await plan(changing);
    expect((await apply(changing)).outputs.status).toBe("success");
  });

  test.each([
    ["an API that fails", { intercept: ({ send }) => send(403, { message: "No" }) }, "pull-requests: read"],
    ["a commit that merged nothing", { pulls: {} }, "no pull request was found"],
  ])("%s is plan_missing", async (_, options, message) => {
    const run = await (await pullRequest(options)).apply(changing, { comment: "never" });
    expect(run.outputs).toMatchObject({ reason: "plan_missing", message: expect.stringContaining(message) });
  });
});
