import type { RunSettings } from "../inputs/settings.ts";
import { applySecondRun } from "../result/idempotence.ts";
import type { Result } from "../result/result.ts";
import { applyRetry, hostsToRetry } from "../result/retry.ts";
import { hostsThatEnded } from "../result/tally.ts";
import { type Gates, judge } from "../result/verdict.ts";
import { exactPatterns } from "../text/host-patterns.ts";
import { formatSeconds, listOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";
import type { PlaybookRunner } from "./playbook-runner.ts";

export interface Attempts {
  context: StepContext;
  settings: RunSettings;
  runner: PlaybookRunner;
}

export async function retry(first: Result, { context, settings, runner }: Attempts): Promise<Result> {
  let result = first;
  for (let number = 1; number <= settings.retries; number++) {
    const hosts = hostsToRetry(result, settings.retryOn);
    if (hosts.length === 0) break;
    context.log.say(
      `Retry ${number} of ${settings.retries} in ${formatSeconds(settings.retryDelay)}, for ${listOf(hosts)}.`,
    );
    await context.stopper.sleep(settings.retryDelay);
    if (context.stopper.fault) break;
    result = applyRetry(result, (await runner.run(exactPatterns(hosts))).result, hosts);
  }
  return result;
}

export async function checkIdempotence(
  first: Result,
  { context, settings, runner }: Attempts,
  limit: string[] | null,
  gates: Gates,
): Promise<Result> {
  const passed = hostsThatEnded(first, "ok");
  if (!settings.idempotence || context.stopper.fault || passed.length === 0) return first;
  if (judge(first, gates).status !== "success") return first;
  context.log.say("Running again, to check that nothing changes.");
  // A tolerated host never got through its first run.
  const second = await runner.run(passed.length < first.hosts.length ? exactPatterns(passed) : limit);
  return applySecondRun(first, second.result);
}
