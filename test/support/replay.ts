// Chooses for each step of a test in test/replay/ whether it is replayed from its tape, run for real, or recorded.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { localHosts, playbookOf, runAction } from "./action.ts";
import { folderWith, root } from "./folders.ts";
import { sampleOf } from "./sample.ts";
import { replayStep } from "./step-in-process.ts";
import { readTape, recordTape } from "./tapes.ts";

/** These change nothing that Ansible does, so steps that differ only in them share a tape. */
const OF_REPORTS = ["title", "summary", "comment", "comment_details", "github_token", "matrix_leg"];
/** Nor do these, unless they decide on a second run. */
const OF_VERDICTS = ["max_failed_hosts", "max_unreachable_hosts", "fail_on", "allow_empty"];

function tapeName(inputs, files) {
  const ignored = [...OF_REPORTS, ...(inputs.idempotence ? [] : OF_VERDICTS)];
  const deciding = Object.entries(inputs).filter(([name]) => !ignored.includes(name));
  return `${createHash("sha256")
    .update(JSON.stringify([deciding.sort(), files]))
    .digest("hex")
    .slice(0, 12)}.jsonl`;
}

/** `runAction` and `runPlay` on the tapes of a suite, of which a sample of `realCount` runs for real instead. */
export function taped(suite, realCount) {
  const folder = join(root, "test/replay/tapes", suite);
  const real = sampleOf(existsSync(folder) ? readdirSync(folder).sort() : [], realCount);

  /** `files` name the tape. A `workspace` that is given must hold them. */
  async function runStep(inputs, { files, env, workspace = folderWith(files) }) {
    const name = tapeName(inputs, files);
    const path = join(folder, name);
    if (process.env.TEST_RECORD === "1" && !existsSync(path)) return recordTape(path, inputs, { workspace, env });
    if (real.includes(name)) return runAction(inputs, { workspace, env });
    const tape = readTape(path, workspace);
    for (const [file, content] of Object.entries(tape.made)) writeFileSync(join(workspace, file), content);
    return replayStep(tape, inputs, { workspace, env });
  }

  function runPlay(plays, inputs, { hosts = ["web1"], files, env } = {}) {
    const playbook = typeof plays === "string" ? plays : playbookOf(plays);
    return runStep(
      { playbook: "site.yml", inventory: "hosts.ini", ...inputs },
      { env, files: { "site.yml": playbook, "hosts.ini": localHosts(...hosts), ...files } },
    );
  }

  return { runAction: runStep, runPlay };
}
