// What the release at commit b5ede14 wrote for the project beside it. Plans wait for days, so an upgrade must keep them.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readResult } from "../../src/result/read-result.ts";
import { runAction } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { BOT, startGitHub } from "../support/github-server.ts";

const released = join(root, "test/fixtures/released");
const resultFile = join(released, "result.json");
const { schema, status, reason, message, totals, ...fields } = JSON.parse(read(resultFile));

test("a released result file opens whole", () => {
  expect(readResult(read(resultFile))).toMatchObject({ reason, result: fields });
});

test("a released result file merges", async () => {
  const { result } = await runAction({ merge: "result.json" }, { files: { "result.json": read(resultFile) } });
  const { hosts, tasks, changes, diffs, plans } = fields;
  expect(result).toMatchObject({ schema, status, totals, hosts, tasks, changes, diffs, plans });
});

describe.each(["result.json", "pull_request"])("a released plan in %s", (approved_plan) => {
  async function apply(alterations = {}) {
    const workspace = folderWith({ "result.json": read(resultFile) });
    cpSync(join(released, "project"), workspace, { recursive: true });
    for (const [name, content] of Object.entries(alterations)) writeFileSync(join(workspace, name), content);
    const before = readdirSync(workspace);
    const github = await startGitHub({ comments: [{ id: 1, user: BOT, body: read(released, "comment.md") }] });
    onTestFinished(github.stop);
    const inputs = { playbook: "site.yml", inventory: "hosts.ini", approved_plan, github_token: "token" };
    const run = await runAction(inputs, { workspace, env: github.env });
    return { ...run, written: readdirSync(workspace).filter((name) => !before.includes(name)) };
  }

  test("approves its project", async () => {
    const { outputs, written } = await apply();
    expect(outputs).toMatchObject({ status: "success", unplanned: "0" });
    expect(written).toEqual(expect.arrayContaining(["migrated", "web1.conf", "web2.motd", "web2.restarted"]));
  });

  test("refuses an altered template and command, and nothing else", async () => {
    const playbook = read(released, "project/site.yml").replace("8080", "9090").replace("release: one", "release: two");
    const { outputs, result, written } = await apply({ "site.yml": playbook });
    expect(outputs.reason).toBe("plan_changed");
    expect(new Set(result.approval.outside.map(({ task }) => task.name))).toEqual(new Set(["Configure", "Release"]));
    expect(written).toEqual([]);
  });
});

test("a released plan whose digests are of redacted text still approves, though redaction has changed", async () => {
  const [fixture, workspace] = [join(root, "test/fixtures/released-with-secrets"), folderWith()];
  cpSync(join(fixture, "project"), workspace, { recursive: true });
  const secrets = { vault_password: "vault-Passw0rd", redact: "given-token-77" };
  const inputs = { playbook: "site.yml", inventory: "hosts.ini", approved_plan: join(fixture, "result.json") };
  const run = await runAction({ ...inputs, ...secrets }, { workspace });
  expect([run.outputs.status, run.outputs.changed, run.everything().includes("xyzzy")]).toEqual([
    "success",
    "3",
    false,
  ]);
});

test("damage deep in a plan is named by its path", () => {
  const damaged = JSON.parse(read(resultFile));
  damaged.plans[0].entries[1].once = "yes";
  expect(readResult(JSON.stringify(damaged))).toEqual({ problem: expect.stringContaining('"plans.0.entries.1.once"') });
});
