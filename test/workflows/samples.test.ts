// Runs the manual's sample workflows under act. vpn.yml needs WireGuard and root, so it is only linted.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { which } from "../../src/process/which.ts";
import {
  act,
  gitHubFor,
  hasAct,
  NEEDS_ACT,
  ON_THIS_MACHINE,
  offline,
  privateNetwork,
  reachableFrom,
} from "../support/act.ts";
import { localHosts, play, playbookOf } from "../support/action.ts";
import { copyInto, folderWith, read, root } from "../support/folders.ts";
import { commit, repositoryWith, writeFiles } from "../support/git.ts";
import { makeKey } from "../support/sshd.ts";

const PULL = { number: 7, pull_request: { number: 7, base: { ref: "main" } } };
const MERGE = "a".repeat(40);
const WRITE = { copy: { content: "{{ word | default('new') }}\n", dest: "{{ disk }}/{{ inventory_hostname }}" } };
const FAIL_ON_B = { fail: {}, when: "inventory_hostname == 'b'" };

/** The artifact actions would have to be fetched, so `cp` stands in for them. */
function withoutArtifactActions(workflow, store) {
  const scripts = {
    "actions/upload-artifact": ({ path, name = path }) =>
      `mkdir -p "${store}/${name}" && cp "${path}" "${store}/${name}"`,
    "actions/download-artifact": ({ path, name, pattern }) =>
      `mkdir -p "${path}" && cp -r ${store}/${pattern ?? `${name}/*`} "${path}"`,
  };
  const replaced = parse(workflow, (_, step) => {
    const script = scripts[step?.uses?.split("@")[0]];
    return script ? { if: step.if, run: script(step.with) } : step;
  });
  return stringify(replaced);
}

/** A repository in which the samples can run. Each host is a file in `disk`, once `WRITE` has run there. */
async function project(tasks, { hosts = ["a"], files = {} } = {}) {
  const [disk, artifacts, cache, network] = [folderWith(), folderWith(), folderWith(), await privateNetwork()];
  const folder = repositoryWith({
    "inventories/prod/hosts": localHosts(...hosts),
    "group_vars/all.yml": `disk: ${disk}\n`,
    "site.yml": playbookOf(play(tasks)),
    ...files,
  });
  const pulls = { [MERGE]: [{ number: 7, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: MERGE }] };
  const github = await gitHubFor(network, { pulls });
  const action = `OWNER/ansible-playbook-action@v1=${copyInto(folderWith(), "action.yml", "dist")}`;
  let runs = 0;
  async function run(name, event, payload = {}, args = []) {
    const given = folderWith({
      [name]: withoutArtifactActions(offline(read(root, "docs/workflows", name)), artifacts),
      "event.json": JSON.stringify({ repository: { default_branch: "main" }, ...payload }),
    });
    const ended = await act(folder, network, [
      ...[event, "--workflows", join(given, name), "--eventpath", join(given, "event.json"), ...ON_THIS_MACHINE],
      ...["--local-repository", action, "--cache-server-path", cache],
      ...["--env", `GITHUB_RUN_ID=${++runs}`, ...github.args, ...args],
      ...(payload.ref ? ["--env", `GITHUB_REF=${payload.ref}`] : []),
    ]);
    return { ...ended, deployed: readdirSync(disk).sort() };
  }
  return { run, folder, network, artifacts, comments: github.comments };
}

const expectRun = (run, wanted) => expect(run, run.log).toMatchObject(wanted);
const on = (branch) => ({ ref: `refs/heads/${branch}`, after: MERGE, deleted: false });

beforeEach(({ skip }) => skip(!hasAct, NEEDS_ACT));

test("pull-request.yml comments with the file as it will be", async () => {
  const { run, folder, comments } = await project([WRITE]);
  commit(folder, { "host_vars/a.yml": "word: newer\n" });
  const outputs = { problems: "0", rendered_changes: "1" };
  expectRun(await run("pull-request.yml", "pull_request", PULL), { code: 0, outputs, deployed: [] });
  expect(comments).toMatchObject([{ body: expect.stringContaining("+newer") }]);
});

test("forks.yml reports the impact without a key, and plans with one", async () => {
  const { run, folder, comments } = await project([WRITE], { hosts: ["a", "b"] });
  commit(folder, { "host_vars/a.yml": "word: newer\n" });
  expectRun(await run("forks.yml", "pull_request", PULL), { code: 0, outputs: { affected_hosts: '["a"]' } });
  const planned = await run("forks.yml", "pull_request", PULL, ["--secret", `PLAN_SSH_KEY=${makeKey().private}`]);
  expectRun(planned, { code: 0, outputs: { changed_hosts: '["a","b"]' }, deployed: [] });
  expect(comments).toHaveLength(1);
});

test.each(["plan-and-apply.yml", "changed-since.yml"])(
  "%s plans a pull request and applies its merge",
  async (name) => {
    const { run } = await project([WRITE]);
    expectRun(await run(name, "pull_request", PULL), { code: 0, deployed: [] });
    expectRun(await run(name, "push", on("main")), { code: 0, deployed: ["a"] });
  },
);

test("plan-approve-apply.yml hands its plan to the apply", async () => {
  const { run } = await project([WRITE]);
  expectRun(await run("plan-approve-apply.yml", "workflow_dispatch"), { code: 0, deployed: ["a"] });
});

test("the weekly run reports what is owed and deploys nothing, and catch-up.yml deploys and records it", async () => {
  const { run } = await project([WRITE]);
  const log = expect.stringMatching(/Tasks would change a.*still owes roles on \["a"\]/s);
  expectRun(await run("changed-since.yml", "schedule", on("main")), { code: 1, log, deployed: [] });
  expectRun(await run("catch-up.yml", "workflow_dispatch", on("topic")), { code: 0, deployed: [] });
  expectRun(await run("catch-up.yml", "workflow_dispatch", on("main")), { code: 0, deployed: ["a"] });
  expectRun(await run("changed-since.yml", "schedule", on("main")), { code: 0 });
});

test("drift.yml fails for a host that would change", async () => {
  const { run } = await project([WRITE]);
  expectRun(await run("drift.yml", "schedule"), { code: 1, outputs: { reason: "changed" }, deployed: [] });
});

test("rollback.yml rolls back only the host that failed", async () => {
  const files = { "rollback.yml": playbookOf(play([WRITE])) };
  const { run } = await project([FAIL_ON_B], { hosts: ["a", "b"], files });
  expectRun(await run("rollback.yml", "workflow_dispatch"), { code: 1, deployed: ["b"] });
});

test("pass-a-value.yml announces the playbook's value", async () => {
  const { run } = await project([{ set_stats: { data: { release: "v1.4.2" } }, run_once: true }]);
  const log = expect.stringContaining("Deployed v1.4.2");
  expectRun(await run("pass-a-value.yml", "workflow_dispatch"), { code: 0, log });
});

test("shards.yml fails in its merge for a host that failed in a shard", async () => {
  const { run } = await project([FAIL_ON_B, WRITE], { hosts: ["a", "b", "c"] });
  const outputs = { reason: "failed_hosts", failed_hosts: '["b"]', changed_hosts: '["a","c"]' };
  expectRun(await run("shards.yml", "workflow_dispatch"), { code: 1, outputs, deployed: ["a", "c"] });
});

test("chat-and-reports.yml keeps both reports of a failed run, and posts its message", async ({ skip }) => {
  skip(!["jq", "curl"].every((name) => which(name, process.env.PATH)), "needs jq and curl");
  const { run, network, artifacts } = await project([FAIL_ON_B], { hosts: ["b"] });
  const posts = [];
  const chat = createServer(async (request, response) => response.end(String(posts.push(await json(request)))));
  await new Promise((resolve) => chat.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void chat.close());
  const webhook = await reachableFrom(network, `http://127.0.0.1:${chat.address().port}/hook`);
  const { outputs, log } = await run("chat-and-reports.yml", "workflow_dispatch", {}, [
    "-s",
    `CHAT_WEBHOOK=${webhook}`,
  ]);
  expect([outputs.reason, posts], log).toEqual(["failed_hosts", [{ text: `Deploy: ${outputs.message}` }]]);
  for (const file of ["ansible.html/ansible.html", "junit/ansible.xml"])
    expect(existsSync(join(artifacts, file)), file).toBe(true);
});

test("own-environment.yml runs the ansible-playbook that it installed", async () => {
  const wheel = "own-1-py3-none-any.whl";
  const parts = folderWith({
    "own-1.data/scripts/ansible-playbook": `#!/bin/sh\nOWN=yes exec "${which("ansible-playbook", process.env.PATH)}" "$@"\n`,
    "own-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: own\nVersion: 1\n",
    "own-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    "own-1.dist-info/RECORD": "",
  });
  const { run, folder } = await project([{ ...WRITE, when: "lookup('env', 'OWN') == 'yes'" }]);
  execFileSync("python3", ["-m", "zipfile", "-c", join(folder, wheel), ...readdirSync(parts)], { cwd: parts });
  const hash = createHash("sha256")
    .update(readFileSync(join(folder, wheel)))
    .digest("hex");
  writeFiles(folder, { "requirements.txt": `--no-index\n./${wheel} --hash=sha256:${hash}\n` });
  expectRun(await run("own-environment.yml", "workflow_dispatch"), { code: 0, deployed: ["a"] });
});
