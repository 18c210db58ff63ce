// A tape holds what real Ansible did in one step: each run's events, log and exit code, the files that it made,
// and the hosts that it listed for a shard.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { which } from "../../src/process/which.ts";
import { runAction } from "./action.ts";
import { filesUnder, folderWith, read } from "./folders.ts";

/** Stands for the workspace, which is another folder each time. */
const WORKSPACE = "/project";
/** Enough of a log for its errors and its recap. */
const LOG_END = 8000;

/** Stands between the plugin and the action, and keeps a copy of each run. */
const tap = (copies, listings) => `#!/bin/sh
ansible=${which("ansible-playbook", process.env.PATH)}
pipe=$PLAYBOOK_ACTION_EVENTS
if [ -z "$pipe" ]; then $ansible "$@" | tee -a ${listings}; exit; fi
run=${copies}/$(ls ${copies} | wc -l)
mkdir $run
: > $run/events
cp "$pipe.settings" $run/events.settings
PLAYBOOK_ACTION_EVENTS=$run/events $ansible "$@" > $run/log 2>&1
code=$?
echo $code > $run/code
cat $run/log
cat $run/events > "$pipe"
exit $code
`;

function linesOfRun(folder) {
  const { leaveOut } = JSON.parse(read(folder, "events.settings"));
  const run = { leaveOut, code: Number(read(folder, "code")), log: read(folder, "log").slice(-LOG_END) };
  return `${JSON.stringify({ run })}\n${read(folder, "events")}`;
}

/** Runs the step for real, and saves its tape at `path`. */
export async function recordTape(path, inputs, { workspace, env }) {
  const copies = folderWith();
  const listings = join(folderWith({ listings: "" }), "listings");
  const before = new Set(filesUnder(workspace));
  const PATH = `${folderWith({ "ansible-playbook": tap(copies, listings) })}:${process.env.PATH}`;
  const step = await runAction(inputs, { workspace, env: { ...env, PATH } });
  const made = filesUnder(workspace)
    .filter((file) => !before.has(file) && !file.endsWith(".pyc"))
    .map((file) => [relative(workspace, file), read(file)]);
  const runs = readdirSync(copies)
    .sort()
    .map((name) => linesOfRun(join(copies, name)));
  const listed = [...read(listings).matchAll(/hosts \(\d+\):((?:\n {6}.+)*)/g)].map(
    ([, names]) => names.match(/\S+/g) ?? [],
  );
  const text = `${JSON.stringify({ made: Object.fromEntries(made), ...(listed.length > 0 && { listed }) })}\n${runs.join("")}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replaceAll(workspace, WORKSPACE).replaceAll(process.env.TEST_SCRATCH, "/scratch"));
  return step;
}

export function readTape(path, workspace) {
  if (!existsSync(path)) throw new Error(`This step has no tape at ${path}. Run \`npm run record\`.`);
  const [head, ...runs] = read(path)
    .replaceAll(WORKSPACE, workspace)
    .split(/^(?=\{"run":)/m);
  return {
    ...JSON.parse(head),
    runs: runs.map((text) => {
      const end = text.indexOf("\n") + 1;
      return { ...JSON.parse(text.slice(0, end)).run, events: text.slice(end) };
    }),
  };
}
