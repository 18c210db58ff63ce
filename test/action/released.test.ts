// What earlier releases wrote for the project in fixtures/released. It must still open, and must not be trusted.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readResult } from "../../src/result/read-result.ts";
import { cleanEnvironment, runAction } from "../support/action.ts";
import { filesUnder, folderWith, read, root } from "../support/folders.ts";
import { BOT, startGitHub } from "../support/github-server.ts";

const fixtures = join(root, "test/fixtures");
const site = { playbook: "site.yml", inventory: "hosts.ini" };

function project(files = {}) {
  const workspace = folderWith(files);
  cpSync(join(fixtures, "released/project"), workspace, { recursive: true });
  return workspace;
}

describe.each(["released", "released-with-secrets", "released-952d67c"])("the result file in %s", (release) => {
  const text = read(fixtures, release, "result.json");
  const { schema, status, reason, message, totals, ...fields } = JSON.parse(text);

  test("opens whole", () => {
    expect(readResult(text)).toMatchObject({ reason, result: fields });
  });

  test("merges, with its plan in every report, and the merged plan approves nothing", async () => {
    const reports = { html_report: "report.html", junit_report: "junit.xml" };
    const run = await runAction({ merge: "result.json", ...reports }, { files: { "result.json": text } });
    const { hosts, tasks, changes, diffs, plans } = fields;
    expect(run.result).toMatchObject({ schema, status, totals, hosts, tasks, changes, diffs, plans });
    for (const report of [run.summary, ...Object.values(reports).map((name) => read(run.workspace, name))])
      expect(report).toContain(plans[0].entries[0].task.name);
    const apply = await runAction({ ...site, approved_plan: run.outputs.result_file }, { workspace: project() });
    expect(apply.outputs.reason).toBe("plan_missing");
  });
});

describe.each(["released", "released-952d67c"])("the plan in %s", (release) => {
  test.each(["result.json", "pull_request"])("approves nothing as %s", async (approved_plan) => {
    const workspace = project({ "result.json": read(fixtures, release, "result.json") });
    const before = readdirSync(workspace);
    const github = await startGitHub({ comments: [{ id: 1, user: BOT, body: read(fixtures, release, "comment.md") }] });
    onTestFinished(github.stop);
    const run = await runAction({ ...site, approved_plan, github_token: "token" }, { workspace, env: github.env });
    expect(run.outputs).toMatchObject({
      reason: "plan_missing",
      message: expect.stringMatching(/from an earlier release.*Plan again/),
    });
    expect(readdirSync(workspace)).toEqual(before);
  });
});

test("a released record gives one full run, and is then replaced", () => {
  const [cwd, home] = [project(), folderWith()];
  const apply = (...more) => {
    const words = [join(root, "dist/cli.js"), "site.yml", "-i", "hosts.ini", "--changed-since", "last_apply", ...more];
    const { stdout, stderr } = spawnSync(process.execPath, words, { cwd, env: cleanEnvironment(home) });
    return `${stdout}${stderr}`.replace(/\s+/g, " ");
  };
  // This makes the record's folder, whose name is a digest of the project's path.
  apply("--impact-only");
  const state = join(home, ".local/state/ansible-playbook-action");
  const record = read(fixtures, "released-952d67c/record.json");
  writeFileSync(join(state, readdirSync(state)[0], "000000000000001"), record);
  expect(apply()).toContain("Everything runs, because the record of the last apply is from an earlier release");
  expect(readdirSync(cwd)).toEqual(expect.arrayContaining(["migrated", "web1.conf", "web2.restarted"]));
  expect(filesUnder(state)).toHaveLength(3);
  // The project's commands run in the checkout, and that run has added files to it.
  expect(apply()).toContain("Affected since the last apply");
  expect(apply()).toContain("Nothing is affected");
});

test("damage deep in a plan is named by its path", () => {
  const damaged = JSON.parse(read(fixtures, "released/result.json"));
  damaged.plans[0].entries[1].once = "yes";
  expect(readResult(JSON.stringify(damaged))).toEqual({ problem: expect.stringContaining('"plans.0.entries.1.once"') });
});
