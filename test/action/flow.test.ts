// What a step has learnt is in its result, wherever it ends.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { play, runPlay, startPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { until } from "../support/processes.ts";

test("a plan or an apply that is cancelled in its check reports what the check changed for real", async () => {
  const disk = folderWith();
  const plays = play([
    { name: "Refresh", raw: "true", check_mode: false },
    {
      raw: `test ! -e ${disk}/hang || { touch ${disk}/$(cat ${disk}/hang); sleep 100; }`,
      check_mode: false,
      changed_when: false,
    },
  ]);
  const approved_plan = (await runPlay(plays, { check_mode: true })).outputs.result_file;
  async function cancelled(name, inputs) {
    writeFileSync(join(disk, "hang"), name);
    const { child, done } = startPlay(plays, inputs);
    await until(() => existsSync(join(disk, name)));
    child.kill("SIGINT");
    return (await done).result;
  }
  const refresh = { task: { name: "Refresh" }, hosts: ["web1"] };
  expect(await cancelled("plan", { check_mode: true })).toMatchObject({
    status: "cancelled",
    plans: [{ entries: [{ ...refresh, kind: "ran" }], stored: [] }],
  });
  expect(await cancelled("apply", { approved_plan })).toMatchObject({
    status: "cancelled",
    approval: { applied: false },
    changes: [refresh],
  });
});
