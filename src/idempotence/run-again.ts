import type { NarrowedRun } from "../record/events.ts";
import { type Result, warning } from "../result/result.ts";
import { hostsOtherThan, hostsThatEnded } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";
import type { Services } from "../services/services.ts";
import { listOf } from "../text/words.ts";

/** Repeats a deployment that passed. */
export async function runAgain(
  first: Result,
  narrowed: NarrowedRun | null,
  { project, log, ansible }: Pick<Services, "project" | "log" | "ansible">,
): Promise<void> {
  const passed = hostsThatEnded(first, "ok");
  if (passed.length === 0) return;
  if (judge(first, project.settings.report.gates).status !== "success") {
    // A merge with a wider tolerance can pass this result, and must not do so silently.
    log.note(warning(`Idempotence was not checked on ${listOf(passed)}, because their first run did not pass.`));
    return;
  }
  log.say("Running again, to check that nothing changes.");
  // A tolerated host never got through its first run.
  const leaveOut = hostsOtherThan(first, passed);
  await ansible.runOnce({ purpose: "idempotence", args: [], leaveOut, plugin: { narrowed } });
}
