import type { Result } from "../result/result.ts";
import { hostsOtherThan } from "../result/tally.ts";
import type { RunRequest, Services } from "../services/services.ts";
import { formatSeconds, listOf } from "../text/words.ts";
import { hostsToRetry } from "./apply-retries.ts";

export async function runWithRetries(
  request: RunRequest,
  { project, log, clock, ansible }: Omit<Services, "tools">,
): Promise<Result> {
  const { retries, retryOn, retryDelay } = project.settings.run;
  let { plugin } = request;
  const attempt = async (settled: string[]): Promise<Result> => {
    const run = await ansible.runOnce({ ...request, plugin, leaveOut: [...request.leaveOut, ...settled] });
    plugin = { ...plugin, debts: run.debts };
    return ansible.resultOf(request.purpose) ?? run.result;
  };
  let soFar = await attempt([]);
  for (let number = 1; number <= retries; number++) {
    const hosts = hostsToRetry(soFar, retryOn);
    log.debug(() => `With retry_on ${retryOn.join(" and ")}, a retry could help ${listOf(hosts) || "no host"}.`);
    if (hosts.length === 0) break;
    log.say(`Retry ${number} of ${retries} in ${formatSeconds(retryDelay)}, for ${listOf(hosts)}.`);
    await clock.sleep(retryDelay);
    soFar = await attempt(hostsOtherThan(soFar, hosts));
  }
  return soFar;
}
