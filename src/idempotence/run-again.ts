import { warning } from "../result/result.ts";
import { hostsOtherThan, hostsThatEnded } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";
import type { Stage } from "../services/services.ts";
import { listOf } from "../text/words.ts";
import { applySecondRun } from "./second-run.ts";

/** Repeats a deployment that passed. */
export const idempotence: Stage = async (deployment, request, next) => {
  await next(request);
  if (!deployment.settings.run.idempotence) return;
  const first = deployment.resultSoFar();
  const passed = hostsThatEnded(first, "ok");
  if (passed.length === 0) return;
  if (judge(first, deployment.settings.report.gates).status !== "success") {
    // A merge with a wider tolerance can pass this result, and must not do so silently.
    deployment.note(warning(`Idempotence was not checked on ${listOf(passed)}, because their first run did not pass.`));
    return;
  }
  deployment.amend((inner) => {
    const second = deployment.runs.find(({ purpose }) => purpose === "idempotence");
    return inner && second ? applySecondRun(inner, second.result) : inner;
  });
  deployment.say("Running again, to check that nothing changes.");
  // A tolerated host never got through its first run.
  const leaveOut = hostsOtherThan(first, passed);
  await deployment.runOnce({
    purpose: "idempotence",
    args: [],
    leaveOut,
    plugin: { narrowed: request.plugin?.narrowed ?? null },
  });
};
