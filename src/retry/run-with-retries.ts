import type { Result } from "../result/result.ts";
import { hostsOtherThan } from "../result/tally.ts";
import type { Deployment, RunRequest } from "../services/services.ts";
import { formatSeconds, listOf } from "../text/words.ts";
import { hostsToRetry } from "./apply-retries.ts";

export async function runWithRetries(deployment: Deployment, request: RunRequest): Promise<Result> {
  const { retries, retryOn, retryDelay } = deployment.settings.run;
  const attempt = async (settled: string[]): Promise<Result> => {
    const run = await deployment.runOnce({ ...request, leaveOut: [...request.leaveOut, ...settled] });
    return deployment.resultOf(request.purpose) ?? run.result;
  };
  let soFar = await attempt([]);
  for (let number = 1; number <= retries; number++) {
    const hosts = hostsToRetry(soFar, retryOn);
    deployment.debug(() => `With retry_on ${retryOn.join(" and ")}, a retry could help ${listOf(hosts) || "no host"}.`);
    if (hosts.length === 0) break;
    deployment.say(`Retry ${number} of ${retries} in ${formatSeconds(retryDelay)}, for ${listOf(hosts)}.`);
    await deployment.sleep(retryDelay);
    soFar = await attempt(hostsOtherThan(soFar, hosts));
  }
  return soFar;
}
