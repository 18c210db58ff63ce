import { existsSync } from "node:fs";
import { join } from "node:path";
import { runAction } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { contradictions, readMarks } from "./oracle.ts";
import { filesFor, randomPlays } from "./playbooks.ts";

const TOLERANT = { max_failed_hosts: "100%", max_unreachable_hosts: "100%" };
const RETRYING = { retries: 2, retry_on: "failed, unreachable", retry_delay: "0s" };

/** The steps of each way to run a playbook. Several are merged. */
export const MODES = {
  plain: [{}],
  tolerant: [TOLERANT],
  retries: [RETRYING],
  "tolerant retries": [{ ...RETRYING, ...TOLERANT }],
  shards: [{ shard: "1/2" }, { shard: "2/2" }],
};

/** Runs a seed's playbook in one mode, and returns what is wrong with the result. */
export async function trial(seed, mode) {
  const plays = randomPlays(seed);
  const files = filesFor(plays);
  const runs = [];
  for (const inputs of MODES[mode]) runs.push(await runAction({ ...inputs, idle_timeout: "1m" }, { files }));
  const marked = runs.filter(({ workspace }) => existsSync(join(workspace, "marks")));
  const log = marked.map(({ workspace }) => read(workspace, "marks")).join("");
  const parts = Object.fromEntries(runs.map(({ outputs }, index) => [`${index}.json`, read(outputs.result_file)]));
  const { result } = runs.length > 1 ? await runAction({ merge: "*.json", ...TOLERANT }, { files: parts }) : runs[0];
  const problems = [
    ...contradictions(plays, readMarks(log), result),
    ...result.notes.filter(({ text }) => text.includes("plugin")).map(({ text }) => text),
    ...(["invalid_input", "setup_error", "timeout"].includes(result.reason) ? [result.message] : []),
    // `todo` is a typo exactly when no task could have made it.
    ...(result.unmatched.length > 0 && Object.values(files).join().includes("add_host") ? ["a false alarm"] : []),
  ];
  return {
    problems,
    result,
    story: () => [files["site.yml"], log, ...runs.map(({ outputs }) => outputs.output), result.message].join("\n"),
  };
}
