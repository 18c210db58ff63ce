import { join } from "node:path";
import { expect, test } from "vitest";
import { ansibleMinor as installedMinor } from "../support/ansible-version.ts";
import { read, root } from "../support/folders.ts";
import { taped } from "../support/replay.ts";

const { runAction } = taped("verdict-cases", 6);
const workspace = join(root, "test/verdict-cases");
const cases = JSON.parse(read(workspace, "expected.json"));
const verdicts = JSON.parse(read(workspace, "verdicts.json"));

/** For a version that was not recorded, the nearest one below. */
function recorded(results, ansibleMinor) {
  const byVersion = results.flatMap((result) => result.versions.map((version) => [Number(version.slice(2)), result]));
  return byVersion.sort((a, b) => a[0] - b[0]).findLast(([minor]) => minor <= ansibleMinor)[1];
}

test.each(Object.keys(cases))("%s", async (name) => {
  const [, inventory, playbook, ...rest] = cases[name].args;
  const run = await runAction(
    { playbook, inventory, options: rest.map((word) => `"${word}"`).join(" ") },
    { workspace, files: { [playbook]: read(workspace, playbook) } },
  );

  const ansibleMinor = Number(run.result.ansibleVersion?.split(".")[1] ?? installedMinor);
  const { exitCode, recap } = recorded(cases[name].results, ansibleMinor);
  const verdict = verdicts[name].findLast(({ since = 0 }) => since <= ansibleMinor);

  expect(run.outputs).toMatchObject({
    exit_code: String(exitCode),
    complete: String(recap !== null),
    reason: verdict.reason,
    status: verdict.reason === "none" ? "success" : "failure",
    unrescued: String(verdict.unrescued ?? 0),
    failed_hosts: JSON.stringify(verdict.failed ?? []),
    unreachable_hosts: JSON.stringify(verdict.unreachable ?? []),
    incomplete_hosts: JSON.stringify(verdict.incomplete ?? []),
  });
  expect(run.code).toBe(verdict.reason === "none" ? 0 : 1);
  if (recap) expect(run.json("stats")).toEqual(recap);
  const labels = run.result.failures.flatMap(({ hosts, outcome }) => hosts.map((host) => `${host}:${outcome}`));
  expect(labels.join(" ")).toBe(verdict.failures ?? "");
  expect(run.result.notes.filter(({ text }) => text.includes("plugin"))).toEqual([]);
  expect(run.summary + JSON.stringify([run.result, run.commands])).not.toContain("corpus-secret");
});
