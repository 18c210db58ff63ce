// `npm run record`: saves the event streams of test/streams/scenarios.ts and the tapes of test/replay, from real Ansible.
// `npm run record -- gates` saves only that suite's tapes.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { which } from "../../src/process/which.ts";
import { HOSTS, SCENARIOS } from "../streams/scenarios.ts";
import { runPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import makeScratch from "../support/scratch.ts";

/** Stands between the plugin and the action, and keeps each run's events with its exit code. */
const tap = (tapes) => `#!/bin/sh
tape=${tapes}/$(ls ${tapes} | wc -l)
pipe=$PLAYBOOK_ACTION_EVENTS
: > "$tape"
cp "$pipe.settings" "$tape.settings"
PLAYBOOK_ACTION_EVENTS=$tape ${which("ansible-playbook", process.env.PATH)} "$@"
code=$?
rm "$tape.settings"
cat "$tape" > "$pipe"
echo "exit $code" >> "$tape"
exit $code
`;

const suites = process.argv.slice(2);
const removeScratch = makeScratch();
try {
  for (const [name, [plays, inputs]] of suites.length > 0 ? [] : Object.entries(SCENARIOS)) {
    const tapes = folderWith();
    const env = { PATH: `${folderWith({ "ansible-playbook": tap(tapes) })}:${process.env.PATH}` };
    const { workspace } = await runPlay(plays, inputs, { hosts: HOSTS, env });
    const streams = readdirSync(tapes)
      .sort()
      .map((tape) => read(tapes, tape).replaceAll(workspace, "/project"));
    writeFileSync(join(root, "test/streams", `${name}.txt`), streams.join(""));
  }
} finally {
  await removeScratch();
}

const replay = join(root, "test/replay");
const files = suites.flatMap((suite) => {
  const users = readdirSync(replay).filter(
    (name) => name.endsWith(".ts") && read(replay, name).includes(`taped("${suite}"`),
  );
  if (users.length === 0) throw new Error(`No test in test/replay has a suite called ${suite}.`);
  return users.map((name) => join(replay, name));
});
for (const suite of suites.length > 0 ? suites : [""])
  rmSync(join(replay, "tapes", suite), { recursive: true, force: true });
const env = { ...process.env, TEST_RECORD: "1" };
process.exitCode =
  spawnSync("vitest", ["run", ...(files.length > 0 ? files : [replay])], { cwd: root, env, stdio: "inherit" }).status ??
  1;
